/* What is said of a session and its player, translated. */
#ifndef WORDS_SESSION_H
#define WORDS_SESSION_H

#include "play/session.h"
#include "text/text.h"

/* In the judge's own words, if it was the judge who refused. */
struct phrase say_refusal(const struct session *session, enum refusal refusal);

enum { MOST_REMARKS = 5 };

struct remarks {
    struct phrase sentences[MOST_REMARKS];
    int count;
};

/* All that a finished game has earned or missed. The screen and plain mode both say this list. */
struct remarks say_remarks(const struct session *session, struct stars stars);

/* What a game says of itself as it begins: its story, or how to play. It may be empty. */
const char *say_introduction(const struct session *session);

/* `stop` comes from walk_on_offer(). */
struct phrase say_walk_offer(const struct category *stop);

struct phrase say_warning(const struct player *player, const struct warning *warning);

/* How the race with a ghost stands, or how it ended. Empty if there is none. */
struct phrase say_ghost(const struct session *session);

#endif
