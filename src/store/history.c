#include "store/history.h"

#include "engine/seek/rules/cast.h"
#include "store/old_formats.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HISTORY_MAX_BYTES = 1 << 28 };

static struct path file_of(const struct history *history)
{
    return path_add(history->folder.text, "/history");
}

void history_free(struct history *history)
{
    free(history->finishes);
    buffer_free(&history->unstored);
    *history = (struct history){0};
}

const struct finish *history_find(const struct history *history, uint64_t id)
{
    for (int i = history->count - 1; i >= 0; i--)
        if (history->finishes[i].id == id)
            return &history->finishes[i];
    return NULL;
}

bool history_has(const struct history *history, const struct finish *finish)
{
    for (int i = 0; i < history->count && finish->origin == ORIGIN_FRESH; i++) {
        const struct finish *other = &history->finishes[i];
        if (other->origin == ORIGIN_FRESH && other->category == finish->category &&
            other->seed == finish->seed)
            return true;
    }
    return history_find(history, finish->id) ||
           history_tally(history, finish->category)->last_id == finish->id;
}

/* Returns false if the line adds nothing. Only a `doubtful` line is checked for being a repeat. */
static bool take_line(struct history *history, struct span line, bool doubtful)
{
    const struct span word = span_word(&line);
    struct finish finish = {.category = category_named(word)};
    const struct category *category =
        finish.category ? finish.category : category_named(span_word(&line));
    if (!category)
        return false;
    struct tally *tally = &history->tallies[category_number(category)];
    if (span_is(word, "baseline")) {
        /* Earlier versions gave a retry one star, where its line proves three. */
        const int stars = (int)tally->stars;
        pairs_read(line, tally_fields, tally);
        tally_award(tally, larger(stars, old_stars_of_tally(tally)));
    } else if (span_is(word, "cleared")) {
        int stars = 1;
        span_int(line, 1, MOST_STARS, &stars);
        tally_award(tally, stars);
    } else if (span_is(word, "opened")) {
        span_u64(line, &tally->begun_day);
    } else if (finish.category && finish_parse(line, &finish) &&
               !(doubtful && history_has(history, &finish))) {
        old_add_stars(&finish);
        history->finishes = reserve(history->finishes, &history->capacity,
                                    (size_t)history->count + 1, sizeof finish);
        history->finishes[history->count++] = finish;
        tally_count(tally, &finish);
    } else {
        return false;
    }
    return true;
}

static void take_old_totals(struct history *history, struct span totals)
{
    for (struct span line; span_split(&totals, "\n", &line);)
        take_line(history, line, false);
}

/* The old totals go in before the file's baseline, which a power cut may have left incomplete. */
bool history_parse(struct history *history, struct span text, struct span old_totals,
                   struct fault *fault)
{
    struct lines lines;
    const bool readable = lines_open(&lines, text, fault);
    history->has_baseline = false;
    while (readable && lines_next(&lines) && lines.terminated) {
        struct span rest = lines.rest;
        if (!history->has_baseline && span_is(span_word(&rest), "baseline")) {
            history->has_baseline = true;
            take_old_totals(history, old_totals);
        }
        take_line(history, lines.rest, false);
    }
    if (!history->has_baseline)
        take_old_totals(history, old_totals);
    return readable;
}

/* Counts the new lines of `text` and keeps them for history_store(). Frees `text`. */
static void add_lines(struct history *history, struct buffer *text)
{
    struct span rest = buffer_span(text);
    for (struct span line; span_split(&rest, "\n", &line);) {
        if (take_line(history, line, true)) {
            buffer_add(&history->unstored, line);
            buffer_print(&history->unstored, "\n");
        }
    }
    buffer_free(text);
}

static void write_finish(struct buffer *out, const struct finish *finish)
{
    buffer_print(out, "%s", finish->category->key);
    pairs_write(out, finish_fields, finish);
    buffer_print(out, "\n");
}

