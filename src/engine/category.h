/* The headings under which results are counted and leaderboards are kept. */
#ifndef ENGINE_CATEGORY_H
#define ENGINE_CATEGORY_H

#include "engine/lines.h"
#include "engine/setup.h"

enum category {
    CATEGORY_SEEK_PRESETS, /* one for each */
    CATEGORY_SEEK_DAILY = CATEGORY_SEEK_PRESETS + SEEK_PRESET_COUNT,
    CATEGORY_SEEK_OTHER,
    CATEGORY_SEEK_LOGIC, /* one for each level of logic on each preset */
    CATEGORY_SHEEP_LEVELS = CATEGORY_SEEK_LOGIC + SEEK_PRESET_COUNT * (SEEK_LOGIC_COUNT - 1),
    CATEGORY_SHEEP_DAILY = CATEGORY_SHEEP_LEVELS + SHEEP_LEVELS,
    CATEGORY_SHEEP_OTHER,
    CATEGORY_COUNT
};

enum category category_of(const struct deal *deal);
enum category category_of_preset(enum game_kind kind, int preset);
enum category category_of_daily(enum game_kind kind);

enum game_kind category_game(enum category category);
bool category_is_daily(enum category category);

/* NO_PRESET for the daily, and for the custom and classic games. */
int category_preset(enum category category);

/* The level of logic that was asked for, from 1, or 0 for none. */
int category_logic(enum category category);

/* The times of custom and classic games cannot be compared. */
bool category_is_timed(enum category category);

/* As it stands in files and their names: "seek-expert", "sheep-5". */
const char *category_key(enum category category);
bool category_parse(struct span key, enum category *category);

#endif
