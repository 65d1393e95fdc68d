/* What is said of a game of any kind, translated. The screen and plain mode share it. */
#ifndef WORDS_GAMES_H
#define WORDS_GAMES_H

#include "engine/category.h"
#include "play/ghost.h"
#include "words/game_words.h"

const struct game_words *words_of(enum game_kind kind);

const char *say_game(enum game_kind kind);

/* "Puzzle", or the name of the daily's game. */
const char *say_daily(enum daily daily);

/* "Hard hideout". */
const char *say_grade(enum game_kind kind, enum grade grade);

/* "Expert 30x16", "Level 5", "Daily 2026-12-25". */
struct phrase say_deal(const struct deal *deal);

/* Without the game: "Expert", "Level 5". */
struct phrase say_category(const struct category *category);

/* With the game: "Sheep: Level 5". */
struct phrase say_heading(const struct category *category);
struct phrase say_title(const struct deal *deal);

/* The command that deals the same board. Empty for a board of unknown origin. */
struct phrase say_command(const struct setup *setup);

/* The rules in full, a paragraph at a time. NULL after the last. */
const char *say_rule(enum game_kind kind, int paragraph);

/* For a game that is won or lost. It may run a solver, so keep the answer. */
struct ending say_ending(const struct game *game, const struct ghost *ghost);

#endif