void history_add(struct history *history, const struct finish *finish)
{
    struct buffer line = {0};
    write_finish(&line, finish);
    add_lines(history, &line);
}

void history_add_cleared(struct history *history, const struct category *category, int stars)
{
    struct buffer line = {0};
    buffer_print(&line, "cleared %s %d\n", category->key, stars);
    add_lines(history, &line);
}

/* Adds to `baseline` the lines that an older version's results make, if the file has none yet. */
static bool read_afresh(struct history *history, struct buffer *baseline, struct fault *fault)
{
    const struct path file = file_of(history);
    struct buffer text = {0};
    struct buffer unstored = history->unstored;
    history->unstored = (struct buffer){0};
    history->count = 0;
    memset(history->tallies, 0, sizeof history->tallies);
    const bool has_totals =
        old_read_results(history->folder.text, baseline, &history->damaged_line, fault);
    const bool whole = (disk_read(file.text, HISTORY_MAX_BYTES, &text) || !disk_has(file.text) ||
                        fault_at(fault, 0, "%s", strerror(errno))) &&
                       history_parse(history, buffer_span(&text), buffer_span(baseline), fault) &&
                       (has_totals || history->has_baseline);
    if (history->has_baseline) {
        buffer_free(baseline);
        history->damaged_line = 0;
    }
    history->file_size = history->finished_size = text.length;
    while (history->finished_size > 0 && text.text[history->finished_size - 1] != '\n' &&
           text.text[history->finished_size - 1] != '\r')
        history->finished_size--;
    add_lines(history, &unstored);
    buffer_free(&text);
    history->is_read = whole && baseline->length == 0;
    return whole;
}

static bool catch_up(struct history *history, struct buffer *baseline, struct fault *fault)
{
    return (history->is_read && disk_size(file_of(history).text) == history->file_size) ||
           read_afresh(history, baseline, fault);
}

bool history_read(struct history *history, struct fault *fault)
{
    struct buffer baseline = {0};
    const bool whole = catch_up(history, &baseline, fault);
    buffer_free(&baseline);
    return whole;
}

/*
 * Returns the lock for the caller to close, or -1. A file that is not understood gives -1, so that
 * nothing is added to it.
 */
static int lock_and_read(struct history *history, struct buffer *baseline)
{
    const int lock = disk_lock(file_of(history).text);
    if (lock < 0 || catch_up(history, baseline, NULL))
        return lock;
    close(lock);
    errno = EILSEQ;
    return -1;
}

/* Finishes a change to the file, and frees `text`. */
static bool unlock(struct history *history, int lock, struct buffer *text, bool changed)
{
    const int reason = errno;
    if (changed) {
        buffer_free(&history->unstored);
        history->file_size = history->finished_size = disk_size(file_of(history).text);
    }
    if (lock >= 0)
        close(lock);
    buffer_free(text);
    errno = reason;
    return changed;
}

bool history_store(struct history *history)
{
    const struct path file = file_of(history);
    struct buffer text = {0};
    const int lock = lock_and_read(history, &text);
    buffer_add(&text, buffer_span(&history->unstored));
    /* An unfinished last line is cut off, or the next newline would make it look whole. */
    const bool is_ready = lock >= 0 && (history->finished_size == history->file_size ||
                                        truncate(file.text, (off_t)history->finished_size) == 0);
    return unlock(history, lock, &text,
                  is_ready && disk_append_synced(file.text, buffer_span(&text)));
}

const struct finish *history_of_deal(const struct history *history, const struct category *category,
                                     uint64_t seed)
{
    for (int i = 0; i < history->count; i++) {
        const struct finish *finish = &history->finishes[i];
        if (finish->category == category && finish->seed == seed && finish->origin != ORIGIN_FILE)
            return finish;
    }
    return NULL;
}

static bool is_in_baseline(const struct tally *tally, uint64_t day)
{
    /* The limit keeps a damaged streak from being walked for ever. */
    enum { MOST_DAYS = 100 * 366 };
    return day <= tally->ended_day && tally->ended_day - day < tally->streak &&
           tally->ended_day - day < MOST_DAYS;
}

