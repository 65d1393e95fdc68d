/*
 * A player's results: one file, which only grows, with a line for each finished game. Counts, best
 * times and streaks are derived from it. A baseline stands for the games that have no line.
 */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "store/disk.h"
#include "store/tally.h"

/* Begin with only `folder` set. What is added shows at once, and waits for history_store(). */
struct history {
    struct path folder;
    struct finish *finishes; /* oldest first */
    int count;
    size_t capacity;
    struct tally tallies[MOST_CATEGORIES];

    struct buffer unstored; /* lines that the file lacks */
    size_t file_size;       /* when it was read */
    size_t finished_size;   /* without a last line that has no ending */
    bool is_read, has_baseline;
    int damaged_line; /* of an older version's totals, or 0 */
};

void history_free(struct history *history);

/* Passes over lines that make no sense or are unfinished. Fails only on the encoding of `text`. */
bool history_parse(struct history *history, struct span text, struct span old_totals,
                   struct fault *fault);

/* Catches up with the file, if another window has changed it. The fault is translatable. */
bool history_read(struct history *history, struct fault *fault);

/* Writes the lines that the file lacks. It waits for no lock. */
bool history_store(struct history *history);

/* Drops old lines to leave fewer than `most`. It spares the album and those that are wanted. */
bool history_trim(struct history *history, int most,
                  bool (*is_wanted)(const struct finish *finish, const void *context),
                  const void *context);

/* NULL if that game has no line. */
const struct finish *history_find(const struct history *history, uint64_t id);

/* Whether this game, or another first try at its deal, has been counted. */
bool history_has(const struct history *history, const struct finish *finish);

void history_add(struct history *history, const struct finish *finish);
void history_add_cleared(struct history *history, const struct category *category, int stars);

static inline const struct tally *history_tally(const struct history *history,
                                                const struct category *category)
{
    return &history->tallies[category_number(category)];
}

/* The first ending of that deal, whenever it was played. NULL if it has no line. */
const struct finish *history_of_deal(const struct history *history, const struct category *category,
                                     uint64_t seed);

static inline const struct finish *history_of_day(const struct history *history, enum daily daily,
                                                  uint64_t day)
{
    return history_of_deal(history, category_of_daily(daily), day);
}

/* At the first try, with no help. A baseline's streak proves that of its days too. */
bool history_has_won_day(const struct history *history, enum daily daily, uint64_t day);

/* A daily's streak is of days, in whatever order they ended, and lapses when one goes by unwon. */
uint64_t history_streak(const struct history *history, const struct category *category,
                        uint64_t today);
uint64_t history_longest_streak(const struct history *history, const struct category *category);

/* An operator, by a win on any board or in the puzzle that they hide in. */
bool history_has_found(const struct history *history, uint32_t face);

#endif
