/* What is said of a session and its player, translated. */
#ifndef WORDS_SESSION_H
#define WORDS_SESSION_H

#include "play/session.h"
#include "text/text.h"

/* In the judge's own words, if it was the judge who refused. */
struct phrase say_refusal(const struct session *session, enum refusal refusal);

/* The best time or rank that the finished game earned, and why it could earn none. May be empty. */
struct phrase say_awards(const struct session *session);
struct phrase say_why_no_record(const struct session *session);

/* The run of dailies that the win has made longer, and what help would cost. May be empty. */
struct phrase say_streak(const struct session *session);
const char *say_help_cost(const struct session *session);

struct phrase say_warning(const struct player *player, const struct warning *warning);

/* How the race with a ghost stands, or how it ended. Empty if there is none. */
struct phrase say_ghost(const struct session *session);

#endif
