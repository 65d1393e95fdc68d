/* The sentences that the screen and plain mode share, translated. */
#ifndef TEXT_PHRASES_H
#define TEXT_PHRASES_H

#include "engine/game.h"
#include "engine/seek/hint.h"
#include "engine/seek/odds.h"
#include "engine/sheep/advice.h"
#include "text/text.h"

enum { SECONDS_A_DAY = 86400 };

const char *say_game(enum game_kind kind);
const char *say_preset(int preset);
const char *say_prop(enum sheep_prop prop);

/* "Expert", "Level 5", "Daily 2026-12-25". */
struct phrase say_deal(const struct deal *deal);

/* "1:07", "1:07.3", and "2026-12-25" for a number of days since 1970. */
struct phrase say_clock(uint32_t time_ms);
struct phrase say_time(uint32_t time_ms);
struct phrase say_date(uint64_t day);

/* What the player is told of the count: "10", or "a secret, 12-18". */
struct phrase say_operators(struct seek_range told);
struct phrase say_cards_left(const struct sheep *sheep);

/* The command that deals the same board. Empty for a board of unknown origin. */
struct phrase say_command(const struct setup *setup);

/* Why a board could not be dealt. */
const char *say_undealt(enum seek_dealing dealing);

/* How to play, in a line or two. */
const char *say_how_to_play(enum game_kind kind);

/* The rules in full, a paragraph at a time. NULL after the last. */
const char *say_rule(enum game_kind kind, int paragraph);

/* What a classic game risks. */
const char *say_classic(enum game_kind kind);

/* A Seek hint in two steps: whether there is a proof, then the tile and the reason. */
bool seek_hint_has_nudge(const struct seek_hint *hint);
struct phrase say_seek_nudge(const struct seek_sight *sight, const struct seek_hint *hint);
struct phrase say_seek_hint(const struct seek_sight *sight, const struct seek_hint *hint);
const char *say_no_odds(void);

/* Why there is no card to point at. */
const char *say_sheep_stuck(const struct sheep_hint *hint);
const char *say_shuffled(bool winnable);

/* Rounded, but never so that a risk looks certain. */
int percent_of(double chance);

const char *say_idle_goodbye(void);

/* "You win!" or "You lose." */
const char *say_verdict(const struct game *game);

/* How a finished game ended; for a loss at Seek, whether it could have been known. */
struct phrase say_ending(const struct game *game);

struct figure {
    const char *label;
    struct phrase value;
};

enum { MOST_FIGURES = 5 };

/* The figures of a finished game. Returns how many there are. */
int say_figures(const struct game *game, struct figure figures[MOST_FIGURES]);
struct phrase say_figures_in_line(const struct game *game);

#endif
