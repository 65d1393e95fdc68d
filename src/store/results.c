#include "store/results.h"

#include "engine/day.h"
#include "store/pairs.h"

enum { RESULTS_VERSION = 1, FIELD_COUNT = 11 };

static const char *const field_names[FIELD_COUNT] = {
    "played",    "won",     "streak",  "longest",   "best-ms",  "apart-played",
    "apart-won", "cleared", "last-id", "begun-day", "ended-day"};
static const struct pair_names fields = {field_names, FIELD_COUNT};

static uint64_t *field(struct counts *counts, int index)
{
    uint64_t *const all[FIELD_COUNT] = {
        &counts->played,  &counts->won,          &counts->streak,    &counts->longest,
        &counts->best_ms, &counts->apart_played, &counts->apart_won, &counts->cleared,
        &counts->last_id, &counts->begun_day,    &counts->ended_day};
    return all[index];
}

enum results_part results_part_of(enum category category)
{
    return category_logic(category) == 0 ? RESULTS_FIRST : RESULTS_MORE;
}

/* What a text holds that this version has no use for. */
struct unknown {
    int version;
    struct buffer counts[CATEGORY_COUNT];
    struct buffer lines;
};

static void unknown_free(struct unknown *unknown)
{
    for (int category = 0; category < CATEGORY_COUNT; category++)
        buffer_free(&unknown->counts[category]);
    buffer_free(&unknown->lines);
}

/* Every heading is printable, and joins its words with a hyphen or has a number after it. */
static bool could_be_heading(struct span line)
{
    struct span rest = line;
    struct span heading = span_word(&rest);
    struct span before;
    uint64_t number;
    for (size_t i = 0; i < heading.length; i++)
        if (heading.start[i] < '!' || heading.start[i] > '~')
            return false;
    if (span_split(&heading, "-", &before))
        return true;
    while (rest.length > 0)
        if (span_u64(span_word(&rest), &number))
            return true;
    return false;
}

static bool parse_counts(const struct lines *lines, enum results_part part, struct results *results,
                         struct unknown *unknown, struct fault *fault)
{
    struct span rest = lines->rest;
    const struct span key = span_word(&rest);
    enum category category;
    if (!category_parse(key, &category) || results_part_of(category) != part) {
        if (!could_be_heading(lines->rest))
            return fault_at(fault, lines->number, "unknown heading '%s'", span_quote(key).text);
        buffer_add(&unknown->lines, lines->rest);
        buffer_add(&unknown->lines, span_of("\n"));
        return true;
    }
    uint64_t values[FIELD_COUNT];
    const char *lacking = pairs_read(rest, fields, values, &unknown->counts[category]);
    for (int index = 0; index < FIELD_COUNT; index++)
        *field(&results->counts[category], index) = values[index];
    return !lacking || fault_at(fault, lines->number, "expected a number after '%s'", lacking);
}

static bool parse(struct span text, enum results_part part, struct results *results,
                  struct unknown *unknown, struct fault *fault)
{
    for (int category = 0; category < CATEGORY_COUNT; category++)
        if (results_part_of((enum category)category) == part)
            results->counts[category] = (struct counts){0};
    *unknown = (struct unknown){.version = RESULTS_VERSION};
    struct lines lines;
    if (!lines_open(&lines, text, fault))
        return false;
    if (!lines_next(&lines))
        return true;
    bool whole = (span_is(span_word(&lines.rest), "peekabaa-results") &&
                  span_int(lines.rest, 1, INT32_MAX, &unknown->version)) ||
                 fault_at(fault, lines.number, "expected 'peekabaa-results 1'");
    while (lines_next(&lines)) {
        struct fault later;
        whole &= parse_counts(&lines, part, results, unknown, whole ? fault : &later);
    }
    return whole && (text.length <= RESULTS_MAX_BYTES ||
                     fault_at(fault, lines.number, "the file is too long"));
}

bool results_parse(struct span text, enum results_part part, struct results *results,
                   struct fault *fault)
{
    struct unknown unknown;
    const bool whole = parse(text, part, results, &unknown, fault);
    unknown_free(&unknown);
    return whole;
}

