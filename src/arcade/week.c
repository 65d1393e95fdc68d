#include "arcade/week.h"

#include <stdlib.h>
#include <string.h>

enum { UNPLACED = RACE_MOST_RACERS + 1 };

/* A struct day holds what one actor earned on one day. */
struct day {
    int race, dailies[DAILIES];
    int64_t tiles;
    int field_points; /* Version 1.2 logged each point as an entry with no tiles. */
};

/* Results are the log's entries for races and fields, with repeats merged. */
struct results {
    struct log_entry *entries; /* The caller frees `entries`. */
    int count;
};

/* Returns 0 for Monday, and DAYS_A_WEEK or more for an entry outside the week. */
static uint64_t weekday_of(const struct log_entry *entry, uint64_t monday)
{
    return entry->seconds / SECONDS_A_DAY - monday;
}

static int place_of(const struct log_entry *entry)
{
    return entry->number > 0 ? entry->number : UNPLACED;
}

static int points_for_race(const struct log_entry *entry)
{
    return entry->number == RACE_NO_PROGRESS ? 0
                                             : larger(POINTS_FOR_FIRST + 1 - place_of(entry), 1);
}

static int by_occasion(const void *a, const void *b)
{
    const struct log_entry *left = a;
    const struct log_entry *right = b;
    if (left->kind != right->kind)
        return (int)left->kind - (int)right->kind;
    if (left->id != right->id)
        return left->id < right->id ? -1 : 1;
    if (left->actor != right->actor)
        return left->actor - right->actor;
    return (left->seconds > right->seconds) - (left->seconds < right->seconds);
}

static bool repeats(const struct log_entry *entry, const struct log_entry *earlier)
{
    if (entry->kind != earlier->kind || entry->id != earlier->id || entry->actor != earlier->actor)
        return false;
    return entry->kind == ENTRY_RACE || (entry->number > 0 && entry->seconds / SECONDS_A_DAY ==
                                                                  earlier->seconds / SECONDS_A_DAY);
}

/* A repeated entry keeps its first date, so a race across midnight counts on the day it began. */
static struct results results_of(const struct event_log *event_log)
{
    struct log_entry *entries = allocate((size_t)event_log->count, sizeof *entries);
    int count = 0;
    for (int i = 0; i < event_log->count; i++)
        if (event_log->entries[i].kind == ENTRY_RACE || event_log->entries[i].kind == ENTRY_FIELD)
            entries[count++] = event_log->entries[i];
    qsort(entries, (size_t)count, sizeof *entries, by_occasion);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept > 0 && repeats(&entries[i], &entries[kept - 1]))
            entries[kept - 1].number = larger(entries[kept - 1].number, entries[i].number);
        else
            entries[kept++] = entries[i];
    }
    return (struct results){entries, kept};
}

static void earn(struct day *day, const struct log_entry *result)
{
    if (result->kind == ENTRY_RACE)
        day->race = larger(day->race, points_for_race(result));
    else if (result->number > 0)
        day->tiles += result->number;
    else
        day->field_points++;
}

/*
 * The field points that version 1.2 logged are for tiles that its last field still shows, so the
 * larger of the two counts is taken rather than their sum.
 */
static void add_points(struct points *points, const struct day *day)
{
    const int64_t by_tiles = day->tiles / FIELD_TILES_A_POINT;
    const int64_t field = by_tiles > day->field_points ? by_tiles : day->field_points;
    points->field += field < MOST_POINTS_FOR_FIELD ? (int)field : MOST_POINTS_FOR_FIELD;
    points->races += day->race;
    for (int daily = 0; daily < DAILIES; daily++)
        points->dailies[daily] += day->dailies[daily];
}

static int total_of(const struct points *points)
{
    int total = points->races + points->field;
    for (int daily = 0; daily < DAILIES; daily++)
        total += points->dailies[daily];
    return total;
}

