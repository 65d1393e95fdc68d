#include "arcade/week.h"

#include <stdlib.h>
#include <string.h>

enum { UNPLACED = RACE_MOST_RACERS + 1 };

/* One doer's points on one day. */
struct day {
    int race, dailies[DAILIES];
    int64_t tiles;
    int field_points; /* as 1.2 logged them, each in a deed with no tiles */
};

/* The deeds of races and fields with none repeated. */
struct results {
    struct deed *deeds; /* for the caller to free */
    int count;
};

/* From 0 on Monday. Out of the week it is DAYS_A_WEEK or more. */
static uint64_t weekday_of(const struct deed *deed, uint64_t monday)
{
    return deed->seconds / SECONDS_A_DAY - monday;
}

static int place_of(const struct deed *deed)
{
    return deed->number > 0 ? deed->number : UNPLACED;
}

static int points_for_race(const struct deed *deed)
{
    return deed->number == RACE_NO_PROGRESS ? 0 : larger(POINTS_FOR_FIRST + 1 - place_of(deed), 1);
}

static int by_occasion(const void *a, const void *b)
{
    const struct deed *left = a;
    const struct deed *right = b;
    if (left->kind != right->kind)
        return (int)left->kind - (int)right->kind;
    if (left->id != right->id)
        return left->id < right->id ? -1 : 1;
    if (left->doer != right->doer)
        return left->doer - right->doer;
    return (left->seconds > right->seconds) - (left->seconds < right->seconds);
}

static bool repeats(const struct deed *deed, const struct deed *earlier)
{
    if (deed->kind != earlier->kind || deed->id != earlier->id || deed->doer != earlier->doer)
        return false;
    return deed->kind == DEED_RACE ||
           (deed->number > 0 && deed->seconds / SECONDS_A_DAY == earlier->seconds / SECONDS_A_DAY);
}

/* A repeated deed keeps its first date, so that a race across midnight is of the day it began. */
static struct results results_of(const struct chronicle *chronicle)
{
    struct deed *deeds = allocate((size_t)chronicle->count, sizeof *deeds);
    int count = 0;
    for (int i = 0; i < chronicle->count; i++)
        if (chronicle->deeds[i].kind == DEED_RACE || chronicle->deeds[i].kind == DEED_FIELD)
            deeds[count++] = chronicle->deeds[i];
    qsort(deeds, (size_t)count, sizeof *deeds, by_occasion);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept > 0 && repeats(&deeds[i], &deeds[kept - 1]))
            deeds[kept - 1].number = larger(deeds[kept - 1].number, deeds[i].number);
        else
            deeds[kept++] = deeds[i];
    }
    return (struct results){deeds, kept};
}

static void earn(struct day *day, const struct deed *result)
{
    if (result->kind == DEED_RACE)
        day->race = larger(day->race, points_for_race(result));
    else if (result->number > 0)
        day->tiles += result->number;
    else
        day->field_points++;
}

