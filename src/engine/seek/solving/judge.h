/* Judges whether a move followed from what the player could see, for reviews and lessons. */
#ifndef ENGINE_SEEK_SOLVING_JUDGE_H
#define ENGINE_SEEK_SOLVING_JUDGE_H

#include "engine/seek/solving/chain.h"

/* Rulings run from best to worst. A chord is judged by the worst of its tiles. */
enum seek_ruling {
    SEEK_MOVE_PROVED,
    SEEK_MOVE_OPENING,  /* No clue was in sight yet. */
    SEEK_MOVE_TOO_HARD, /* The budget ran out before a proof was found. */
    SEEK_MOVE_GUESS,    /* The move could be proved neither right nor wrong. */
    SEEK_MOVE_MISTAKE,  /* The move could be proved wrong. */
};

struct seek_judgement {
    enum seek_ruling ruling;
    int tile;      /* The ruling is about this tile, which is NO_TILE if the move was proved. */
    double chance; /* After a guess, `tile` had this chance of hiding an operator. */
    /* This tile was provably safe. It is NO_TILE if none was, or if the move was proved. */
    int safe_tile;
    /* The chain proves `tile` after a mistake, and otherwise `safe_tile` if there is one. */
    struct seek_chain chain;
};

/*
 * Both functions take the sight from before the move, and accept any proof, even one that uses the
 * total. `tiles` come from seek_tiles_to_turn(), and `tile` is about to get a flag. Release the
 * judgement's chain with seek_chain_free().
 */
struct seek_judgement seek_judge_turn(const struct seek_sight *sight, struct seek_tile_list tiles);
struct seek_judgement seek_judge_flag(const struct seek_sight *sight, int tile);

#endif
