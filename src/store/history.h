/*
 * The history holds a player's results, in a file with a line for each finished game. Counts, best
 * times and streaks are derived from it. A baseline is a line of totals that stands for the games
 * that have no line, because they were trimmed or were played by an earlier version.
 */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "store/disk.h"
#include "store/tally.h"

/*
 * A history begins zeroed, with only `folder` set. An added result counts at once, but reaches the
 * file only through history_store().
 */
struct history {
    struct path folder;
    struct finish *finishes; /* The oldest comes first. */
    int count;
    size_t capacity;
    struct tally tallies[MOST_CATEGORIES];

    struct buffer unstored; /* These lines are not in the file yet. */
    size_t file_size;       /* The file had this size when it was last read or written. */
    size_t finished_size;   /* This size leaves out a last line that has no ending. */
    bool is_read, has_baseline;
    int damaged_line; /* Unless it is 0, this line of an older version's totals is damaged. */
};

void history_free(struct history *history);

/* Skips lines that make no sense or are unfinished. Fails only on the encoding of `text`. */
bool history_parse(struct history *history, struct span text, struct span old_totals,
                   struct fault *fault);

/* Reads the file if it is unread or another process has changed it. The fault is translatable. */
bool history_read(struct history *history, struct fault *fault);

/* Writes the lines that the file lacks. Fails rather than wait for a lock. */
bool history_store(struct history *history);

/*
 * Drops old lines to leave fewer than `most`. It spares the games that added a face to the album,
 * and those for which `is_wanted` returns true.
 */
bool history_trim(struct history *history, int most,
                  bool (*is_wanted)(const struct finish *finish, const void *context),
                  const void *context);

/* Returns NULL if the game with this id has no line. */
const struct finish *history_find(const struct history *history, uint64_t id);

/* Returns whether this game, or another first try at its deal, has been counted. */
bool history_has(const struct history *history, const struct finish *finish);

void history_add(struct history *history, const struct finish *finish);
void history_add_cleared(struct history *history, const struct category *category, int stars);

static inline const struct tally *history_tally(const struct history *history,
                                                const struct category *category)
{
    return &history->tallies[category_number(category)];
}

/* Returns the first ending of the deal, whenever it was played, or NULL if it has no line. */
const struct finish *history_of_deal(const struct history *history, const struct category *category,
                                     uint64_t seed);

static inline const struct finish *history_of_day(const struct history *history, enum daily daily,
                                                  uint64_t day)
{
    return history_of_deal(history, category_of_daily(daily), day);
}

/*
 * Returns whether the day's daily was won at the first try with no help. The days of a baseline's
 * streak count as won.
 */
bool history_has_won_day(const struct history *history, enum daily daily, uint64_t day);

/* A daily's streak counts days, in whatever order they ended, and lapses if a day passes unwon. */
uint64_t history_streak(const struct history *history, const struct category *category,
                        uint64_t today);
uint64_t history_longest_streak(const struct history *history, const struct category *category);

/* Returns whether a win on any board, or in the operator's own puzzle, has found this face. */
bool history_has_found(const struct history *history, uint32_t face);

#endif
