/*
 * These functions put a game of Sheep into words, for someone who uses a screen reader. The last
 * four are described in struct game_cli.
 */
#ifndef CLI_SHEEP_BRIEF_H
#define CLI_SHEEP_BRIEF_H

#include "play/player.h"
#include "words/faces.h"

enum deck sheep_plain_deck(const struct player *player);

/* Prints how many cards lie exactly beneath each free card, and how many of each kind are left. */
void sheep_print_counts(const struct game *game, const struct player *player);

/* Lists the sleeping cards whose faces show, with the triples that each still waits for. */
void sheep_print_sleepers(const struct sheep *sheep, enum deck deck);

/* Prints the slot and the props. */
void sheep_print_hand(const struct game *game, enum deck deck);

void sheep_summarize(const struct game *game, const struct player *player);
uint8_t sheep_appearance(const struct game *game, int card);
void sheep_report(const struct game *game, const struct player *player, const uint8_t *before);
const char *sheep_answer(const struct game *game, const struct player *player, struct span query);

#endif
