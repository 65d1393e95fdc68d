/* What is said of a game of Seek, translated. */
#ifndef WORDS_SEEK_H
#define WORDS_SEEK_H

#include "engine/seek/solving/judge.h"
#include "text/text.h"
#include "words/game_words.h"

extern const struct game_words seek_words;

/* What the player is told of the count: "10", or "a secret, 12-18". */
struct phrase say_operators(struct seek_range told);

const char *say_logic(enum seek_logic logic);

/* "row 3", "patch P"; and a sentence on how that count stands. */
struct phrase say_sum(const struct seek_sum *sum);
struct phrase say_sum_state(const struct seek *seek, int index);

/*
 * A sentence names no more clues than this. Of more it says "these clues", and the caller shows
 * which: the screen lights them, and plain mode lists their places.
 */
enum { SEEK_MOST_LISTED = 8 };

/* Of a tile or any clue: "b2", "row 3". */
struct phrase say_seek_place(const struct seek_sight *sight, int clue);

/* A step that only proves the player's own flags needs no telling. */
bool seek_step_is_news(const struct seek *seek, const struct seek_proof_step *step);

/* A nudge tells where to look: at the clues of the first step that is news. */
struct seek_tile_list seek_nudge_clues(const struct seek *seek, const struct seek_chain *chain);
struct phrase say_seek_nudge(const struct seek *seek, const struct seek_advice *advice);

/* `tinted` stands for the tiles that a step's numbers share, as in "the blue tiles". NULL names
 * them. */
struct phrase say_seek_step(const struct seek_sight *sight, const struct seek_proof_step *step,
                            const char *tinted);

/* A step of a hint's chain as it is put into words: the last one proves only the hint's tile. */
struct seek_proof_step seek_step_as_told(const struct seek_advice *advice, int index);

/* That step of a hint's chain; or if it has none, why. */
struct phrase say_seek_advice(const struct seek_advice *advice, int index, const char *tinted);

/* A turn that was not proved, in retrospect. The steps of the judgement's chain may follow. */
struct phrase say_seek_guess(const struct seek_sight *sight,
                             const struct seek_judgement *judgement);

/* Opens a review. */
struct phrase say_seek_guess_count(int count);

/* Why a turn or a flag should not be made yet, for a lesson. */
struct phrase say_seek_objection(const struct game *game, struct move move);

#endif
