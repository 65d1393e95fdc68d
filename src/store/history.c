#include "store/history.h"

#include "store/pairs.h"

#include <errno.h>
#include <stdlib.h>

enum { HISTORY_MAX_BYTES = 1 << 28 };

enum history_field {
    ID,
    ENDED_AT,
    ORIGIN,
    SEEDED,
    SEED,
    WON,
    ASSISTED,
    TIME_MS,
    DONE,
    TOTAL,
    FOUND
};
enum { FIELD_COUNT = FOUND + 1 };

static const char *const field_names[FIELD_COUNT] = {"id",   "ended-at", "origin",   "seeded",
                                                     "seed", "won",      "assisted", "time-ms",
                                                     "done", "total",    "found"};
static const struct pair_names fields = {field_names, FIELD_COUNT};

struct finish finish_of(const struct game *game, uint64_t ended_at)
{
    const struct deal *deal = &game->setup.deal;
    return (struct finish){.id = game->id,
                           .ended_at = ended_at,
                           .category = category_of(deal),
                           .origin = deal->origin,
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

static bool parse_finish(struct span line, struct finish *finish)
{
    enum category category;
    uint64_t values[FIELD_COUNT];
    if (!category_parse(span_word(&line), &category) || pairs_read(line, fields, values, NULL) ||
        values[ID] == 0 || values[ORIGIN] > ORIGIN_RETRY || values[TIME_MS] > UINT32_MAX ||
        values[TOTAL] > INT16_MAX || values[DONE] > values[TOTAL] || values[FOUND] > UINT32_MAX)
        return false;
    *finish = (struct finish){.id = values[ID],
                              .ended_at = values[ENDED_AT],
                              .category = category,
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

static void write_finish(struct buffer *out, const struct finish *finish)
{
    const uint64_t values[FIELD_COUNT] = {[ID] = finish->id,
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
    buffer_print(out, "%s", category_key(finish->category));
    pairs_write(out, fields, values);
    buffer_print(out, "\n");
}

void history_free(struct history *history)
{
    free(history->finishes);
    *history = (struct history){0};
}

void history_add(struct history *history, const struct finish *finish)
{
    history->finishes = reserve(history->finishes, &history->capacity, (size_t)history->count + 1,
                                sizeof *history->finishes);
    history->finishes[history->count++] = *finish;
}

void history_parse(struct history *history, struct span text)
{
    struct lines lines;
    struct fault fault;
    struct finish finish;
    for (bool readable = lines_open(&lines, text, &fault); readable && lines_next(&lines);)
        if (parse_finish(lines.rest, &finish))
            history_add(history, &finish);
}

static void take_text(struct history *history, struct span text)
{
    history->count = 0;
    history_parse(history, text);
    history->stored_count = history->count;
    history->file_size = text.length;
}

bool history_read(struct history *history, const struct path *file)
{
    history->count = history->stored_count;
    if (disk_size(file) == history->file_size)
        return true;
    struct buffer text = {0};
    const bool read = disk_read(file, HISTORY_MAX_BYTES, &text) || errno == ENOENT;
    if (read)
        take_text(history, buffer_span(&text));
    buffer_free(&text);
    return read;
}

bool history_store(struct history *history, const struct path *file)
{
    struct buffer text = {0};
    for (int i = history->stored_count; i < history->count; i++)
        write_finish(&text, &history->finishes[i]);
    const bool stored = text.length == 0 || disk_add_lines(file, buffer_span(&text));
    if (stored) {
        history->stored_count = history->count;
        history->file_size = disk_size(file);
    }
    buffer_free(&text);
    return stored;
}

/* Lines are copied, not written afresh, so that what a later version wrote stays. */
static void copy_without_oldest(struct buffer *out, struct lines lines, int others, int dailies)
{
    const char *copied = lines.unread.start;
    for (struct finish finish; lines_next(&lines);) {
        if (!parse_finish(lines.rest, &finish) || finish.found)
            continue;
        int *to_drop = category_is_daily(finish.category) ? &dailies : &others;
        if (--*to_drop >= 0) {
            buffer_add(out, (struct span){copied, (size_t)(lines.rest.start - copied)});
            copied = lines.unread.start;
        }
    }
    buffer_add(out, (struct span){copied, (size_t)(lines.unread.start - copied)});
}

bool history_trim(struct history *history, const struct path *file, int most)
{
    if (history->count <= most)
        return true;
    int dailies = 0;
    for (int i = 0; i < history->count; i++)
        dailies += category_is_daily(history->finishes[i].category);
    /* A tenth goes at a time, so that this is seldom needed. Dailies may fill half. */
    const int excess = history->count - most + most / 10;
    const int excess_dailies = clamp(dailies - most / 2, 0, excess);

    struct buffer old = {0};
    struct buffer kept = {0};
    struct lines lines;
    struct fault fault;
    bool trimmed =
        disk_read(file, HISTORY_MAX_BYTES, &old) && lines_open(&lines, buffer_span(&old), &fault);
    if (trimmed) {
        copy_without_oldest(&kept, lines, excess - excess_dailies, excess_dailies);
        trimmed = disk_replace(file, buffer_span(&kept), DISK_SYNCED);
    }
    if (trimmed)
        take_text(history, buffer_span(&kept));
    buffer_free(&old);
    buffer_free(&kept);
    return trimmed;
}

const struct finish *history_find(const struct history *history, const struct finish *finish)
{
    for (int i = 0; i < history->count; i++) {
        const struct finish *other = &history->finishes[i];
        const bool both_first = other->origin == ORIGIN_FRESH && finish->origin == ORIGIN_FRESH;
        if (other->id == finish->id ||
            (both_first && other->category == finish->category && other->seed == finish->seed))
            return other;
    }
    return NULL;
}

const struct finish *history_of_day(const struct history *history, enum game_kind kind,
                                    uint64_t day)
{
    const enum category category = category_of_daily(kind);
    for (int i = 0; i < history->count; i++) {
        const struct finish *finish = &history->finishes[i];
        if (finish->category == category && finish->seed == day && finish->origin != ORIGIN_FILE)
            return finish;
    }
    return NULL;
}

bool history_has_found(const struct history *history, uint32_t face)
{
    for (int i = 0; i < history->count; i++)
        if (history->finishes[i].found == face)
            return true;
    return false;
}

static int quickest_first(const void *left, const void *right)
{
    const uint32_t *a = left;
    const uint32_t *b = right;
    return (*a > *b) - (*a < *b);
}

static uint32_t median(uint32_t *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, quickest_first);
    return count > 0 ? (uint32_t)(((uint64_t)times[(count - 1) / 2] + times[count / 2]) / 2) : 0;
}

struct form history_form(const struct history *history, enum category category)
{
    struct form form = {0};
    const struct finish *newest_first[FORM_RECENT_GAMES];
    uint32_t *times = allocate((size_t)history->count + 1, sizeof *times);
    int wins = 0;
    for (int i = history->count - 1; i >= 0; i--) {
        const struct finish *finish = &history->finishes[i];
        if (finish->category != category || !finish_is_clean(finish))
            continue;
        if (form.recent_count < FORM_RECENT_GAMES)
            newest_first[form.recent_count++] = finish;
        if (finish->progress.done >= form.furthest.done)
            form.furthest = finish->progress;
        if (!finish->won)
            continue;
        times[wins++] = finish->time_ms;
        const double rate = finish->time_ms ? finish->progress.total * 1000.0 / finish->time_ms : 0;
        if (rate > form.best_rate)
            form.best_rate = rate;
    }
    for (int i = 0; i < form.recent_count; i++)
        form.recent[i] = newest_first[form.recent_count - 1 - i];
    form.median_ms = median(times, wins);
    free(times);
    return form;
}
