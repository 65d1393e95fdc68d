/*
 * These functions put a game of Seek into words, for someone who uses a screen reader. Those that
 * take a player, and seek_appearance(), are described in struct game_cli.
 */
#ifndef CLI_SEEK_BRIEF_H
#define CLI_SEEK_BRIEF_H

#include "play/player.h"

void seek_print_counts(const struct seek *seek);

/* Prints how many flags are left to place, unless the game is over or the total is secret. */
void seek_print_left_to_flag(const struct seek *seek);

/* Prints the counts of the board's rows, columns and patches, if it has any. */
void seek_print_sums(const struct seek *seek);

void seek_summarize(const struct game *game, const struct player *player);
uint8_t seek_appearance(const struct game *game, int tile);
void seek_report(const struct game *game, const struct player *player, const uint8_t *before);
const char *seek_answer(const struct game *game, const struct player *player, struct span query);

/* Lists the safe tiles, or the least risky if none is safe, and then the certain operators. */
void seek_summarize_odds(const struct seek *seek, const double *chances);

#endif
