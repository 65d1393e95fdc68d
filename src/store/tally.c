#include "store/tally.h"

#include "store/pairs.h"

struct finish finish_of(const struct game *game, uint64_t ended_at)
{
    const struct deal *deal = &game->setup.deal;
    const bool is_late = deal->mode == MODE_DAILY && deal->origin == ORIGIN_FRESH &&
                         !daily_still_counts(deal->seed, ended_at / SECONDS_A_DAY);
    return (struct finish){.id = game->id,
                           .ended_at = ended_at,
                           .category = category_of(deal),
                           .origin = is_late ? ORIGIN_SEED : deal->origin,
                           .seeded = deal->seeded,
                           .seed = deal->seed,
                           .won = game->first_end == STATE_WON,
                           .assisted = game->assisted,
                           .time_ms = game_time_ms(game),
                           .progress = game_progress(game)};
}

bool finish_is_clean(const struct finish *finish)
{
    return !finish->assisted && finish->origin == ORIGIN_FRESH;
}

uint64_t finish_record_ms(const struct finish *finish)
{
    if (!finish->won || !finish_is_clean(finish) || !category_is_timed(finish->category))
        return 0;
    return finish->time_ms > 0 ? finish->time_ms : 1;
}

void tally_award(struct tally *tally, int stars)
{
    tally->stars =
        tally->stars > MOST_STARS ? MOST_STARS : (uint64_t)larger((int)tally->stars, stars);
}

void tally_count(struct tally *tally, const struct finish *finish)
{
    const bool clean = finish_is_clean(finish);
    const uint64_t record_ms = finish_record_ms(finish);
    *(clean ? &tally->played : &tally->apart_played) += 1;
    *(clean ? &tally->won : &tally->apart_won) += finish->won;
    if (finish->won && finish->origin != ORIGIN_FILE)
        tally_award(tally, finish->assisted ? 1 : MOST_STARS);
    if (record_ms != 0 && (tally->best_ms == 0 || record_ms < tally->best_ms))
        tally->best_ms = record_ms;
    if (clean && finish->category->mode != MODE_DAILY)
        tally->streak = finish->won ? tally->streak + 1 : 0;
    if (tally->streak > tally->longest)
        tally->longest = tally->streak;
}

enum { ID, ENDED_AT, ORIGIN, SEEDED, SEED, WON, ASSISTED, TIME_MS, DONE, TOTAL, FOUND };

static const char *const finish_names[] = {"id",   "ended-at", "origin",   "seeded",
                                           "seed", "won",      "assisted", "time-ms",
                                           "done", "total",    "found"};
static const struct pair_names finish_fields = {finish_names, COUNT_OF(finish_names)};

bool finish_parse(struct span pairs, struct finish *finish)
{
    uint64_t values[COUNT_OF(finish_names)];
    if (!pairs_read(pairs, finish_fields, values) || values[ID] == 0 ||
        values[ORIGIN] > ORIGIN_RETRY || values[TIME_MS] > UINT32_MAX ||
        values[TOTAL] > INT16_MAX || values[DONE] > values[TOTAL] || values[FOUND] > UINT32_MAX)
        return false;
    *finish = (struct finish){.id = values[ID],
                              .ended_at = values[ENDED_AT],
                              .category = finish->category,
                              .origin = (enum origin)values[ORIGIN],
                              .seeded = values[SEEDED],
                              .seed = values[SEED],
                              .won = values[WON],
                              .assisted = values[ASSISTED],
                              .time_ms = (uint32_t)values[TIME_MS],
                              .progress = {(int)values[DONE], (int)values[TOTAL]},
                              .found = (uint32_t)values[FOUND]};
    return true;
}

void finish_write(struct buffer *out, const struct finish *finish)
{
    const uint64_t values[] = {[ID] = finish->id,
                               [ENDED_AT] = finish->ended_at,
                               [ORIGIN] = finish->origin,
                               [SEEDED] = finish->seeded,
                               [SEED] = finish->seed,
                               [WON] = finish->won,
                               [ASSISTED] = finish->assisted,
                               [TIME_MS] = finish->time_ms,
                               [DONE] = (uint64_t)finish->progress.done,
                               [TOTAL] = (uint64_t)finish->progress.total,
                               [FOUND] = finish->found};
    pairs_write(out, finish_fields, values);
}

static const char *const tally_names[] = {"played",    "won",          "streak",    "longest",
                                          "best-ms",   "apart-played", "apart-won", "cleared",
                                          "begun-day", "last-id",      "ended-day"};
static const struct pair_names tally_fields = {tally_names, COUNT_OF(tally_names)};

static uint64_t *tally_field(struct tally *tally, int index)
{
    uint64_t *const all[COUNT_OF(tally_names)] = {
        &tally->played,    &tally->won,          &tally->streak,    &tally->longest,
        &tally->best_ms,   &tally->apart_played, &tally->apart_won, &tally->stars,
        &tally->begun_day, &tally->last_id,      &tally->ended_day};
    return all[index];
}

bool tally_parse(struct span pairs, struct tally *tally)
{
    uint64_t values[COUNT_OF(tally_names)];
    const bool whole = pairs_read(pairs, tally_fields, values);
    for (int i = 0; i < COUNT_OF(values); i++)
        *tally_field(tally, i) = values[i];
    tally_award(tally, tally->won > 0 ? MOST_STARS : 0);
    return whole;
}

void tally_write(struct buffer *out, struct tally tally)
{
    uint64_t values[COUNT_OF(tally_names)];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = *tally_field(&tally, i);
    pairs_write(out, tally_fields, values);
}