static void count_points(const struct event_log *event_log, struct results results, uint64_t day,
                         uint64_t reader, struct week *week)
{
    const uint64_t monday = monday_of(day);
    struct day(*days)[DAYS_A_WEEK] = allocate((size_t)event_log->actor_count, sizeof *days);
    for (const struct log_entry *result = results.entries; result < results.entries + results.count;
         result++)
        if (weekday_of(result, monday) < DAYS_A_WEEK)
            earn(&days[result->actor][weekday_of(result, monday)], result);
    const struct log_entry *fastest[DAYS_A_WEEK][DAILIES] = {{NULL}};
    for (int i = 0; i < event_log->count; i++) {
        const struct log_entry *entry = &event_log->entries[i];
        const uint64_t weekday = weekday_of(entry, monday);
        if (entry->kind != ENTRY_DAILY || weekday >= DAYS_A_WEEK)
            continue;
        days[entry->actor][weekday].dailies[category_daily(entry->category)] = POINTS_FOR_DAILY;
        const struct log_entry **best = &fastest[weekday][category_daily(entry->category)];
        if (entry->number > 0 && (!*best || entry->number < (*best)->number))
            *best = entry;
    }
    for (int weekday = 0; weekday < DAYS_A_WEEK; weekday++) {
        for (int daily = 0; daily < DAILIES; daily++)
            if (fastest[weekday][daily])
                days[fastest[weekday][daily]->actor][weekday].dailies[daily] =
                    POINTS_FOR_FASTEST_DAILY;
        for (int actor = 0; actor < event_log->actor_count; actor++)
            add_points(&week->rows[actor].sources, &days[actor][weekday]);
    }
    for (int actor = 0; actor < event_log->actor_count; actor++)
        if (event_log->actors[actor].player == reader)
            add_points(&week->today, &days[actor][day - monday]);
    free(days);
}

static bool are_rivals(const struct log_entry *own, const struct log_entry *other)
{
    return other->kind == ENTRY_RACE && other->id == own->id && other->actor != own->actor;
}

/* Scores one race against each rival in it. `own` is the reader's result in that race. */
static void score_race(struct results results, const struct log_entry *own, struct week_row *rows)
{
    for (const struct log_entry *other = results.entries; other < results.entries + results.count;
         other++) {
        if (are_rivals(own, other)) {
            rows[other->actor].won += place_of(other) > place_of(own);
            rows[other->actor].lost += place_of(other) < place_of(own);
        }
    }
}

static int most_points_first(const void *a, const void *b)
{
    const struct week_row *left = a;
    const struct week_row *right = b;
    return left->points != right->points ? right->points - left->points
                                         : strcmp(left->nickname.text, right->nickname.text);
}

struct week week_of(const struct event_log *event_log, uint64_t day, uint64_t reader)
{
    const uint64_t monday = monday_of(day);
    struct week week = {.rows = allocate((size_t)event_log->actor_count, sizeof *week.rows)};
    const struct results results = results_of(event_log);
    count_points(event_log, results, day, reader, &week);
    for (const struct log_entry *entry = results.entries; entry < results.entries + results.count;
         entry++)
        if (entry->kind == ENTRY_RACE && weekday_of(entry, monday) < DAYS_A_WEEK &&
            event_log->actors[entry->actor].player == reader)
            score_race(results, entry, week.rows);
    free(results.entries);
    for (int actor = 0; actor < event_log->actor_count; actor++) {
        struct week_row row = week.rows[actor];
        row.points = total_of(&row.sources);
        row.nickname = event_log->actors[actor].nickname;
        row.is_own = event_log->actors[actor].player == reader;
        if (row.points > 0 && row.nickname.text[0] &&
            (row.is_own || !event_log->actors[actor].is_private))
            week.rows[week.count++] = row;
    }
    qsort(week.rows, (size_t)week.count, sizeof *week.rows, most_points_first);
    for (struct week_row *row = week.rows; row < week.rows + week.count; row++)
        row->rank = row > week.rows && row->points == row[-1].points ? row[-1].rank
                                                                     : (int)(row - week.rows) + 1;
    return week;
}

static bool had_rival_from(const struct event_log *event_log, const struct log_entry *win,
                           const struct race *race)
{
    for (int i = 0; i < event_log->count; i++) {
        const struct log_entry *entry = &event_log->entries[i];
        if (are_rivals(win, entry) &&
            race_find(race, &event_log->actors[entry->actor].nickname) != NO_RACER)
            return true;
    }
    return false;
}

void week_score_race(const struct event_log *event_log, uint64_t since, uint64_t id,
                     struct race *race)
{
    for (int i = 0; i < race->count; i++)
        race->racers[i].earlier_wins = 0;
    const struct results results = results_of(event_log);
    for (const struct log_entry *win = results.entries; win < results.entries + results.count;
         win++) {
        if (win->kind != ENTRY_RACE || win->number != 1 || win->id == id || win->seconds < since)
            continue;
        const int winner = race_find(race, &event_log->actors[win->actor].nickname);
        if (winner != NO_RACER && had_rival_from(event_log, win, race))
            race->racers[winner].earlier_wins++;
    }
    free(results.entries);
}
