#include "store/summary.h"

#include "store/pairs.h"

enum summary_field {
    ORDER,
    SIZE,
    ID,
    SEED,
    DAILY,
    FIRST_TRY,
    ASSISTED,
    ENDED,
    STATE,
    MOVES,
    TIME_MS,
    SEEN_AT,
    SEEN_MS,
    PLAYED_AT,
    REAL_MS,
    FIELD_COUNT
};

static const char *const field_names[FIELD_COUNT] = {
    "order", "size",  "id",      "seed",    "daily",   "first-try", "assisted", "ended",
    "state", "moves", "time-ms", "seen-at", "seen-ms", "played-at", "real-ms"};
static const struct pair_names fields = {field_names, FIELD_COUNT};

uint32_t timing_real_ms(const struct timing *timing, uint64_t seconds, int64_t monotonic_ms,
                        uint32_t least_ms)
{
    enum { DOUBT_MS = 2000 }; /* each of the calendar's readings has lost up to a second */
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
    summary->daily = deal->mode == MODE_DAILY && deal->origin != ORIGIN_FILE;
    summary->first_try = deal->origin == ORIGIN_FRESH && game->first_end == STATE_PLAYING;
    summary->assisted = game->assisted;
    summary->id = game->id;
    summary->ended = game->first_end != STATE_PLAYING && !game->counted;
    summary->state = game_state(game);
    summary->moves = game->move_count;
    summary->time_ms = game_time_ms(game);
}

bool summary_parse(struct span text, struct summary *summary)
{
    uint64_t values[FIELD_COUNT];
    struct lines lines;
    struct fault fault;
    if (!lines_open(&lines, text, &fault) || !lines_next(&lines) ||
        !pairs_read(lines.rest, fields, values) || values[SIZE] == 0 ||
        values[ORDER] > INT64_MAX / 2 || values[STATE] > STATE_LOST ||
        values[MOVES] > GAME_MAX_MOVES || values[TIME_MS] > UINT32_MAX ||
        values[REAL_MS] > UINT32_MAX)
        return false;
    *summary = (struct summary){
        .order = values[ORDER],
        .size = (size_t)values[SIZE],
        .seed = values[SEED],
        .daily = values[DAILY],
        .first_try = values[FIRST_TRY],
        .assisted = values[ASSISTED],
        .id = values[ID],
        .ended = values[ENDED],
        .state = (enum state)values[STATE],
        .moves = (int)values[MOVES],
        .time_ms = (uint32_t)values[TIME_MS],
        .timing = {values[SEEN_AT], values[SEEN_MS], values[PLAYED_AT], (uint32_t)values[REAL_MS]}};
    return true;
}

void summary_write(struct buffer *out, const struct summary *summary)
{
    const uint64_t values[FIELD_COUNT] = {[ORDER] = summary->order,
                                          [SIZE] = summary->size,
                                          [SEED] = summary->seed,
                                          [DAILY] = summary->daily,
                                          [FIRST_TRY] = summary->first_try,
                                          [ASSISTED] = summary->assisted,
                                          [ID] = summary->id,
                                          [ENDED] = summary->ended,
                                          [STATE] = summary->state,
                                          [MOVES] = (uint64_t)summary->moves,
                                          [TIME_MS] = summary->time_ms,
                                          [SEEN_AT] = summary->timing.seen_at,
                                          [SEEN_MS] = summary->timing.seen_ms,
                                          [PLAYED_AT] = summary->timing.played_at,
                                          [REAL_MS] = summary->timing.real_ms};
    buffer_print(out, "label");
    pairs_write(out, fields, values);
    buffer_print(out, "\n");
}
