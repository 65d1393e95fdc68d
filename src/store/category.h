/* The headings under which results are counted and leaderboards are kept. */
#ifndef STORE_CATEGORY_H
#define STORE_CATEGORY_H

#include "engine/setup.h"
#include "text/text.h"

enum category {
    CATEGORY_PRESETS, /* one for each */
    CATEGORY_SEEK_DAILY = CATEGORY_PRESETS + SEEK_PRESET_COUNT,
    CATEGORY_SEEK_OTHER, /* custom and classic boards, whose times cannot be compared */
    CATEGORY_LEVELS,     /* one for each */
    CATEGORY_SHEEP_DAILY = CATEGORY_LEVELS + SHEEP_LEVELS,
    CATEGORY_SHEEP_OTHER,
    CATEGORY_COUNT
};

enum category category_of(const struct deal *deal);
enum category category_of_level(int level);
enum category category_of_daily(enum game_kind kind);

enum game_kind category_game(enum category category);
bool category_is_daily(enum category category);
bool category_is_timed(enum category category);

/* As it stands in files and their names: "seek-expert", "sheep-5". */
const char *category_key(enum category category);

/* Translated, without the game: "Expert", "Level 5". */
struct phrase category_name(enum category category);

#endif
