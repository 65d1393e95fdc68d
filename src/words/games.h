/* The screen and plain mode describe a game of any kind with these translated phrases. */
#ifndef WORDS_GAMES_H
#define WORDS_GAMES_H

#include "engine/category.h"
#include "play/ghost.h"
#include "words/game_words.h"

const struct game_words *words_of(enum game_kind kind);

const char *say_game(enum game_kind kind);

/* Returns "Puzzle", or the name of the daily's game. */
const char *say_daily(enum daily daily);

/* Names a grade of puzzle, as in "Hard hideout". */
const char *say_grade(enum game_kind kind, enum grade grade);

/* Names a deal, as in "Expert 30x16", "Level 5" or "Daily 2026-12-25". */
struct phrase say_deal(const struct deal *deal);

/* Names a category without its game, as in "Expert" or "Level 5". */
struct phrase say_category(const struct category *category);

/* Names a category with its game, as in "Sheep: Level 5". say_title() does so for a deal. */
struct phrase say_heading(const struct category *category);
struct phrase say_title(const struct deal *deal);

/* Returns the command that deals the same board, or an empty phrase if no command does. */
struct phrase say_command(const struct setup *setup);

/* Returns one paragraph of the full rules, or NULL after the last. */
const char *say_rule(enum game_kind kind, int paragraph);

/* Describes a game that is won or lost. It may run a solver, so keep the answer. */
struct ending say_ending(const struct game *game, const struct ghost *ghost);

#endif
