/* A few set words, heard by whoever is at the same game: its rivals, watchers or fellow workers. */
#ifndef STORE_ARCADE_REACTIONS_H
#define STORE_ARCADE_REACTIONS_H

#include "store/arcade/arcade.h"
#include "store/arcade/tail.h"

enum reaction { REACTION_GOOD_GAME, REACTION_WOW, REACTION_OOPS, REACTION_LOOK };
enum { REACTIONS = REACTION_LOOK + 1, REACTION_SHOWN_MS = 4000, REACTIONS_HEARD = 3 };

/* As written in the file and typed in plain mode. */
extern const char *const reaction_names[REACTIONS];

struct heard {
    int64_t at_ms;
    enum reaction reaction;
    struct nickname nickname;
};

/* A zeroed one is ready. */
struct reactions {
    struct heard heard[REACTIONS_HEARD]; /* the newest first */
    int64_t silent_until;
    struct tail tail;
};

/* `place` is the id of the game. False if this guest has said something a moment ago. */
bool reactions_say(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                   enum reaction reaction, int64_t now_ms);

/* Returns how many of those `heard` are new. */
int reactions_listen(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                     int64_t now_ms);

#endif
