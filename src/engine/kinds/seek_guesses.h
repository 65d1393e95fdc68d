/*
 * This module finds which turns in a game of Seek followed from what the player could see, and
 * which were guesses.
 */
#ifndef ENGINE_KINDS_SEEK_GUESSES_H
#define ENGINE_KINDS_SEEK_GUESSES_H

#include "engine/game.h"
#include "engine/seek/solving/judge.h"

/* `moves` lists the turns in effect that were not proved, as indexes into the game's history. */
struct seek_guesses {
    int *moves; /* The caller frees this array. */
    int count;
    int first_tile; /* This tile was the first certain guess. It is NO_TILE if there was none. */
};

/* The opening turn counts as a guess only if it lost. */
struct seek_guesses seek_find_guesses(const struct game *game);
int seek_first_guess(const struct game *game);

/* A recalled guess holds the judgement of one turn, and the game as it stood just before. */
struct seek_guess {
    struct game *before;
    struct seek_sight sight;
    struct seek_judgement judgement;
};

/*
 * Fills in `guess` for the turn at index `move` of the history. Release it with seek_guess_free(),
 * which also accepts a zeroed guess.
 */
void seek_recall_guess(const struct game *game, int move, struct seek_guess *guess);
void seek_guess_free(struct seek_guess *guess);

/*
 * Judges a move before it is made. A move that the rules will refuse counts as proved. The caller
 * frees the judgement's chain.
 */
struct seek_judgement seek_judge_move(const struct game *game, struct move move,
                                      struct seek_sight *sight);

/* Returns false for a turn or a new flag that does not follow from the numbers in sight. */
bool seek_move_is_proved(const struct game *game, struct move move);

#endif
