/* Playing the lessons. */
#ifndef PLAY_LESSON_H
#define PLAY_LESSON_H

#include "play/session.h"

/* Of its game. */
bool lesson_is_first(int number);

/*
 * Begins the lesson in a session that is for lessons alone, ending any that it held. Only its tick
 * is stored, and session_move() answers a wrong move with REFUSED_BY_JUDGE, so a lesson cannot be
 * lost. End the last with session_end().
 */
void lesson_start(struct session *session, int number);
enum refusal lesson_next(struct session *session);

#endif
