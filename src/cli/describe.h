/* A game as lines of text on standard output: what the screen would show, and no more. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "arcade/racing.h"
#include "engine/game.h"
#include "play/player.h"

void describe_game(const struct session *session);

/* The same, unless the player wants brief replies: then the gist, or just what has changed. */
void describe_opening(const struct session *session);
void describe_outcome(const struct session *session, const uint8_t *before);

/* How the game looks before a move, for describe_outcome(). The caller frees it; it may be NULL. */
uint8_t *describe_glance(const struct game *game, const struct player *player);

void describe_move(const struct game *game, struct move move);
void describe_state(enum state state);

/* Move by move. Within a reply, which has one state line, the moves have none. */
void describe_replay(const struct game *recording, struct player *player, bool with_states);

/* The starting line or the standings, and the game of a watched guest or why there is none. */
void describe_race(const struct racing *racing);
void describe_rematch(const struct racing *racing);
void describe_watched(const struct watch *watch);

#endif
