/* Plain mode: a command a line, for screen readers, scripts and links without a terminal. */
#ifndef CLI_PLAIN_LOOP_H
#define CLI_PLAIN_LOOP_H

#include "play/session.h"

/* Plays the session's game, or the lessons if it has none, until the player quits or the input
 * ends. */
void plain_play(struct session *session);

const char *plain_idle_goodbye(void);

/* On standard error. */
void plain_print_warnings(struct player *player);

#endif
