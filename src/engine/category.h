/*
 * A category is a heading under which results are counted and a leaderboard is kept. Each game
 * supplies its own. Each puzzle of the journey, called a stop, is a category too.
 */
#ifndef ENGINE_CATEGORY_H
#define ENGINE_CATEGORY_H

#include "engine/daily.h"
#include "engine/lines.h"
#include "engine/puzzle.h"

enum category_trait {
    ALWAYS_LISTED = 1, /* The scores list the category even before it has been played. */
    EARNS_STARS = 2,   /* Wins earn stars, as they do on Sheep's levels and on the journey. */
    RANKS_LOSSES = 4,  /* Games are lost so often that losses are ranked by how far they got. */
};

struct category {
    /* The key names the category in files and in file names, as in "seek-expert" or "sheep-5". */
    const char *key;
    enum game_kind kind; /* The daily puzzle has no fixed kind, so test with category_is_of(). */
    enum deal_mode mode;
    int preset;  /* Dailies, puzzles, and custom and classic games have NO_PRESET. */
    int variant; /* The variant is a logic level, a grade, a number on the journey, or 0. */
    unsigned traits;
    const struct puzzle *puzzle; /* Only a stop has a puzzle. Other categories have NULL. */
};

enum { MOST_CATEGORIES = 128 };

/*
 * Categories are numbered from 0: first the daily puzzle, then each game's categories, then the
 * stops. category_at() returns NULL after the last.
 */
const struct category *category_at(int number);
int category_number(const struct category *category);

/* These four lookups never return NULL. */
const struct category *category_of(const struct deal *deal);
const struct category *category_of_preset(enum game_kind kind, int preset);
const struct category *category_of_daily(enum daily daily);
const struct category *category_of_grade(enum game_kind kind, enum grade grade);

/* The daily puzzle belongs to neither game, since it alternates between them. */
static inline bool category_is_of(const struct category *category, enum game_kind kind)
{
    return category->kind == kind && category->mode != MODE_DAILY_PUZZLE;
}

/* Returns the daily that the category counts. The category's mode must be a dated one. */
static inline enum daily category_daily(const struct category *category)
{
    return daily_of(category->kind, category->mode);
}

/* Returns NULL if the game has no puzzle with that number. */
const struct category *category_on_journey(enum game_kind kind, int number);
int category_journey_count(enum game_kind kind);

/* Stops are numbered from 0. category_of_stop() returns NULL beyond either end of the journey. */
const struct category *category_of_stop(int stop);
int category_stop(const struct category *puzzle);

/* Returns a deal that belongs to the category, which must be a preset, a grade or a stop. */
struct deal category_deal(const struct category *category);

/* Returns NULL if no category has that key. */
const struct category *category_named(struct span key);

/* Times are not compared on the journey, nor in custom and classic games. */
static inline bool category_is_timed(const struct category *category)
{
    return category->preset != NO_PRESET || deal_modes[category->mode].is_dated ||
           (category->mode == MODE_PUZZLE && !category->puzzle);
}

#define FOR_EACH_STOP(stop)                                                                        \
    for (const struct category *(stop) = category_of_stop(0); stop;                                \
         (stop) = category_of_stop(category_stop(stop) + 1))

#define FOR_EACH_CATEGORY(category)                                                                \
    for (const struct category *(category) = category_at(0); category;                             \
         (category) = category_at(category_number(category) + 1))

#endif