/* The points that 1.2 logged are for tiles that its last field still shows, so they are not added.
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

static void count_points(const struct chronicle *chronicle, struct results results, uint64_t day,
                         uint64_t reader, struct week *week)
{
    const uint64_t monday = monday_of(day);
    struct day(*days)[DAYS_A_WEEK] = allocate((size_t)chronicle->doer_count, sizeof *days);
    for (const struct deed *result = results.deeds; result < results.deeds + results.count;
         result++)
        if (weekday_of(result, monday) < DAYS_A_WEEK)
            earn(&days[result->doer][weekday_of(result, monday)], result);
    const struct deed *fastest[DAYS_A_WEEK][DAILIES] = {{NULL}};
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *deed = &chronicle->deeds[i];
        const uint64_t weekday = weekday_of(deed, monday);
        if (deed->kind != DEED_DAILY || weekday >= DAYS_A_WEEK)
            continue;
        days[deed->doer][weekday].dailies[category_daily(deed->category)] = POINTS_FOR_DAILY;
        const struct deed **best = &fastest[weekday][category_daily(deed->category)];
        if (deed->number > 0 && (!*best || deed->number < (*best)->number))
            *best = deed;
    }
    for (int weekday = 0; weekday < DAYS_A_WEEK; weekday++) {
        for (int daily = 0; daily < DAILIES; daily++)
            if (fastest[weekday][daily])
                days[fastest[weekday][daily]->doer][weekday].dailies[daily] =
                    POINTS_FOR_FASTEST_DAILY;
        for (int doer = 0; doer < chronicle->doer_count; doer++)
            add_points(&week->rows[doer].sources, &days[doer][weekday]);
    }
    for (int doer = 0; doer < chronicle->doer_count; doer++)
        if (chronicle->doers[doer].player == reader)
            add_points(&week->today, &days[doer][day - monday]);
    free(days);
}

static bool are_rivals(const struct deed *own, const struct deed *other)
{
    return other->kind == DEED_RACE && other->id == own->id && other->doer != own->doer;
}

/* `own` is the reader's result in that race. */
static void score_race(struct results results, const struct deed *own, struct week_row *rows)
{
    for (const struct deed *other = results.deeds; other < results.deeds + results.count; other++) {
        if (are_rivals(own, other)) {
            rows[other->doer].won += place_of(other) > place_of(own);
            rows[other->doer].lost += place_of(other) < place_of(own);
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

struct week week_of(const struct chronicle *chronicle, uint64_t day, uint64_t reader)
{
    const uint64_t monday = monday_of(day);
    struct week week = {.rows = allocate((size_t)chronicle->doer_count, sizeof *week.rows)};
    const struct results results = results_of(chronicle);
    count_points(chronicle, results, day, reader, &week);
    for (const struct deed *deed = results.deeds; deed < results.deeds + results.count; deed++)
        if (deed->kind == DEED_RACE && weekday_of(deed, monday) < DAYS_A_WEEK &&
            chronicle->doers[deed->doer].player == reader)
            score_race(results, deed, week.rows);
    free(results.deeds);
    for (int doer = 0; doer < chronicle->doer_count; doer++) {
        struct week_row row = week.rows[doer];
        row.points = total_of(&row.sources);
        row.nickname = chronicle->doers[doer].nickname;
        row.is_own = chronicle->doers[doer].player == reader;
        if (row.points > 0 && row.nickname.text[0] &&
            (row.is_own || !chronicle->doers[doer].is_private))
            week.rows[week.count++] = row;
    }
    qsort(week.rows, (size_t)week.count, sizeof *week.rows, most_points_first);
    for (struct week_row *row = week.rows; row < week.rows + week.count; row++)
        row->rank = row > week.rows && row->points == row[-1].points ? row[-1].rank
                                                                     : (int)(row - week.rows) + 1;
    return week;
}

static bool had_rival_from(const struct chronicle *chronicle, const struct deed *win,
                           const struct race *race)
{
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *deed = &chronicle->deeds[i];
        if (are_rivals(win, deed) &&
            race_find(race, &chronicle->doers[deed->doer].nickname) != NO_RACER)
            return true;
    }
    return false;
}

void week_score_race(const struct chronicle *chronicle, uint64_t since, uint64_t id,
                     struct race *race)
{
    for (int i = 0; i < race->count; i++)
        race->racers[i].earlier_wins = 0;
    const struct results results = results_of(chronicle);
    for (const struct deed *win = results.deeds; win < results.deeds + results.count; win++) {
        if (win->kind != DEED_RACE || win->number != 1 || win->id == id || win->seconds < since)
            continue;
        const int winner = race_find(race, &chronicle->doers[win->doer].nickname);
        if (winner != NO_RACER && had_rival_from(chronicle, win, race))
            race->racers[winner].earlier_wins++;
    }
    free(results.deeds);
}
