/*
 * Plain mode reads one command a line, and replies in text. It is for screen readers, scripts and
 * connections without a terminal.
 */
#ifndef CLI_PLAIN_LOOP_H
#define CLI_PLAIN_LOOP_H

#include "play/session.h"

/* Plays the session's game, or the lessons if it has none, until `quit` or the end of the input. */
void plain_play(struct session *session);

const char *plain_idle_goodbye(void);

/* Prints the player's unread warnings on standard error. */
void plain_print_warnings(struct player *player);

#endif
