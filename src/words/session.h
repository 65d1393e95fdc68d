/* These translated phrases describe a session and its player. */
#ifndef WORDS_SESSION_H
#define WORDS_SESSION_H

#include "play/session.h"
#include "text/text.h"

/* Says why a move was refused, with the judge's own reason if a lesson's judge refused it. */
struct phrase say_refusal(const struct session *session, enum refusal refusal);

enum { MOST_REMARKS = 5 };

struct remarks {
    struct phrase sentences[MOST_REMARKS];
    int count;
};

/* Lists all that a finished game has earned or missed, for the screen and plain mode alike. */
struct remarks say_remarks(const struct session *session, struct stars stars);

/* Introduces a game as it begins, with its story or how to play. The string may be empty. */
const char *say_introduction(const struct session *session);

/* Offers the walk-through at `stop`, which comes from walk_on_offer(). */
struct phrase say_walk_offer(const struct category *stop);

struct phrase say_warning(const struct player *player, const struct warning *warning);

/* Says how the race with a ghost stands or ended. The phrase is empty if there is no ghost. */
struct phrase say_ghost(const struct session *session);

#endif
