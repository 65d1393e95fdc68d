#include "store/arcade/races.h"

#include "engine/file/write.h"
#include "store/arcade/event_log.h"
#include "store/clock.h"
#include "store/save.h"
#include "text/text.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The losses of eight racers with the longest nicknames fit between these two sizes. */
enum { LOG_LONG_BYTES = 1 << 18, LOG_MOST_BYTES = 1 << 21 };

enum { ID_DIGITS = 20 };

static struct path folder_of(const struct arcade *arcade, uint64_t id)
{
    return path_add(arcade->folder.text, "/races/%" PRIu64, id);
}

struct path races_board_file(const struct arcade *arcade, uint64_t id)
{
    return path_add(folder_of(arcade, id).text, "/board");
}

struct path races_log_file(const struct arcade *arcade, uint64_t id)
{
    return path_add(folder_of(arcade, id).text, "/log");
}

struct path races_game_stem(const struct arcade *arcade, uint64_t id, int racer)
{
    return path_add(folder_of(arcade, id).text, "/%d", racer + 1);
}

static struct path latest_file(const struct arcade *arcade)
{
    return path_add(arcade->folder.text, "/live/race");
}

uint64_t races_announced(const struct arcade *arcade)
{
    struct buffer text = {0};
    uint64_t id = 0;
    disk_read(latest_file(arcade).text, ID_DIGITS + 1, &text);
    span_u64((struct span){buffer_span(&text).start, text.length > ID_DIGITS ? ID_DIGITS : 0}, &id);
    buffer_free(&text);
    return id;
}

void races_announce(const struct arcade *arcade)
{
    const struct path file = latest_file(arcade);
    disk_overwrite(file.text, span_of(phrase("%0*" PRIu64 "\n", ID_DIGITS, fresh_number()).text));
}

bool races_create(const struct arcade *arcade, uint64_t id, const struct setup *setup,
                  int64_t now_ms)
{
    /* Each seat has one draft, so that the drafts of killed guests cannot pile up. */
    const struct path draft = path_add(arcade->folder.text, "/races/draft-%d", arcade->seat);
    const struct path board_file = path_add(draft.text, "/board");
    const struct path log_file = path_add(draft.text, "/log");
    struct buffer board = {0};
    struct buffer log = {0};
    write_setup(&board, setup, id);
    race_write_event(&log, now_ms, RACE_JOIN, arcade->seat, &arcade->nickname);
    const bool made = disk_replace(board_file.text, buffer_span(&board), DISK_QUICK) &&
                      disk_replace(log_file.text, buffer_span(&log), DISK_QUICK) &&
                      rename(draft.text, folder_of(arcade, id).text) == 0;
    if (!made)
        disk_remove_all(draft.text);
    buffer_free(&board);
    buffer_free(&log);
    return made;
}

bool races_log(const char *log, struct span line, bool is_vital)
{
    const size_t size = disk_size(log);
    /* A race that has been removed is not to be made again. */
    return size == 0 || (size > LOG_LONG_BYTES && !is_vital) || disk_append(log, line);
}

static bool read_race(const struct arcade *arcade, uint64_t id, struct race *race,
                      const struct roster *roster)
{
    struct buffer text = {0};
    const bool found = disk_read(races_log_file(arcade, id).text, LOG_MOST_BYTES, &text);
    *race = (struct race){0};
    race_read_events(race, buffer_span(&text), roster);
    buffer_free(&text);
    return found;
}

bool races_read(const struct arcade *arcade, uint64_t id, struct race *race)
{
    struct roster roster = roster_read(arcade->folder.text);
    const bool found = read_race(arcade, id, race, &roster);
    roster_free(&roster);
    return found;
}

void races_remove(const struct arcade *arcade, uint64_t id)
{
    disk_remove_all(folder_of(arcade, id).text);
}

/* Races that are over go last, and the one that has been silent longest goes last of all. */
static int compare_races(const void *a, const void *b)
{
    const struct listed_race *left = a;
    const struct listed_race *right = b;
    if (left->is_over != right->is_over)
        return left->is_over ? 1 : -1;
    if (left->is_over && left->race.last_event_at != right->race.last_event_at)
        return left->race.last_event_at < right->race.last_event_at ? 1 : -1;
    return (left->id > right->id) - (left->id < right->id);
}

static void write_entries(struct buffer *out, const struct listed_race *listed,
                          const struct category *category, int64_t now_ms,
                          const struct roster *roster)
{
    const struct race *race = &listed->race;
    /* A race with no date is from a release whose racers logged their own entries. */
    if (race->date == 0 || (now_ms < race->begins_at && !listed->is_over))
        return;
    for (int i = 0; i < race->count; i++) {
        const struct roster_line *racer =
            roster_find_owner(roster, span_of(race->racers[i].nickname.text));
        const struct log_entry entry = {
            race->date, ENTRY_RACE, category, listed->id, race_final_place(race, i, now_ms), 0};
        if (racer)
            event_log_write(out, entry, racer->player, roster);
    }
}

/* A race stays for as long as the event log cannot take its entries. */
static bool retire(const struct arcade *arcade, const struct listed_race *listed, int64_t now_ms,
                   const struct roster *roster)
{
    struct deal deal;
    struct buffer entries = {0};
    const bool has_deal = save_read_deal(races_board_file(arcade, listed->id).text, &deal);
    write_entries(&entries, listed, has_deal ? category_of(&deal) : category_at(0), now_ms, roster);
    const bool is_stored = event_log_store(arcade->folder.text, buffer_span(&entries));
    if (is_stored)
        races_remove(arcade, listed->id);
    buffer_free(&entries);
    return is_stored;
}

static struct race_list list_races(const struct arcade *arcade, int64_t now_ms,
                                   const struct roster *roster)
{
    struct race_list list = {0};
    size_t capacity = 0;
    DIR *folder = opendir(path_add(arcade->folder.text, "/races").text);
    if (!folder)
        return list;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct listed_race found;
        if (!span_u64(span_of(entry->d_name), &found.id))
            continue;
        read_race(arcade, found.id, &found.race, roster);
        found.is_over = race_is_over(&found.race, now_ms);
        if ((found.race.count == 0 || race_is_abandoned(&found.race, now_ms)) &&
            retire(arcade, &found, now_ms, roster))
            continue;
        list.races = reserve(list.races, &capacity, (size_t)list.total + 1, sizeof *list.races);
        list.races[list.total++] = found;
        list.count += !found.is_over;
    }
    closedir(folder);
    if (list.total > 0)
        qsort(list.races, (size_t)list.total, sizeof *list.races, compare_races);
    while (list.races && list.total > list.count + RACES_MOST_KEPT &&
           retire(arcade, &list.races[list.total - 1], now_ms, roster))
        list.total--;
    return list;
}

struct race_list races_list(const struct arcade *arcade, int64_t now_ms)
{
    struct roster roster = roster_read(arcade->folder.text);
    const struct race_list list = list_races(arcade, now_ms, &roster);
    roster_free(&roster);
    return list;
}

/* Points do not depend on a race's category, so no board is read to learn it. */
void races_write_entries(struct buffer *out, const struct arcade *arcade, int64_t now_ms,
                         const struct roster *roster)
{
    const struct race_list list = list_races(arcade, now_ms, roster);
    for (int i = 0; i < list.total; i++)
        write_entries(out, &list.races[i], category_at(0), now_ms, roster);
    free(list.races);
}
