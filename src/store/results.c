#include "store/results.h"

#include <inttypes.h>

enum { RESULTS_VERSION = 1, FIELD_COUNT = 11 };

static const char *const field_names[FIELD_COUNT] = {
    "played",    "won",     "streak",  "longest",   "best-ms",  "apart-played",
    "apart-won", "cleared", "last-id", "begun-day", "ended-day"};

static uint64_t *field(struct counts *counts, int index)
{
    uint64_t *const fields[FIELD_COUNT] = {
        &counts->played,  &counts->won,          &counts->streak,    &counts->longest,
        &counts->best_ms, &counts->apart_played, &counts->apart_won, &counts->cleared,
        &counts->last_id, &counts->begun_day,    &counts->ended_day};
    return fields[index];
}

static bool parse_counts(struct lines *lines, struct results *results, struct fault *fault)
{
    const struct span key = span_word(&lines->rest);
    int category = 0;
    while (category < CATEGORY_COUNT && !span_is(key, category_key((enum category)category)))
        category++;
    if (category == CATEGORY_COUNT)
        return fault_at(fault, lines->number, "unknown heading '%s'", span_quote(key).text);

    struct counts counts = {0};
    while (lines->rest.length > 0) {
        const struct span name = span_word(&lines->rest);
        const int index = span_find(name, field_names, FIELD_COUNT);
        if (index < 0 || !span_u64(span_word(&lines->rest), field(&counts, index)))
            return fault_at(fault, lines->number, "expected a count and its number at '%s'",
                            span_quote(name).text);
    }
    results->counts[category] = counts;
    return true;
}

bool results_parse(struct span text, struct results *results, struct fault *fault)
{
    *results = (struct results){0};
    struct lines lines;
    if (!lines_open(&lines, text, fault))
        return false;
    if (!lines_next(&lines))
        return true;
    int version;
    bool whole = (span_is(span_word(&lines.rest), "peekabaa-results") &&
                  span_int(lines.rest, 1, RESULTS_VERSION, &version)) ||
                 fault_at(fault, lines.number, "expected 'peekabaa-results 1'");
    while (lines_next(&lines)) {
        struct fault later;
        whole &= parse_counts(&lines, results, whole ? fault : &later);
    }
    return whole && (text.length <= RESULTS_MAX_BYTES ||
                     fault_at(fault, lines.number, "the file is too long"));
}

void results_write(struct buffer *out, const struct results *results)
{
    buffer_print(out, "peekabaa-results %d\n", RESULTS_VERSION);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        struct counts counts = results->counts[category];
        buffer_print(out, "%s", category_key((enum category)category));
        for (int index = 0; index < FIELD_COUNT; index++)
            if (*field(&counts, index) != 0)
                buffer_print(out, " %s %" PRIu64, field_names[index], *field(&counts, index));
        buffer_print(out, "\n");
    }
}

bool results_is_clean(const struct game *game)
{
    return !game->assisted && game->setup.deal.origin == ORIGIN_FRESH;
}

bool results_has_counted(const struct results *results, const struct game *game)
{
    return game->counted || results->counts[category_of(&game->setup.deal)].last_id == game->id;
}

static bool count_clean(struct counts *counts, const struct game *game)
{
    counts->played++;
    if (game->first_end != STATE_WON) {
        counts->streak = 0;
        return false;
    }
    counts->won++;
    if (++counts->streak > counts->longest)
        counts->longest = counts->streak;
    const uint64_t time_ms = game_time_ms(game) > 0 ? game_time_ms(game) : 1;
    if (!category_is_timed(category_of(&game->setup.deal)) ||
        (counts->best_ms != 0 && counts->best_ms <= time_ms))
        return false;
    counts->best_ms = time_ms;
    return true;
}

bool results_count(struct results *results, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    struct counts *counts = &results->counts[category_of(deal)];
    if (game_state(game) == STATE_WON && deal->origin != ORIGIN_FILE)
        counts->cleared = 1;
    if (results_has_counted(results, game))
        return false;
    counts->last_id = game->id;
    if (deal->daily && deal->seed == counts->begun_day)
        counts->ended_day = deal->seed;
    if (results_is_clean(game))
        return count_clean(counts, game);
    counts->apart_played++;
    counts->apart_won += game->first_end == STATE_WON;
    return false;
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
