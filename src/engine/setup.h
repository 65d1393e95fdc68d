/*
 * A deal describes the game that was asked for. A setup holds a deal together with the board or
 * pile that came of it, which is all that a game needs to begin.
 */
#ifndef ENGINE_SETUP_H
#define ENGINE_SETUP_H

#include "engine/mode.h"
#include "engine/outcome.h"
#include "engine/recipe.h"
#include "engine/seek/dealing/deal.h"
#include "engine/sheep/dealing/deal.h"

/* Each layer has a table of functions for every kind, and does not compile without one. */
enum game_kind { GAME_SEEK, GAME_SHEEP };
enum { GAME_KINDS = GAME_SHEEP + 1 };

static inline enum game_kind game_kind_after(enum game_kind kind)
{
    return (enum game_kind)((kind + 1) % GAME_KINDS);
}

/* Files and the command line use these names for the games. */
extern const char *const game_kind_names[GAME_KINDS];

/* Only a fresh game can set a record. With any other origin, the player may know the board. */
enum origin { ORIGIN_FRESH, ORIGIN_SEED, ORIGIN_FILE, ORIGIN_RETRY };

/* A title takes up to 40 columns, and a character up to four bytes. */
enum { TITLE_MOST_COLUMNS = 40, TITLE_MOST_BYTES = 4 * TITLE_MOST_COLUMNS };

/* A puzzle of the journey has a number, a dealt puzzle has a grade, and any other has neither. */
struct deal {
    enum game_kind kind;
    enum origin origin;
    bool seeded;   /* The seed is known. A file need not say where its board came from. */
    uint64_t seed; /* A daily's seed is the number of days since 1970. */
    enum deal_mode mode;
    int journey_number; /* Each game numbers its journey puzzles from 1. Other deals have 0. */
    struct recipe recipe;
    char title[TITLE_MOST_BYTES + 1]; /* The title is empty unless a file gave one. */
    union {
        struct seek_request seek;
        struct sheep_request sheep;
    };
};

struct setup {
    struct deal deal;
    bool dealt; /* `dealt` is false while the deal waits for the first move. */
    union {
        struct seek_setup seek;
        struct sheep_setup sheep;
    };
};

static inline bool deal_is_puzzle(const struct deal *deal)
{
    return deal_modes[deal->mode].is_puzzle;
}

/* A target is what a move is aimed at: a tile or a card, counted from 0. */
enum { NO_TARGET = -1 };

/* A preset is one of a game's standard deals, counted from 0: a size of Seek, a level of Sheep. */
struct deal deal_of_preset(enum game_kind kind, int preset);
struct deal deal_default(enum game_kind kind);
struct deal deal_of_recipe(enum game_kind kind, struct recipe recipe);
struct deal deal_of_journey(enum game_kind kind, int number);
int deal_preset_count(enum game_kind kind);

/* Returns NO_PRESET for a custom deal or a puzzle. A classic deal can have a preset. */
int deal_preset(const struct deal *deal);

/* Returns whether the game's presets are levels, to be cleared one after another. */
bool deal_has_levels(enum game_kind kind);

/* Returns whether dealing would take long enough for a player to notice. */
bool deal_is_slow(const struct deal *deal);

/* Returns the deal with any choice made that would otherwise wait for the first move. */
struct deal deal_completed(struct deal deal);

/* Returns a fresh, undated deal with the options of `deal`. A puzzle must have a grade. */
struct deal deal_another(const struct deal *deal);

/* Returns the ideas that the setup's board or pile has. */
unsigned setup_ideas(const struct setup *setup);

/* Returns the ideas that a puzzle of this game can have. */
unsigned deal_possible_ideas(enum game_kind kind);

int setup_target_count(const struct setup *setup);

/* Prepares the setup for another try at the same board. */
void setup_for_retry(struct setup *setup);

#endif
