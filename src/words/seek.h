/* These translated phrases describe a game of Seek, and explain its hints. */
#ifndef WORDS_SEEK_H
#define WORDS_SEEK_H

#include "engine/seek/solving/judge.h"
#include "text/text.h"
#include "words/game_words.h"

extern const struct game_words seek_words;

/* Gives the number of operators as the player knows it: "10", or "a secret, 12-18". */
struct phrase say_operators(struct seek_range told);

const char *say_logic(enum seek_logic logic);

/* Names a counted row, column or patch, as in "row 3" or "patch P". */
struct phrase say_sum(const struct seek_sum *sum);
/* Says how many operators and flags a counted row, column or patch holds. */
struct phrase say_sum_state(const struct seek *seek, int index);

/*
 * A sentence names at most this many clues. If there are more it says "these clues", and the caller
 * shows which: the screen lights them, and plain mode lists their places.
 */
enum { SEEK_MOST_LISTED = 8 };

/* Names the place of a tile or any other clue, as in "b2" or "row 3". */
struct phrase say_seek_place(const struct seek_sight *sight, int clue);

/* Returns false for a step that only proves flags which the player has already placed. */
bool seek_step_is_news(const struct seek *seek, const struct seek_proof_step *step);

/*
 * A nudge is a first hint, which only says where to look. Returns the clues that it points to,
 * which are those of the first step that is news.
 */
struct seek_tile_list seek_nudge_clues(const struct seek *seek, const struct seek_chain *chain);
struct phrase say_seek_nudge(const struct seek *seek, const struct seek_advice *advice);

/*
 * Explains a step of a proof. `tinted` describes the tiles that the step's numbers share, as in
 * "the blue tiles". If it is NULL, the tiles are listed by name.
 */
struct phrase say_seek_step(const struct seek_sight *sight, const struct seek_proof_step *step,
                            const char *tinted);

/* Returns a step of a hint's chain, with the last step cut down to prove only the hint's tile. */
struct seek_proof_step seek_step_as_told(const struct seek_advice *advice, int index);

/* Explains the step at `index` of a hint's chain, or says why the hint has no proof. */
struct phrase say_seek_advice(const struct seek_advice *advice, int index, const char *tinted);

/* Describes a past turn that was not proved. The caller may add the judgement's chain of steps. */
struct phrase say_seek_guess(const struct seek_sight *sight,
                             const struct seek_judgement *judgement);

/* Says how many turns were guesses, as the first line of a review. */
struct phrase say_seek_guess_count(int count);

/* Says why a lesson does not allow a turn or a flag yet. */
struct phrase say_seek_objection(const struct game *game, struct move move);

#endif
