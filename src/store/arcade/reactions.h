/*
 * A reaction is one of a few set words. It is heard by whoever is at the same game: rivals,
 * watchers or fellow workers in the field.
 */
#ifndef STORE_ARCADE_REACTIONS_H
#define STORE_ARCADE_REACTIONS_H

#include "store/arcade/arcade.h"
#include "store/arcade/tail.h"

enum reaction { REACTION_GOOD_GAME, REACTION_WOW, REACTION_OOPS, REACTION_LOOK };
enum { REACTIONS = REACTION_LOOK + 1, REACTION_SHOWN_MS = 4000, REACTIONS_HEARD = 3 };

/* The file stores these names, and plain mode accepts them. */
extern const char *const reaction_names[REACTIONS];

struct heard {
    int64_t at_ms;
    enum reaction reaction;
    struct nickname nickname;
};

/* A zeroed struct is ready for use. */
struct reactions {
    struct heard heard[REACTIONS_HEARD]; /* The newest comes first. */
    int64_t silent_until;
    struct tail tail;
};

/* `place` is the id of the game. Returns false if this guest has reacted a moment ago. */
bool reactions_say(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                   enum reaction reaction, int64_t now_ms);

/* Reads the latest reactions at `place`, and returns how many entries of `heard` are new. */
int reactions_listen(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                     int64_t now_ms);

#endif
