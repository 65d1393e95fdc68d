#include "store/summary.h"

#include "store/pairs.h"

static const struct pair fields[] = {
    PAIR("order", struct summary, order, INT64_MAX / 2),
    PAIR("size", struct summary, size, SIZE_MAX),
    PAIR("id", struct summary, id, UINT64_MAX),
    PAIR("seed", struct summary, seed, UINT64_MAX),
    PAIR("daily", struct summary, daily, 1),
    PAIR("puzzle", struct summary, puzzle, 1),
    PAIR("first-try", struct summary, first_try, 1),
    PAIR("assisted", struct summary, assisted, 1),
    PAIR("ended", struct summary, ended, 1),
    PAIR("state", struct summary, state, STATE_LOST),
    PAIR("moves", struct summary, moves, GAME_MAX_MOVES),
    PAIR("time-ms", struct summary, time_ms, UINT32_MAX),
    PAIR("seen-at", struct summary, timing.seen_at, UINT64_MAX),
    PAIR("seen-ms", struct summary, timing.seen_ms, UINT64_MAX),
    PAIR("played-at", struct summary, timing.played_at, UINT64_MAX),
    PAIR("real-ms", struct summary, timing.real_ms, UINT32_MAX),
    {0},
};

uint32_t timing_real_ms(const struct timing *timing, uint64_t seconds, int64_t monotonic_ms,
                        uint32_t least_ms)
{
    enum { DOUBT_MS = 2000 }; /* Each of the calendar's two readings has lost up to a second. */
    if (timing->seen_at == 0 || seconds < timing->seen_at)
        return least_ms;
    if (seconds - timing->seen_at >= UINT32_MAX / 1000)
        return UINT32_MAX;
    const uint64_t most_ms = (seconds - timing->seen_at + 1) * 1000;
    const uint64_t exact_ms = (uint64_t)monotonic_ms - timing->seen_ms;
    const bool agree = exact_ms <= most_ms && most_ms - exact_ms <= DOUBT_MS;
    const uint32_t real_ms = (uint32_t)(agree ? exact_ms : most_ms);
    return real_ms > least_ms ? real_ms : least_ms;
}

void summary_describe(struct summary *summary, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    summary->seed = deal->seed;
    summary->daily = deal_modes[deal->mode].is_dated && deal->origin != ORIGIN_FILE;
    summary->puzzle = deal_is_puzzle(deal);
    summary->first_try = deal->origin == ORIGIN_FRESH && game->first_end == STATE_PLAYING;
    summary->assisted = game->assisted;
    summary->id = game->id;
    summary->ended = game->first_end != STATE_PLAYING && !game->came_ended;
    summary->state = game_state(game);
    summary->moves = game->move_count;
    summary->time_ms = game_time_ms(game);
}

bool summary_parse(struct span text, struct summary *summary)
{
    struct summary read = {0};
    struct lines lines = lines_of(text);
    if (!lines_next(&lines) || !pairs_read(lines.rest, fields, &read) || read.size == 0)
        return false;
    *summary = read;
    return true;
}

void summary_write(struct buffer *out, const struct summary *summary)
{
    buffer_print(out, "label");
    pairs_write(out, fields, summary);
    buffer_print(out, "\n");
}
