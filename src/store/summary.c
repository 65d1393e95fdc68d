#include "store/summary.h"

#include "store/old_formats.h"
#include "store/pairs.h"

#include <inttypes.h>

enum { SUMMARY_BYTES = 384, ORDER_BYTES = 21 };

enum summary_field {
    ORDER,
    SIZE,
    ID,
    SEED,
    DAILY,
    FIRST_TRY,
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
    "order", "size",  "id",      "seed",    "daily",   "first-try", "ended",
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
    summary->id = game->id;
    summary->ended = game->first_end != STATE_PLAYING && !game->counted;
    summary->state = game_state(game);
    summary->moves = game->move_count;
    summary->time_ms = game_time_ms(game);
}

/* Empty if there is none. */
static struct span first_line(struct span text)
{
    struct lines lines;
    struct fault fault;
    return lines_open(&lines, text, &fault) && lines_next(&lines) ? lines.rest : span_of("");
}

bool summary_parse(struct span text, struct summary *summary)
{
    uint64_t values[FIELD_COUNT];
    if (!pairs_read(first_line(text), fields, values) || values[SIZE] == 0 ||
        values[ORDER] > INT64_MAX || values[STATE] > STATE_LOST || values[MOVES] > GAME_MAX_MOVES ||
        values[TIME_MS] > UINT32_MAX || values[REAL_MS] > UINT32_MAX)
        return false;
    *summary = (struct summary){
        .order = values[ORDER],
        .size = (size_t)values[SIZE],
        .seed = values[SEED],
        .daily = values[DAILY],
        .first_try = values[FIRST_TRY],
        .id = values[ID],
        .ended = values[ENDED],
        .state = (enum state)values[STATE],
        .moves = (int)values[MOVES],
        .time_ms = (uint32_t)values[TIME_MS],
        .timing = {values[SEEN_AT], values[SEEN_MS], values[PLAYED_AT], (uint32_t)values[REAL_MS]}};
    return true;
}

bool summary_read(const struct path *stem, struct summary *summary)
{
    const struct path file = path_add(stem, ".label");
    struct buffer text = {0};
    disk_read(&file, SUMMARY_BYTES, &text);
    old_upgrade_summary(&text);
    const bool read = summary_parse(buffer_span(&text), summary);
    buffer_free(&text);
    return read;
}

/* The line is always as long, so that one write replaces it all and needs no more room. */
static bool write_padded(const struct path *file, const char *line, int bytes)
{
    struct buffer padded = {0};
    buffer_print(&padded, "%-*s\n", bytes - 1, line);
    const bool written = disk_overwrite(file, buffer_span(&padded));
    buffer_free(&padded);
    return written;
}

bool summary_write(const struct path *stem, const struct summary *summary)
{
    const uint64_t values[FIELD_COUNT] = {[ORDER] = summary->order,
                                          [SIZE] = summary->size,
                                          [SEED] = summary->seed,
                                          [DAILY] = summary->daily,
                                          [FIRST_TRY] = summary->first_try,
                                          [ID] = summary->id,
                                          [ENDED] = summary->ended,
                                          [STATE] = summary->state,
                                          [MOVES] = (uint64_t)summary->moves,
                                          [TIME_MS] = summary->time_ms,
                                          [SEEN_AT] = summary->timing.seen_at,
                                          [SEEN_MS] = summary->timing.seen_ms,
                                          [PLAYED_AT] = summary->timing.played_at,
                                          [REAL_MS] = summary->timing.real_ms};
    const struct path file = path_add(stem, ".label");
    struct buffer line = {0};
    buffer_print(&line, "label");
    pairs_write(&line, fields, values);
    const bool written = write_padded(&file, line.text, SUMMARY_BYTES);
    buffer_free(&line);
    return written;
}

uint64_t summary_last_order(const struct path *folder)
{
    const struct path file = path_add(folder, "/order");
    struct buffer text = {0};
    uint64_t order = 0;
    disk_read(&file, ORDER_BYTES, &text);
    span_u64(first_line(buffer_span(&text)), &order);
    buffer_free(&text);
    return order <= INT64_MAX / 2 ? order : 0;
}

bool summary_set_last_order(const struct path *folder, uint64_t order)
{
    const struct path file = path_add(folder, "/order");
    struct buffer line = {0};
    buffer_print(&line, "%" PRIu64, order);
    const bool written = write_padded(&file, line.text, ORDER_BYTES);
    buffer_free(&line);
    return written;
}
