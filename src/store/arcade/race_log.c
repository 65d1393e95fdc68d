#include "store/arcade/race_log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/arcade/log_line.h"

static const char *const event_names[] = {"join", "leave", "start",  "progress",
                                          "loss", "prop",  "finish", "rematch"};

void race_write_event(struct buffer *out, int64_t now_ms, enum race_event event, int number,
                      const struct nickname *nickname)
{
    buffer_print(out, "%" PRId64 " %s %d %s\n", now_ms, event_names[event], number, nickname->text);
}

int race_find(const struct race *race, const struct nickname *nickname)
{
    for (int i = 0; i < race->count; i++)
        if (strcmp(race->racers[i].nickname.text, nickname->text) == 0)
            return i;
    return NO_RACER;
}

static bool is_time_up(const struct race *race, int64_t now_ms)
{
    return race->ends_at != 0 && now_ms > race->ends_at;
}

static void apply_in_lobby(struct race *race, enum race_event event, int index, int number)
{
    if (event == RACE_LEAVE) {
        race->count--;
        memmove(&race->racers[index], &race->racers[index + 1],
                (size_t)(race->count - index) * sizeof *race->racers);
        race->closed = race->count == 0;
    } else if (event == RACE_START && race->count >= RACE_FEWEST_RACERS) {
        race->started = true;
        race->date = (uint64_t)number * 60;
        race->begins_at = race->last_event_at + RACE_COUNTDOWN_MS;
    }
}

static void apply_to_racer(struct race *race, struct racer *racer, enum race_event event,
                           int number)
{
    const int64_t time_ms = race->last_event_at - race->begins_at;
    racer->gave_up = event == RACE_LEAVE;
    racer->used_prop |= event == RACE_PROP;
    racer->has_progress |= event == RACE_FINISH || (event == RACE_PROGRESS && number > 0);
    if (event == RACE_PROGRESS)
        racer->percent = smaller(number, 99);
    if (event == RACE_LOSS) {
        racer->losses = smaller(racer->losses + 1, RACE_MOST_LOSSES);
        racer->waits_until = race->last_event_at + RACE_PENALTY_MS;
    }
    if (event == RACE_FINISH && time_ms >= 0 && time_ms <= UINT32_MAX) {
        racer->finished = true;
        racer->percent = 100;
        racer->time_ms = (uint32_t)time_ms;
        if (race->ends_at == 0)
            race->ends_at = race->last_event_at +
                            (time_ms > RACE_LEAST_GRACE_MS ? time_ms : RACE_LEAST_GRACE_MS);
    }
}

/*
 * A late event must not revive a race whose replays have been on show. A race whose time is up
 * needs no abandoning, since nothing can revive it, and so its racers keep their places.
 */
static void abandon(struct race *race)
{
    race->closed = !race->started;
    for (int i = 0; i < race->count; i++)
        race->racers[i].gave_up = !race->racers[i].finished;
}

static void read_event(struct race *race, struct span text, const struct roster *roster)
{
    struct log_line line;
    int number;
    struct nickname nickname;
    if (!log_line_parse(text, event_names, COUNT_OF(event_names), &line) ||
        !span_int(span_word(&line.rest), 0, INT32_MAX, &number) ||
        nickname_make(line.rest, &nickname))
        return;

    const int64_t at_ms = (int64_t)line.time;
    const enum race_event event = (enum race_event)line.event;
    if (race->count > 0 && llabs(at_ms - race->last_event_at) > RACE_ABANDONED_MS &&
        !is_time_up(race, at_ms))
        abandon(race);
    if (race->closed)
        return;
    if (race_find(race, &nickname) == NO_RACER)
        roster_update(roster, &nickname);
    int index = race_find(race, &nickname);
    if (index == NO_RACER && event == RACE_JOIN && !race->started &&
        race->count < RACE_MOST_RACERS) {
        index = race->count++;
        race->racers[index] = (struct racer){.nickname = nickname};
    }
    if (index == NO_RACER)
        return;
    /* An event that had to wait for the disk comes late, with the time at which it happened. */
    race->last_event_at = at_ms;
    race->has_rematch |= event == RACE_REMATCH;

    if (event == RACE_JOIN)
        race->racers[index].seat = number;

    else if (!race->started)
        apply_in_lobby(race, event, index, number);
    else if (!racer_is_done(&race->racers[index]) && !is_time_up(race, race->last_event_at))
        apply_to_racer(race, &race->racers[index], event, number);
}

void race_read_events(struct race *race, struct span text, const struct roster *roster)
{
    for (int i = 0; i < race->count; i++)
        roster_update(roster, &race->racers[i].nickname);
    for (struct lines lines = lines_of(text); lines_next(&lines);)
        read_event(race, lines.rest, roster);
}

bool race_is_abandoned(const struct race *race, int64_t now_ms)
{
    /* An event from the future was logged before a reboot, or since `now_ms` was read. */
    enum { SLOWEST_MS = 5000 };
    const int64_t silence_ms = now_ms - race->last_event_at;
    return silence_ms > RACE_ABANDONED_MS || silence_ms < -SLOWEST_MS;
}

bool race_is_over(const struct race *race, int64_t now_ms)
{
    if (race->closed || race_is_abandoned(race, now_ms) || is_time_up(race, now_ms))
        return true;
    for (int i = 0; i < race->count; i++)
        if (!racer_is_done(&race->racers[i]))
            return false;
    return true;
}

static bool is_ahead(const struct racer *a, const struct racer *b)
{
    if (a->finished && b->finished)
        return a->time_ms < b->time_ms;
    return a->gave_up != b->gave_up ? b->gave_up : a->percent > b->percent;
}

int race_place(const struct race *race, int index)
{
    const struct racer *racer = &race->racers[index];
    int place = 1;
    for (const struct racer *other = race->racers; other < race->racers + race->count; other++)
        place += other < racer ? !is_ahead(racer, other) : is_ahead(other, racer);
    return place;
}

int race_final_place(const struct race *race, int index, int64_t now_ms)
{
    const struct racer *racer = &race->racers[index];
    if (!racer->has_progress)
        return RACE_NO_PROGRESS;
    const bool ran_out_of_time =
        !racer->gave_up && race->ends_at != 0 && race_is_over(race, now_ms);
    return racer->finished || ran_out_of_time ? race_place(race, index) : 0;
}

int race_at_rank(const struct race *race, int rank)
{
    int index = 0;
    while (index + 1 < race->count && race_place(race, index) != rank + 1)
        index++;
    return index;
}

int race_wins(const struct race *race, int index)
{
    return race->racers[index].earlier_wins +
           (race->racers[index].finished && race_place(race, index) == 1);
}
