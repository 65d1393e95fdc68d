/* A game in the player's hands: what each game's handling of keys and clicks works on. */
#ifndef VIEW_CONTROL_H
#define VIEW_CONTROL_H

#include "view/board_view.h"

struct control {
    struct session *session;
    struct board_view board;
    const struct context *context; /* only while a command or a key is being obeyed */
    struct message message;
    int64_t message_until; /* NEVER if it stays until the next move */
    int64_t think_at;      /* when the game wants its think() called, or NEVER */
};

/* Makes and animates a move, or says why not. */
bool control_move(struct control *control, struct move move);

/* Until the next move, or for a moment. */
void control_say(struct control *control, enum role role, const char *text);
void control_mention(struct control *control, enum role role, const char *text);

/* Mentions the reason for a refusal. Returns whether there was none. */
bool control_allow(struct control *control, enum refusal refusal);

/* Whether the last move had come to rest before the input in hand arrived. */
bool control_was_at_rest(const struct control *control);

#endif
