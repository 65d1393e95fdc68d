/* Sheep in words, for a listener. Most are hooks of struct game_cli, which describes them. */
#ifndef CLI_SHEEP_BRIEF_H
#define CLI_SHEEP_BRIEF_H

#include "play/player.h"
#include "words/faces.h"

enum deck sheep_plain_deck(const struct player *player);

/* How many cards lie exactly beneath each free one, and how many of each kind are left. */
void sheep_print_counts(const struct game *game, const struct player *player);

/* Those whose faces show, with the triples that they still wait for. */
void sheep_print_sleepers(const struct sheep *sheep, enum deck deck);

/* The slot and the props. */
void sheep_print_hand(const struct game *game, enum deck deck);

void sheep_summarize(const struct game *game, const struct player *player);
uint8_t sheep_appearance(const struct game *game, int card);
void sheep_report(const struct game *game, const struct player *player, const uint8_t *before);
const char *sheep_answer(const struct game *game, const struct player *player, struct span query);

#endif
