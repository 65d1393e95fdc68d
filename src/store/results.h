/* A player's counts, streaks and best times, and the text of the files that keep them. */
#ifndef STORE_RESULTS_H
#define STORE_RESULTS_H

#include "store/history.h"

enum { RESULTS_MAX_BYTES = 1 << 16 };

struct counts {
    uint64_t played, won, streak, longest;
    uint64_t best_ms;                 /* 0 for none */
    uint64_t apart_played, apart_won; /* assisted games, retries, and boards from a seed or file */
    uint64_t cleared;                 /* 1 once any win has come, even after a revive */
    uint64_t last_id;                 /* of the game counted last, so that none counts twice */
    uint64_t begun_day, ended_day;    /* of the last daily that was opened, and that was finished */
};

struct results {
    struct counts counts[CATEGORY_COUNT];
};

/* Version 1.0 takes a heading that it does not know for damage, so those have a second file. */
enum results_part { RESULTS_FIRST, RESULTS_MORE };
enum { RESULTS_PARTS = RESULTS_MORE + 1 };

enum results_part results_part_of(enum category category);

/*
 * Makes that part of `results` what the text says, reading all that it can. Fails, naming the
 * first, if a line is damaged. Headings and counts that it merely does not know are no damage.
 */
bool results_parse(struct span text, enum results_part part, struct results *results,
                   struct fault *fault);

/* The text to replace `old` with. It keeps whatever a later version may have written there. */
void results_write(struct buffer *out, struct span old, enum results_part part,
                   const struct results *results);

/* Whether the game's first ending counts towards streaks, best times and leaderboards. */
bool results_is_clean(const struct game *game);

/* The game that was counted last is not counted again. */
void results_count(struct results *results, const struct finish *finish);

/* Whether the game is clean and won, in just the best time of its category. */
bool results_is_best(const struct results *results, const struct finish *finish);

/* A daily's streak is of days, and lapses when one goes by unwon. */
uint64_t results_streak(const struct results *results, enum category category, uint64_t today);

/* The level after the highest one cleared, as a preset. */
int results_preset_reached(const struct results *results, enum game_kind kind);

bool results_has_played(const struct results *results, enum game_kind kind);

#endif
