/* Which turns in a game of Seek followed from what the player could see, and which were guesses. */
#ifndef ENGINE_KINDS_SEEK_GUESSES_H
#define ENGINE_KINDS_SEEK_GUESSES_H

#include "engine/game.h"
#include "engine/seek/solving/judge.h"

/* The turns in effect that were not proved, as indexes into the game's history. */
struct seek_guesses {
    int *moves; /* The caller frees these. */
    int count;
    int first_tile; /* The first that certainly had no proof, or NO_TILE. */
};

/* The opening turn counts as a guess only if it lost. */
struct seek_guesses seek_find_guesses(const struct game *game);
int seek_first_guess(const struct game *game);

/* One of those turns, with the game as it stood just before. */
struct seek_guess {
    struct game *before;
    struct seek_sight sight;
    struct seek_judgement judgement;
};

/* Release it with seek_guess_free(), which also takes one that is all zeros. */
void seek_recall_guess(const struct game *game, int move, struct seek_guess *guess);
void seek_guess_free(struct seek_guess *guess);

/*
 * Judges a move before it is made. One that the rules will refuse counts as proved. The caller
 * frees the judgement's chain.
 */
struct seek_judgement seek_judge_move(const struct game *game, struct move move,
                                      struct seek_sight *sight);

/* False for a turn or a new flag that does not follow from the numbers in sight. */
bool seek_move_is_proved(const struct game *game, struct move move);

#endif
