/* Any text read as a race's log, a guest's line, a field or the event log gives only what is safe
 * to show. */
#include "arcade/week.h"
#include "fuzz/fuzz.h"
#include "store/arcade/field_log.h"
#include "store/arcade/presence.h"
#include "store/arcade/race_log.h"
#include "text/text.h"

#include <string.h>

static void check_nickname(const struct nickname *nickname)
{
    assert(nickname->text[0] && text_width(nickname->text) <= NICKNAME_COLUMNS);
    assert(strcmp(phrase("%s", nickname->text).text, nickname->text) == 0);
}

static void check_race(struct span text)
{
    struct race race = {0};
    race_read_events(&race, text, &(struct roster){0});
    assert(race.count >= (race.started ? RACE_FEWEST_RACERS : 0) && race.count <= RACE_MOST_RACERS);
    unsigned ranked = 0;
    for (int i = 0; i < race.count; i++) {
        const struct racer *racer = &race.racers[i];
        check_nickname(&racer->nickname);
        assert(race_find(&race, &racer->nickname) == i && racer->seat >= 0);
        assert(racer->percent >= 0 && (racer->percent == 100) == racer->finished);
        assert(racer->losses <= RACE_MOST_LOSSES && !(racer->finished && racer->gave_up));
        ranked |= 1U << race_at_rank(&race, i);
    }
    assert(ranked == (1U << race.count) - 1);
    assert(race_is_over(&race, race.last_event_at + RACE_ABANDONED_MS + 1));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_race(input_text(data, size));

    struct presence presence;
    if (presence_parse(input_text(data, size), &presence)) {
        check_nickname(&presence.nickname);
        assert(presence.doing <= DOING_PRIVATE && presence.category);
    }

    static struct field_log field;
    field_log_read(&field, input_text(data, size));
    field_log_free(&field);

    struct event_log event_log = {0};
    event_log_read(&event_log, input_text(data, size));
    for (int i = 0; i < event_log.actor_count; i++)
        event_log.actors[i].nickname = (struct nickname){"Ann"};
    const struct week week = week_of(
        &event_log,
        monday_of(event_log.count > 0 ? event_log.entries[0].seconds / SECONDS_A_DAY : 0), 1);
    for (int i = 0; i < week.count; i++)
        assert(week.rows[i].points <= DAYS_A_WEEK * (POINTS_FOR_FIRST + MOST_POINTS_FOR_FIELD +
                                                     GAME_KINDS * POINTS_FOR_FASTEST_DAILY));
    free(week.rows);
    event_log_free(&event_log);
    return 0;
}
