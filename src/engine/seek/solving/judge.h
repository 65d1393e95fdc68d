/* Whether a move followed from what the player could see: for reviews and for lessons. */
#ifndef ENGINE_SEEK_SOLVING_JUDGE_H
#define ENGINE_SEEK_SOLVING_JUDGE_H

#include "engine/seek/solving/chain.h"

/* From best to worst. A chord is judged by the worst of its tiles. */
enum seek_ruling {
    SEEK_MOVE_PROVED,
    SEEK_MOVE_OPENING,  /* no number was in sight yet */
    SEEK_MOVE_TOO_HARD, /* no proof was found, but the budget ran out */
    SEEK_MOVE_GUESS,    /* neither it nor its opposite could be proved */
    SEEK_MOVE_MISTAKE,  /* its opposite could be proved */
};

struct seek_judgement {
    enum seek_ruling ruling;
    int tile;      /* the tile that the ruling is about, or NO_TILE if the move was proved */
    double chance; /* for a guess: that `tile` hid an operator */
    int safe_tile; /* unless the move was proved: one that could be proved safe, or NO_TILE */
    /* For a mistake, the proof of `tile`. Otherwise that of `safe_tile`, if there is one. */
    struct seek_chain chain;
};

/*
 * Both take the sight from before the move, and count any proof, even one from the told count.
 * `tiles` come from seek_tiles_to_turn(), and `tile` is about to get a flag. Release the
 * judgement's chain with seek_chain_free().
 */
struct seek_judgement seek_judge_turn(const struct seek_sight *sight, struct seek_tile_list tiles);
struct seek_judgement seek_judge_flag(const struct seek_sight *sight, int tile);

#endif
