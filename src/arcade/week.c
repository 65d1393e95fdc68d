#include "arcade/week.h"

#include <stdlib.h>
#include <string.h>

enum { UNPLACED = RACE_MOST_RACERS + 1 };

/* One doer's points on one day. */
struct day {
    int race, field, dailies[GAME_KINDS];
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

static void earn(struct day *day, const struct deed *deed)
{
    if (deed->kind == DEED_RACE)
        day->race = larger(day->race, larger(POINTS_FOR_FIRST + 1 - place_of(deed), 1));
    else if (deed->kind == DEED_DAILY)
        day->dailies[deed->category->kind] = POINTS_FOR_DAILY;
    else if (deed->kind == DEED_FIELD)
        day->field = smaller(day->field + 1, MOST_POINTS_FOR_FIELD);
}

static void count_points(const struct chronicle *chronicle, uint64_t monday, struct week_row *rows)
{
    struct day(*days)[DAYS_A_WEEK] = allocate((size_t)chronicle->doer_count, sizeof *days);
    const struct deed *fastest[DAYS_A_WEEK][GAME_KINDS] = {{NULL}};
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *deed = &chronicle->deeds[i];
        const uint64_t weekday = weekday_of(deed, monday);
        if (weekday >= DAYS_A_WEEK)
            continue;
        earn(&days[deed->doer][weekday], deed);
        const struct deed **best = &fastest[weekday][deed->category->kind];
        if (deed->kind == DEED_DAILY && deed->number > 0 &&
            (!*best || deed->number < (*best)->number))
            *best = deed;
    }
    for (int weekday = 0; weekday < DAYS_A_WEEK; weekday++) {
        for (int kind = 0; kind < GAME_KINDS; kind++)
            if (fastest[weekday][kind])
                days[fastest[weekday][kind]->doer][weekday].dailies[kind] =
                    POINTS_FOR_FASTEST_DAILY;
        for (int doer = 0; doer < chronicle->doer_count; doer++) {
            const struct day *day = &days[doer][weekday];
            rows[doer].points +=
                day->race + day->field + day->dailies[GAME_SEEK] + day->dailies[GAME_SHEEP];
        }
    }
    free(days);
}

/* `start` is the reader's own in that race. */
static void score_race(const struct chronicle *chronicle, const struct deed *start,
                       struct week_row *rows)
{
    int *places = allocate((size_t)chronicle->doer_count, sizeof *places);
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *deed = &chronicle->deeds[i];
        if (deed->kind == DEED_RACE && deed->id == start->id && places[deed->doer] % UNPLACED == 0)
            places[deed->doer] = place_of(deed);
    }
    for (int doer = 0; doer < chronicle->doer_count; doer++) {
        rows[doer].won += places[doer] > places[start->doer];
        rows[doer].lost += places[doer] != 0 && places[doer] < places[start->doer];
    }
    free(places);
}

static int most_points_first(const void *a, const void *b)
{
    const struct week_row *left = a;
    const struct week_row *right = b;
    return left->points != right->points ? right->points - left->points
                                         : strcmp(left->nickname.text, right->nickname.text);
}

struct week week_of(const struct chronicle *chronicle, uint64_t monday, uint64_t reader)
{
    struct week week = {.rows = allocate((size_t)chronicle->doer_count, sizeof *week.rows)};
    count_points(chronicle, monday, week.rows);
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *deed = &chronicle->deeds[i];
        if (deed->kind == DEED_RACE && deed->number == 0 &&
            weekday_of(deed, monday) < DAYS_A_WEEK && chronicle->doers[deed->doer].player == reader)
            score_race(chronicle, deed, week.rows);
    }
    for (int doer = 0; doer < chronicle->doer_count; doer++) {
        struct week_row row = week.rows[doer];
        row.nickname = chronicle->doers[doer].nickname;
        row.is_own = chronicle->doers[doer].player == reader;
        if (row.points > 0 && row.nickname.text[0])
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
        if (deed->kind == DEED_RACE && deed->id == win->id && deed->doer != win->doer &&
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
    for (int i = 0; i < chronicle->count; i++) {
        const struct deed *win = &chronicle->deeds[i];
        if (win->kind != DEED_RACE || win->number != 1 || win->id == id || win->seconds < since)
            continue;
        const int winner = race_find(race, &chronicle->doers[win->doer].nickname);
        if (winner != NO_RACER && had_rival_from(chronicle, win, race))
            race->racers[winner].earlier_wins++;
    }
}
