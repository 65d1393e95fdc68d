/*
 * Presence tells who is in an arcade, and what they are doing. Each guest writes their own seat's
 * line of a shared file. A line counts only while its seat is locked, so a guest who is killed
 * leaves no trace.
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
    DOING_STANDINGS, /* The guest's race has ended, though others may still be in it. */
    DOING_FIELD,
    DOING_PRIVATE,
    DOING_ANYTHING, /* This value only asks presence_list() for every guest. */
};

struct presence {
    int seat;
    enum doing doing;
    const struct category *category; /* The guest's game or race is in this category. */
    bool in_view;                    /* The guest can see the game, and so a watcher may. */
    int cursor;                      /* The guest's cursor is on this tile of the field. */
    struct nickname nickname;
};

struct presence_list {
    struct presence *guests; /* The caller frees the array. */
    int count;
};

/* Writes the line of this guest's seat. An empty nickname leaves the line blank. */
void presence_write(const struct arcade *arcade, const struct presence *presence);

/* Returns false unless another guest, who has a nickname, holds the seat. */
bool presence_read(const struct arcade *arcade, int seat, struct presence *presence);
struct presence_list presence_list(const struct arcade *arcade, enum doing doing);

/* Parses one line, which may be any bytes. */
bool presence_parse(struct span line, struct presence *presence);

/* Returns the path at which watchers find the game of a seat. */
struct path presence_game_file(const struct arcade *arcade, int seat);
/* Makes this guest's presence_game_file() a link to a file inside the arcade's folder. */
void presence_link_game(const struct arcade *arcade, const char *file_in_arcade);

/*
 * Counts this guest as a watcher of the seat until the returned descriptor, if not -1, is closed.
 */
int presence_join_audience(const struct arcade *arcade, int seat);
int presence_count_audience(const struct arcade *arcade);

#endif
