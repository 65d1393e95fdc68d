/*
 * These are the rules of a game of Seek in play: turning, flagging, winning and taking moves back.
 * A *chord* turns all the hidden tiles of a clue that has as many flags as its value.
 */
#ifndef ENGINE_SEEK_RULES_RULES_H
#define ENGINE_SEEK_RULES_RULES_H

#include "engine/outcome.h"
#include "engine/seek/rules/board.h"
#include "engine/seek/rules/flood.h"
#include "engine/seek/rules/sight.h"

enum seek_mark { SEEK_HIDDEN, SEEK_FLAGGED, SEEK_TURNED };

/* A change records a tile that a move flagged, unflagged or turned, other than by a flood. */
struct seek_change {
    int16_t tile;
    uint8_t was; /* The tile had this enum seek_mark before the move. */
    bool begins_move;
};

/* A flooded row records the tiles that a move's flood turned in row `y`. */
struct seek_flooded_row {
    struct seek_row tiles;
    int y, count;
    size_t move; /* A move is identified by the index of its first change. */
};

/* Read the fields freely; change them only through the functions below. */
struct seek {
    struct seek_board board;
    struct seek_range told;
    bool placed;        /* The operators are not placed while the board waits for the first turn. */
    bool keeps_secrets; /* A loss shows only the operator who was turned. */
    enum state state;
    int operators, gaps;
    int turned; /* Gaps count as turned from the start. */
    int flags, right_flags, operators_turned;
    /* Each mark is an enum seek_mark. The array is padded because floods write 8 at a time. */
    uint8_t marks[SEEK_MAX_TILES + 8];
    uint8_t numbers[SEEK_MAX_TILES];
    struct seek_change *changes;
    size_t change_count, change_capacity;
    struct seek_row hidden[SEEK_MAX_SIDE]; /* A tile's bit is set while its mark is SEEK_HIDDEN. */
    struct seek_row blanks[SEEK_MAX_SIDE];
    struct seek_flooded_row *flooded;
    size_t flooded_count, flooded_capacity;
};

/* Begins a game with no operators placed. Flags work already. Release with seek_free(). */
void seek_init(struct seek *seek, struct seek_grid grid, struct seek_range told);
void seek_free(struct seek *seek);

/* Hides the operators as on `board`, which is copied. Call it once, before any tile is turned. */
void seek_place(struct seek *seek, const struct seek_board *board);

/*
 * Turns `target` if it is a hidden tile, or chords it if it is a clue (see sums.h). The operators
 * must have been placed.
 */
enum refusal seek_turn(struct seek *seek, int target);

/* Lists the tiles that seek_turn() would turn before any flood. Returns 0 if it would refuse. */
int seek_tiles_to_turn(const struct seek *seek, int target, int tiles[SEEK_MAX_TILES]);

/* Each returns how many of the tile's neighbours, or of the sum's tiles, have `mark`. */
int seek_count_around(const struct seek *seek, int tile, enum seek_mark mark);
int seek_count_in_sum(const struct seek *seek, int sum, enum seek_mark mark);

/* Puts a flag on a hidden tile, or takes it off. */
enum refusal seek_flag(struct seek *seek, int tile);

/* Takes back the last accepted move, which must exist. */
void seek_undo(struct seek *seek);

/* Fills `sight` with what the player sees or, after a loss, saw just before the losing move. */
void seek_look(const struct seek *seek, struct seek_sight *sight);

/* A side is what a tile shows to the player. */
enum seek_side {
    SIDE_HIDDEN,
    SIDE_FLAG,
    SIDE_WRONG_FLAG,
    SIDE_NUMBER,
    SIDE_SHY,
    SIDE_GAP,
    SIDE_OPERATOR,
    SIDE_FOUND, /* The tile's operator was flagged, or the game is won. */
    SIDE_FATAL,
};

/* Returns what the tile shows. Until the game ends, that gives away nothing hidden. */
enum seek_side seek_side_of(const struct seek *seek, int tile);

/* Returns the tile of the operator who was turned, or NO_TILE if the game is not lost. */
int seek_fatal_tile(const struct seek *seek);

/* Returns the 3BV solved so far (see board.h). An opening counts once all its blanks are turned. */
int seek_solved_clicks(const struct seek *seek);

#endif
