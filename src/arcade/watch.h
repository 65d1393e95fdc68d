/* Watching another guest, by following the save that they write. */
#ifndef ARCADE_WATCH_H
#define ARCADE_WATCH_H

#include "arcade/files/tail.h"
#include "arcade/guests.h"

/* How often a watcher or a racer looks for news. */
enum { ARCADE_POLL_MS = 70 };

enum watch_state {
    WATCH_SHOWING,
    WATCH_WAITING, /* the guest is not looking at a game */
    WATCH_GONE,
    WATCH_BARRED_BY_DAILY,
    WATCH_BARRED_BY_RACE,
};

struct watch {
    struct session session; /* whose game is to be shown only in WATCH_SHOWING */
    struct presence guest;
    enum watch_state state;

    enum watch_state state_of_game; /* WATCH_SHOWING, or why this game is barred */
    struct tail save;
    struct buffer moves; /* read from the save; those from `next_move` on are yet to be made */
    size_t next_move;
    int audience_file;
    int64_t next_look_at, next_search_at; /* at the guest's seat, and through all the seats */
};

/* There is no state until the first watch_poll(). */
void watch_begin(struct watch *watch, struct player *player, const struct nickname *nickname);
void watch_end(struct watch *watch);

enum watch_change { WATCH_SAME, WATCH_NEW_STATE, WATCH_NEW_GAME };

/* WATCH_NEW_GAME frees the game before. Moves are left for watch_step(). */
enum watch_change watch_poll(struct watch *watch);

bool watch_has_moves(const struct watch *watch);

/* Makes the next move that has come. False if the line was no move. */
bool watch_step(struct watch *watch);

#endif
