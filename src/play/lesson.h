/* A lesson is a fixed board with a judge, which refuses any wrong move. */
#ifndef PLAY_LESSON_H
#define PLAY_LESSON_H

#include "play/session.h"

/* Returns whether the lesson is the first for its kind of game. */
bool lesson_is_first(int number);

/*
 * Begins a lesson, ending any earlier one. `session` must be used only for lessons, and the caller
 * ends the last with session_end(). Nothing is stored except that a lesson was finished. A lesson
 * cannot be lost, since session_move() answers a wrong move with REFUSED_BY_JUDGE.
 */
void lesson_start(struct session *session, int number);
enum refusal lesson_next(struct session *session);

#endif
