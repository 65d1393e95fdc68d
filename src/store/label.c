#include "store/label.h"

#include "store/pairs.h"

#include <inttypes.h>

enum { LABEL_BYTES = 384, ORDER_BYTES = 21 };

enum label_field {
    ORDER,
    SIZE,
    SEED,
    DAILY,
    FIRST_TRY,
    UNCOUNTED,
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
    "order", "size",    "seed",    "daily",   "first-try", "uncounted", "state",
    "moves", "time-ms", "seen-at", "seen-ms", "played-at", "real-ms"};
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

void label_describe(struct label *label, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    label->seed = deal->seed;
    label->daily = deal->daily && deal->origin != ORIGIN_FILE;
    label->first_try = deal->origin == ORIGIN_FRESH && game->first_end == STATE_PLAYING;
    label->uncounted |= game->first_end != STATE_PLAYING && !game->counted;
    label->state = game_state(game);
    label->moves = game->move_count;
    label->time_ms = game_time_ms(game);
}

/* Empty if there is none. Any lines after it are a later version's. */
static struct span first_line(struct span text)
{
    struct lines lines;
    struct fault fault;
    return lines_open(&lines, text, &fault) && lines_next(&lines) ? lines.rest : span_of("");
}

bool label_parse(struct span text, struct label *label)
{
    uint64_t values[FIELD_COUNT];
    if (pairs_read(first_line(text), fields, values, NULL) || values[SIZE] == 0 ||
        values[ORDER] > INT64_MAX || values[STATE] > STATE_LOST || values[MOVES] > GAME_MAX_MOVES ||
        values[TIME_MS] > UINT32_MAX || values[REAL_MS] > UINT32_MAX)
        return false;
    *label = (struct label){
        .order = values[ORDER],
        .size = (size_t)values[SIZE],
        .seed = values[SEED],
        .daily = values[DAILY],
        .first_try = values[FIRST_TRY],
        .uncounted = values[UNCOUNTED],
        .state = (enum state)values[STATE],
        .moves = (int)values[MOVES],
        .time_ms = (uint32_t)values[TIME_MS],
        .timing = {values[SEEN_AT], values[SEEN_MS], values[PLAYED_AT], (uint32_t)values[REAL_MS]}};
    return true;
}

bool label_read(const struct path *stem, struct label *label)
{
    const struct path file = path_add(stem, ".label");
    struct buffer text = {0};
    disk_read(&file, LABEL_BYTES, &text);
    const bool read = label_parse(buffer_span(&text), label);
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

bool label_write(const struct path *stem, const struct label *label)
{
    const uint64_t values[FIELD_COUNT] = {[ORDER] = label->order,
                                          [SIZE] = label->size,
                                          [SEED] = label->seed,
                                          [DAILY] = label->daily,
                                          [FIRST_TRY] = label->first_try,
                                          [UNCOUNTED] = label->uncounted,
                                          [STATE] = label->state,
                                          [MOVES] = (uint64_t)label->moves,
                                          [TIME_MS] = label->time_ms,
                                          [SEEN_AT] = label->timing.seen_at,
                                          [SEEN_MS] = label->timing.seen_ms,
                                          [PLAYED_AT] = label->timing.played_at,
                                          [REAL_MS] = label->timing.real_ms};
    const struct path file = path_add(stem, ".label");
    struct buffer line = {0};
    buffer_print(&line, "label");
    pairs_write(&line, fields, values);
    const bool written = write_padded(&file, line.text, LABEL_BYTES);
    buffer_free(&line);
    return written;
}

uint64_t label_last_order(const struct path *folder)
{
    const struct path file = path_add(folder, "/order");
    struct buffer text = {0};
    uint64_t order = 0;
    disk_read(&file, ORDER_BYTES, &text);
    span_u64(first_line(buffer_span(&text)), &order);
    buffer_free(&text);
    return order <= INT64_MAX / 2 ? order : 0;
}

bool label_set_last_order(const struct path *folder, uint64_t order)
{
    const struct path file = path_add(folder, "/order");
    struct buffer line = {0};
    buffer_print(&line, "%" PRIu64, order);
    const bool written = write_padded(&file, line.text, ORDER_BYTES);
    buffer_free(&line);
    return written;
}
