/* A game of Seek in play: turning, flagging, winning and taking moves back. */
#ifndef ENGINE_SEEK_RULES_RULES_H
#define ENGINE_SEEK_RULES_RULES_H

#include "engine/outcome.h"
#include "engine/seek/rules/board.h"
#include "engine/seek/rules/flood.h"
#include "engine/seek/rules/sight.h"

enum seek_mark { SEEK_HIDDEN, SEEK_FLAGGED, SEEK_TURNED };

/* A tile that a move flagged, unflagged or turned, other than by a flood. */
struct seek_change {
    int16_t tile;
    uint8_t was; /* an enum seek_mark */
    bool begins_move;
};

/* The tiles that a move's flood turned in one row. */
struct seek_flooded_row {
    struct seek_row tiles;
    int y, count;
    size_t move; /* the index of the move's first change */
};

/* Read the fields freely; change them only through the functions below. */
struct seek {
    struct seek_board board;
    struct seek_range told;
    bool placed;        /* false while the board waits for the first turn */
    bool keeps_secrets; /* a loss shows only the operator who was turned */
    enum state state;
    int operators, gaps;
    int turned; /* the gaps count as turned from the first */
    int flags, right_flags, operators_turned;
    uint8_t marks[SEEK_MAX_TILES + 8]; /* each an enum seek_mark; floods write 8 at a time */
    uint8_t numbers[SEEK_MAX_TILES];
    struct seek_change *changes;
    size_t change_count, change_capacity;
    struct seek_row hidden[SEEK_MAX_SIDE]; /* the tiles marked SEEK_HIDDEN */
    struct seek_row blanks[SEEK_MAX_SIDE];
    struct seek_flooded_row *flooded;
    size_t flooded_count, flooded_capacity;
};

/* Begins with no operators placed. Flags work already. Release with seek_free(). */
void seek_init(struct seek *seek, struct seek_grid grid, struct seek_range told);
void seek_free(struct seek *seek);

/* Hides the operators, once, before any tile is turned. */
void seek_place(struct seek *seek, const struct seek_board *board);

/*
 * `target` is a hidden tile, or a clue whose flags meet it: a number or a count, as in sums.h. A
 * clue turns all of its hidden tiles. The operators must have been placed.
 */
enum refusal seek_turn(struct seek *seek, int target);

/* Lists the tiles that seek_turn() would turn before any flood. Returns 0 if it would refuse. */
int seek_tiles_to_turn(const struct seek *seek, int target, int tiles[SEEK_MAX_TILES]);

/* How many of the tile's neighbours, or of the sum's tiles, have that mark. */
int seek_count_around(const struct seek *seek, int tile, enum seek_mark mark);
int seek_count_in_sum(const struct seek *seek, int sum, enum seek_mark mark);

/* Puts a flag on a hidden tile, or takes it off. */
enum refusal seek_flag(struct seek *seek, int tile);

/* Takes back the last accepted move, which must exist. */
void seek_undo(struct seek *seek);

/* What the player sees. After a loss: what the player saw just before it. */
void seek_look(const struct seek *seek, struct seek_sight *sight);

/* What a tile shows. */
enum seek_side {
    SIDE_HIDDEN,
    SIDE_FLAG,
    SIDE_WRONG_FLAG,
    SIDE_NUMBER,
    SIDE_SHY,
    SIDE_GAP,
    SIDE_OPERATOR,
    SIDE_FOUND, /* an operator who was flagged, or any on a won board */
    SIDE_FATAL,
};

/* Until the game ends, this depends on nothing that the player cannot see. */
enum seek_side seek_side_of(const struct seek *seek, int tile);

/* The operator whose turning lost the game, or NO_TILE. */
int seek_fatal_tile(const struct seek *seek);

/* The 3BV solved so far. An opening counts once all its blanks are turned. */
int seek_solved_clicks(const struct seek *seek);

#endif
