/* These functions print a game as text on standard output. They reveal no more than the screen. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "arcade/racing.h"
#include "engine/game.h"
#include "play/player.h"

void describe_game(const struct session *session);

/* Prints a game that has come into view. If the player wants brief replies, it prints a summary. */
void describe_opening(const struct session *session);
/* Prints the game after a move. If the player wants brief replies, it prints only what changed. */
void describe_outcome(const struct session *session, const uint8_t *before);

/*
 * Records how the game looks before a move, for describe_outcome(). The caller frees the result,
 * which is NULL unless the player wants brief replies.
 */
uint8_t *describe_glance(const struct game *game, const struct player *player);

void describe_move(const struct game *game, struct move move);
void describe_state(enum state state);

/*
 * Prints a recording move by move. Pass false for `with_states` within a reply of plain mode, which
 * must have only one state line.
 */
void describe_replay(const struct game *recording, struct player *player, bool with_states);

/* Prints who is on the starting line, or the standings once the race has started. */
void describe_race(const struct racing *racing);
void describe_rematch(const struct racing *racing);
/* Prints a watched guest's game, or why there is none to see. */
void describe_watched(const struct watch *watch);

#endif
