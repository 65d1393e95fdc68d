/* A player's counts, streaks and best times, and the text of the file that keeps them. */
#ifndef STORE_RESULTS_H
#define STORE_RESULTS_H

#include "engine/buffer.h"
#include "engine/category.h"
#include "engine/game.h"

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

/* Reads every line that it can. Fails, naming the first, if there was one that it could not. */
bool results_parse(struct span text, struct results *results, struct fault *fault);
void results_write(struct buffer *out, const struct results *results);

/* Whether the game's first ending counts towards streaks, best times and leaderboards. */
bool results_is_clean(const struct game *game);

/* By its own note, or by the results if the program died before it could write that. */
bool results_has_counted(const struct results *results, const struct game *game);

/* Counts a game that has just ended. Returns whether it set a best time. */
bool results_count(struct results *results, const struct game *game);

/* The level after the highest one cleared, as a preset. */
int results_preset_reached(const struct results *results, enum game_kind kind);

bool results_has_played(const struct results *results, enum game_kind kind);

#endif