static void copy_comments(struct buffer *out, struct span text)
{
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && text.start[end] != '\n' && text.start[end] != '\r')
            end++;
        if (text.start[start] == '#') {
            buffer_add(out, (struct span){text.start + start, end - start});
            buffer_add(out, span_of("\n"));
        }
    }
}

void results_write(struct buffer *out, struct span old, enum results_part part,
                   const struct results *results)
{
    struct unknown unknown;
    struct results outdated;
    struct fault fault;
    /* A file that is too long would stay so. The copy that is kept of it has the rest. */
    if (old.length > RESULTS_MAX_BYTES)
        old = span_of("");
    parse(old, part, &outdated, &unknown, &fault);
    buffer_print(out, "peekabaa-results %d\n", unknown.version);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        if (results_part_of((enum category)category) != part)
            continue;
        struct counts counts = results->counts[category];
        uint64_t values[FIELD_COUNT];
        for (int index = 0; index < FIELD_COUNT; index++)
            values[index] = *field(&counts, index);
        buffer_print(out, "%s", category_key((enum category)category));
        pairs_write(out, fields, values);
        buffer_add(out, buffer_span(&unknown.counts[category]));
        buffer_print(out, "\n");
    }
    buffer_add(out, buffer_span(&unknown.lines));
    copy_comments(out, old);
    unknown_free(&unknown);
}

bool results_is_clean(const struct game *game)
{
    return !game->assisted && game->setup.deal.origin == ORIGIN_FRESH;
}

static void extend_streak(struct counts *counts, bool won)
{
    counts->streak = won ? counts->streak + 1 : 0;
    if (counts->streak > counts->longest)
        counts->longest = counts->streak;
}

/* Each day's first ending decides, so a streak always runs up to `ended_day`. */
static void end_day(struct counts *counts, const struct finish *finish)
{
    const uint64_t day = finish->seed;
    const bool is_days_own = finish->origin == ORIGIN_FRESH ||
                             (finish->origin == ORIGIN_RETRY && day == counts->begun_day);
    /* A day that has not come yet was ended under a wrong clock, and holds nothing up. */
    const bool is_overtaken =
        day <= counts->ended_day && counts->ended_day <= finish->ended_at / SECONDS_A_DAY;
    if (!is_days_own || is_overtaken)
        return;
    if (day != counts->ended_day + 1)
        counts->streak = 0;
    extend_streak(counts, finish->won && finish_is_clean(finish));
    counts->ended_day = day;
}

/* 0 if it can set no record. */
static uint64_t record_ms(const struct finish *finish)
{
    if (!finish->won || !finish_is_clean(finish) || !category_is_timed(finish->category))
        return 0;
    return finish->time_ms > 0 ? finish->time_ms : 1;
}

void results_count(struct results *results, const struct finish *finish)
{
    struct counts *counts = &results->counts[finish->category];
    if (counts->last_id == finish->id)
        return;
    counts->last_id = finish->id;
    const bool clean = finish_is_clean(finish);
    *(clean ? &counts->played : &counts->apart_played) += 1;
    *(clean ? &counts->won : &counts->apart_won) += finish->won;
    if (category_is_daily(finish->category))
        end_day(counts, finish);
    else if (clean)
        extend_streak(counts, finish->won);
    if (record_ms(finish) != 0 && (counts->best_ms == 0 || record_ms(finish) < counts->best_ms))
        counts->best_ms = record_ms(finish);
}

bool results_is_best(const struct results *results, const struct finish *finish)
{
    return record_ms(finish) != 0 && record_ms(finish) == results->counts[finish->category].best_ms;
}

uint64_t results_streak(const struct results *results, enum category category, uint64_t today)
{
    const struct counts *counts = &results->counts[category];
    return category_is_daily(category) && counts->ended_day + 1 < today ? 0 : counts->streak;
}

int results_preset_reached(const struct results *results, enum game_kind kind)
{
    const int last = deal_preset_count(kind) - 1;
    int cleared = last;
    while (cleared >= 0 && !results->counts[category_of_preset(kind, cleared)].cleared)
        cleared--;
    return smaller(cleared + 1, last);
}

bool results_has_played(const struct results *results, enum game_kind kind)
{
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        const struct counts *counts = &results->counts[category];
        if (category_game((enum category)category) == kind &&
            (counts->played || counts->apart_played))
            return true;
    }
    return false;
}
