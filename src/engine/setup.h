/* How a game begins: what was asked for, and the board or pile that came of it. */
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

/* As written in files and typed on the command line. */
extern const char *const game_kind_names[GAME_KINDS];

/* Only a fresh game can set a record: of the others, the player may have seen the board. */
enum origin { ORIGIN_FRESH, ORIGIN_SEED, ORIGIN_FILE, ORIGIN_RETRY };

/* A title takes up to 40 columns, and a character up to four bytes. */
enum { TITLE_MOST_COLUMNS = 40, TITLE_MOST_BYTES = 4 * TITLE_MOST_COLUMNS };

/* A puzzle has a number if it is the journey's, a grade if it was dealt, and else neither. */
struct deal {
    enum game_kind kind;
    enum origin origin;
    bool seeded;   /* a file need not say where its board came from */
    uint64_t seed; /* for a daily, the number of days since 1970 */
    enum deal_mode mode;
    int journey_number; /* among its game's puzzles there, from 1; or 0 */
    struct recipe recipe;
    char title[TITLE_MOST_BYTES + 1]; /* as a file gave it, or empty */
    union {
        struct seek_request seek;
        struct sheep_request sheep;
    };
};

struct setup {
    struct deal deal;
    bool dealt; /* false while the deal waits for the first move */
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

/* NO_PRESET for a custom deal. Whether it is classic makes no difference. */
int deal_preset(const struct deal *deal);

/* Whether the presets are levels, to be cleared one after another. */
bool deal_has_levels(enum game_kind kind);

/* Whether a player would notice the wait. */
bool deal_is_slow(const struct deal *deal);

/* With a choice made for the player wherever the deal would wait for the first move. */
struct deal deal_completed(struct deal deal);

/* A fresh deal with the same options, and no date. A puzzle must have a grade. */
struct deal deal_another(const struct deal *deal);

/* The ideas that a board or a pile has. */
unsigned setup_ideas(const struct setup *setup);

/* The ideas that one of this game's puzzles can have. */
unsigned deal_possible_ideas(enum game_kind kind);

int setup_target_count(const struct setup *setup);

/* Makes it the same board again, for another try. */
void setup_for_retry(struct setup *setup);

#endif
