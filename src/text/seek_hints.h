/* Seek's hints, proofs and judgements as sentences, translated. */
#ifndef TEXT_SEEK_HINTS_H
#define TEXT_SEEK_HINTS_H

#include "engine/seek/judge.h"
#include "text/text.h"

/* Where to look, and then the tile and the reason. */
struct phrase say_seek_nudge(const struct seek_sight *sight, const struct seek_hint *hint);
struct phrase say_seek_hint(const struct seek_sight *sight, const struct seek_hint *hint);

struct phrase say_seek_step(const struct seek_sight *sight, const struct seek_proof_step *step);

/* A whole hint: a sentence for each step of the chain in turn. The last is say_seek_hint()'s. */
int seek_advice_sentences(const struct seek_advice *advice);
struct phrase say_seek_advice(const struct seek_advice *advice, int sentence);

/* A turn that was not proved, in retrospect. The steps of the judgement's chain may follow. */
struct phrase say_seek_guess(const struct seek_sight *sight,
                             const struct seek_judgement *judgement);

/* Opens a review. */
struct phrase say_seek_guess_count(int count);

/* Why a turn or a flag should not be made yet, for a lesson. */
struct phrase say_seek_objection(const struct seek_sight *sight,
                                 const struct seek_judgement *judgement);

#endif
