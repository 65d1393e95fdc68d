/* Seek in words, for a listener. These are hooks of struct game_cli, which describes them. */
#ifndef CLI_SEEK_BRIEF_H
#define CLI_SEEK_BRIEF_H

#include "play/player.h"

void seek_print_counts(const struct seek *seek);

/* Only while the game goes on, and if the count is no secret. */
void seek_print_left_to_flag(const struct seek *seek);

/* The counts of rows, columns and patches, if it has any. */
void seek_print_sums(const struct seek *seek);

void seek_summarize(const struct game *game, const struct player *player);
uint8_t seek_appearance(const struct game *game, int tile);
void seek_report(const struct game *game, const struct player *player, const uint8_t *before);
const char *seek_answer(const struct game *game, const struct player *player, struct span query);

/* The safe tiles and the operators, or failing a safe one, the least risky. */
void seek_summarize_odds(const struct seek *seek, const double *chances);

#endif
