#include "store/tally.h"

enum origin finish_origin(const struct deal *deal, uint64_t ended_at)
{
    const bool is_late = deal_modes[deal->mode].is_dated && deal->origin == ORIGIN_FRESH &&
                         !daily_still_counts(deal->seed, ended_at / SECONDS_A_DAY);
    return is_late ? ORIGIN_SEED : deal->origin;
}

struct finish finish_of(const struct game *game, uint64_t ended_at)
{
    const struct deal *deal = &game->setup.deal;
    return (struct finish){.id = game->id,
                           .ended_at = ended_at,
                           .category = category_of(deal),
                           .origin = finish_origin(deal, ended_at),
                           .seeded = deal->seeded,
                           .seed = deal->seed,
                           .won = game->first_end == STATE_WON,
                           .assisted = game->assisted,
                           .time_ms = game_time_ms(game),
                           .progress = game_progress(game),
                           .stars = game->first_end == STATE_WON ? game_stars_won(game) : 0};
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
    *(clean ? &tally->played : &tally->practice_played) += 1;
    *(clean ? &tally->won : &tally->practice_won) += finish->won;
    tally_award(tally, finish->stars);
    if (record_ms != 0 && (tally->best_ms == 0 || record_ms < tally->best_ms))
        tally->best_ms = record_ms;
    if (clean && !deal_modes[finish->category->mode].is_dated)
        tally->streak = finish->won ? tally->streak + 1 : 0;
    if (tally->streak > tally->longest)
        tally->longest = tally->streak;
}

const struct pair finish_fields[] = {
    PAIR("id", struct finish, id, UINT64_MAX),
    PAIR("ended-at", struct finish, ended_at, UINT64_MAX),
    PAIR("origin", struct finish, origin, ORIGIN_RETRY),
    PAIR("seeded", struct finish, seeded, 1),
    PAIR("seed", struct finish, seed, UINT64_MAX),
    PAIR("won", struct finish, won, 1),
    PAIR("assisted", struct finish, assisted, 1),
    PAIR("time-ms", struct finish, time_ms, UINT32_MAX),
    PAIR("done", struct finish, progress.done, INT16_MAX),
    PAIR("total", struct finish, progress.total, INT16_MAX),
    PAIR("stars", struct finish, stars, MOST_STARS),
    PAIR("found", struct finish, found, UINT32_MAX),
    {0},
};

bool finish_parse(struct span pairs, struct finish *finish)
{
    return pairs_read(pairs, finish_fields, finish) && finish->id != 0 &&
           finish->progress.done <= finish->progress.total;
}

const struct pair tally_fields[] = {
    PAIR("played", struct tally, played, UINT64_MAX),
    PAIR("won", struct tally, won, UINT64_MAX),
    PAIR("streak", struct tally, streak, UINT64_MAX),
    PAIR("longest", struct tally, longest, UINT64_MAX),
    PAIR("best-ms", struct tally, best_ms, UINT64_MAX),
    PAIR("apart-played", struct tally, practice_played, UINT64_MAX),
    PAIR("apart-won", struct tally, practice_won, UINT64_MAX),
    PAIR("cleared", struct tally, stars, UINT64_MAX),
    PAIR("begun-day", struct tally, begun_day, UINT64_MAX),
    PAIR("last-id", struct tally, last_id, UINT64_MAX),
    PAIR("ended-day", struct tally, ended_day, UINT64_MAX),
    {0},
};
