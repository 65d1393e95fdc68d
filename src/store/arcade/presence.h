/*
 * Who is in an arcade. Each guest writes the line of their own seat, and a line counts only while
 * its seat is locked, so a guest who is killed leaves no trace.
 */
#ifndef STORE_ARCADE_PRESENCE_H
#define STORE_ARCADE_PRESENCE_H

#include "engine/category.h"
#include "store/arcade/arcade.h"

enum doing {
    DOING_MENU,
    DOING_GAME,
    DOING_LESSON,
    DOING_WATCHING,
    DOING_RACE,
    DOING_STANDINGS, /* Their own race has ended, though others may still be in it. */
    DOING_FIELD,
    DOING_PRIVATE,
    DOING_ANYTHING, /* only for asking */
};

struct presence {
    int seat;
    enum doing doing;
    const struct category *category; /* of the game or the race */
    bool in_view;                    /* the guest can see the game, and so may a watcher */
    int cursor;                      /* in the field */
    struct nickname nickname;
};

struct presence_list {
    struct presence *guests; /* for the caller to free */
    int count;
};

/* For this guest's seat. An empty nickname leaves the line blank. */
void presence_write(const struct arcade *arcade, const struct presence *presence);

/* False if no other guest with a nickname is there. */
bool presence_read(const struct arcade *arcade, int seat, struct presence *presence);
struct presence_list presence_list(const struct arcade *arcade, enum doing doing);

/* Takes one line, which may be any bytes. */
bool presence_parse(struct span line, struct presence *presence);

/* The name under which watchers find the game of a seat, and the making of it. */
struct path presence_game_file(const struct arcade *arcade, int seat);
void presence_link_game(const struct arcade *arcade, const char *file_in_arcade);

/* Counts this guest among the watchers of a seat, until the descriptor is closed. May give -1. */
int presence_join_audience(const struct arcade *arcade, int seat);
int presence_count_audience(const struct arcade *arcade);

#endif
