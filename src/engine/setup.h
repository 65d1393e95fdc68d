/* How a game begins: what was asked for, and the board or pile that came of it. */
#ifndef ENGINE_SETUP_H
#define ENGINE_SETUP_H

#include "engine/seek/deal.h"
#include "engine/sheep/deal.h"

enum game_kind { GAME_SEEK, GAME_SHEEP };
enum { GAME_KINDS = 2 };

/* Only a fresh game can set a record: of the others, the player may have seen the board. */
enum origin { ORIGIN_FRESH, ORIGIN_SEED, ORIGIN_FILE, ORIGIN_RETRY };

extern const char *const game_kind_names[GAME_KINDS];

struct deal {
    enum game_kind kind;
    enum origin origin;
    bool seeded;   /* a file need not say where its board came from */
    uint64_t seed; /* for a daily, the number of days since 1970 */
    bool classic, daily;
    struct seek_grid grid;
    struct seek_range operators;
    int start; /* turned as the game begins, or NO_TILE */
    int level; /* 0 for a pile of no level */
};

struct setup {
    struct deal deal;
    bool dealt; /* false only for a Seek board that waits for its first turn */
    int first;  /* the turn that dealt such a board, or NO_TILE */
    union {
        struct seek_board board;
        struct {
            struct sheep_pile pile;
            struct sheep_line solution;
        };
    };
};

/* The default preset, or level 1, with seed 0. */
struct deal deal_default(enum game_kind kind);

/* NO_PRESET for a custom board, and for Sheep. */
int deal_preset(const struct deal *deal);

/* Fails only for Seek. A board that will wait for its first turn is tried out beforehand. */
enum seek_dealing setup_deal(struct setup *setup, const struct deal *deal);

/* Deals the board that was waiting. On failure it goes on waiting. */
enum seek_dealing setup_deal_from(struct setup *setup, int first);

/* The tile from which a Seek board is meant to be cleared, or NO_TILE. */
int setup_opening_tile(const struct setup *setup);

/* The same board again. A fair one begins with the tile that makes it fair. */
void setup_for_retry(struct setup *setup);

#endif
