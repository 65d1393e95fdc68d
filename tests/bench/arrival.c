/* arrival PATH-TO-PEEKABAA: how soon a guest sees the title, in a busy arcade that is a year old.
 */
#include <stdlib.h>

#include "bench/crowd.h"
#include "store/arcade/event_log.h"
#include "store/arcade/fields.h"
#include "store/clock.h"
#include "tools/scratch.h"

enum { MEMBERS = 500, DAYS = 365, VISITS = 40, TARGET_MS = 100 };

/* Everyone comes every day, wins two dailies, races and works in the field. */
static void log_day(const char *arcade, uint64_t day, const struct roster *roster)
{
    struct buffer lines = {0};
    for (int i = 0; i < MEMBERS; i++) {
        const uint64_t player = roster->lines[i].player;
        const uint64_t seconds = day * SECONDS_A_DAY + (uint64_t)i;
        const uint64_t id = random_mix(seconds);
        const int time_ms = 30000 + (int)(id % 90000);
        const struct log_entry entries[] = {
            {seconds, ENTRY_VISIT, category_at(0), 1, 0, 0},
            {seconds, ENTRY_WIN, category_of_daily(DAILY_PUZZLE), id, time_ms, 0},
            {seconds, ENTRY_DAILY, category_of_daily(DAILY_PUZZLE), id, time_ms, 0},
            {seconds, ENTRY_WIN, category_of_daily(DAILY_SHEEP), id + 1, time_ms, 0},
            {seconds, ENTRY_DAILY, category_of_daily(DAILY_SHEEP), id + 1, time_ms, 0},
            {seconds, ENTRY_RACE, category_of_grade(GAME_SHEEP, GRADE_MEDIUM),
             day * MEMBERS + (uint64_t)i / 4, 1 + i % 4, 0},
            {seconds, ENTRY_FIELD, category_at(0), day, 10 + i % 90, 0},
            {seconds, ENTRY_VISIT, category_at(0), 1, 0, 0},
        };
        for (int entry = 0; entry < COUNT_OF(entries); entry++)
            event_log_write(&lines, entries[entry], player, roster);
    }
    const struct path file = path_add(arcade, "/log/%s", stored_date_of(monday_of(day)).text);
    pty_require(disk_append(file.text, buffer_span(&lines)), "log");
    buffer_free(&lines);
}

/* Today is logged, and so are the days until Sunday, so that both weeks are as long as can be. */
static void fill_arcade(const struct arcade *arcade)
{
    struct buffer text = {0};
    field_log_deal(&text, 1, 1, 1);
    fields_create(arcade, 1, buffer_span(&text));
    text.length = 0;
    for (int i = 0; i < MEMBERS; i++)
        buffer_print(&text, "players/g%d g%d\n", i, i);
    store_nicknames(arcade->folder.text, &text);

    struct roster roster = roster_read(arcade->folder.text);
    const uint64_t sunday = monday_of(moment_day(clock_now())) + DAYS_A_WEEK - 1;
    for (uint64_t day = sunday - DAYS; day <= sunday; day++)
        log_day(arcade->folder.text, day, &roster);
    roster_free(&roster);
}

static double time_visit(char *program, struct path *arcade, int number)
{
    static struct emulator screen;
    struct phrase id = phrase("g%d", number);
    emulator_clear(&screen, 0);
    const double began = wall_ms();
    struct pty pty = start_guest(program, arcade, id.text);
    while (!emulator_after(&screen, "q quit"))
        read_screen(&pty, &screen);
    const double elapsed = wall_ms() - began;
    pty_hang_up(&pty);
    return elapsed;
}

int main(int argc, char *argv[])
{
    pty_require(argc == 2, "usage: arrival PATH-TO-PEEKABAA");
    struct arcade arcade = {.folder = scratch_make()};
    fill_arcade(&arcade);
    double times[VISITS];
    for (int i = 0; i < VISITS; i++)
        times[i] = time_visit(argv[1], &arcade.folder, i * MEMBERS / VISITS);
    printf("first frame, of %d members: p50 %.0f ms, max %.0f ms; the target is %d ms\n", MEMBERS,
           percentile(times, VISITS, 50), percentile(times, VISITS, 100), TARGET_MS);
    scratch_remove(arcade.folder.text);
    return EXIT_SUCCESS;
}
