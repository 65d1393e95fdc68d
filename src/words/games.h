/* What is said of a game of any kind, translated. The screen and plain mode share it. */
#ifndef WORDS_GAMES_H
#define WORDS_GAMES_H

#include "engine/category.h"
#include "words/game_words.h"

const char *say_game(enum game_kind kind);

/* "Expert 30x16", "Level 5", "Daily 2026-12-25". */
struct phrase say_deal(const struct deal *deal);

/* Without the game: "Expert", "Level 5". */
struct phrase say_category(const struct category *category);

/* With the game: "Sheep: Level 5". */
struct phrase say_heading(const struct category *category);
struct phrase say_title(const struct deal *deal);

/* Why a lesson's judge has refused the move. */
struct phrase say_objection(const struct game *game, struct move move);

/* The command that deals the same board. Empty for a board of unknown origin. */
struct phrase say_command(const struct setup *setup);

/* What a newcomer needs to know first, and then next. */
const char *say_how_to_play(enum game_kind kind, bool has_begun);

/* The rules in full, a paragraph at a time. NULL after the last. */
const char *say_rule(enum game_kind kind, int paragraph);

/* What a fair deal promises, and what a classic one risks. */
const char *say_fair(enum game_kind kind);
const char *say_classic(enum game_kind kind);

/* For a game that is won or lost. It may run a solver, so keep the answer. */
struct ending say_ending(const struct game *game);

/* "Cleared 6 of 204 cards". It spoils nothing. */
struct phrase say_how_far(const struct game *game);

#endif