bool history_has_won_day(const struct history *history, enum daily daily, uint64_t day)
{
    const struct finish *finish = history_of_day(history, daily, day);
    return is_in_baseline(history_tally(history, category_of_daily(daily)), day) ||
           (finish && finish->won && finish_is_clean(finish));
}

static uint64_t days_won_up_to(const struct history *history, enum daily daily, uint64_t day)
{
    uint64_t days = 0;
    while (days <= day && history_has_won_day(history, daily, day - days))
        days++;
    return days;
}

uint64_t history_streak(const struct history *history, const struct category *category,
                        uint64_t today)
{
    const struct tally *tally = history_tally(history, category);
    if (!deal_modes[category->mode].is_dated)
        return tally->streak;
    const bool has_ended =
        tally->ended_day == today || history_of_day(history, category_daily(category), today);
    return days_won_up_to(history, category_daily(category), has_ended ? today : today - 1);
}

uint64_t history_longest_streak(const struct history *history, const struct category *category)
{
    uint64_t longest = history_tally(history, category)->longest;
    for (int i = 0; deal_modes[category->mode].is_dated && i < history->count; i++) {
        const struct finish *finish = &history->finishes[i];
        if (finish->category != category ||
            history_has_won_day(history, category_daily(category), finish->seed + 1))
            continue;
        const uint64_t days = days_won_up_to(history, category_daily(category), finish->seed);
        longest = days > longest ? days : longest;
    }
    return longest;
}

bool history_has_found(const struct history *history, uint32_t face)
{
    for (int i = 0; i < history->count; i++)
        if (history->finishes[i].found == face)
            return true;
    FOR_EACH_STOP (stop)
        if (stop->puzzle->face == face && history_tally(history, stop)->stars > 0)
            return true;
    return false;
}

static void write_baseline(struct buffer *out, const struct history *history,
                           const struct category *category)
{
    struct tally tally = *history_tally(history, category);
    if (deal_modes[category->mode].is_dated) {
        for (const struct finish *day = history->finishes; day < history->finishes + history->count;
             day++)
            if (day->category == category && day->seed > tally.ended_day &&
                history_has_won_day(history, category_daily(category), day->seed))
                tally.ended_day = day->seed;
        tally.streak = days_won_up_to(history, category_daily(category), tally.ended_day);
        tally.longest = history_longest_streak(history, category);
    }
    buffer_print(out, "baseline %s", category->key);
    pairs_write(out, tally_fields, &tally);
    buffer_print(out, "\n");
}

bool history_trim(struct history *history, int most,
                  bool (*is_wanted)(const struct finish *finish, const void *context),
                  const void *context)
{
    const struct path file = file_of(history);
    struct buffer text = {0};
    const int lock = lock_and_read(history, &text);
    int dailies = 0;
    for (int i = 0; i < history->count; i++)
        dailies += deal_modes[history->finishes[i].category->mode].is_dated;
    /* A tenth of the lines go at a time, so that trimming is rare. Dailies may fill half. */
    const int excess = history->count - most + most / 10;
    int dailies_to_drop = clamp(dailies - most / 2, 0, excess);
    int others_to_drop = excess - dailies_to_drop;

    text.length = 0;
    for (int i = 0; i < history->count; i++) {
        const struct finish *finish = &history->finishes[i];
        int *to_drop =
            deal_modes[finish->category->mode].is_dated ? &dailies_to_drop : &others_to_drop;
        if (*to_drop <= 0 || finish->found || is_wanted(finish, context))
            write_finish(&text, finish);
        else
            --*to_drop;
    }
    FOR_EACH_CATEGORY (category)
        write_baseline(&text, history, category);
    history->is_read = false;
    return unlock(history, lock, &text,
                  lock >= 0 && disk_replace(file.text, buffer_span(&text), DISK_SYNCED));
}
