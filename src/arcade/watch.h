/* Watching another guest, by following the save that they write. */
#ifndef ARCADE_WATCH_H
#define ARCADE_WATCH_H

#include "arcade/guests.h"
#include "store/arcade/race_log.h"
#include "store/arcade/tail.h"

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
    struct race race;               /* that the game is of; else it has no racers */
    struct path stem;               /* of the guest's save */
    uint32_t told_ms;               /* the clock in its bookmark */
    struct tail save;
    struct buffer moves; /* read from the save; those from `next_move` on are yet to be made */
    size_t next_move;
    int audience_file;
    int64_t next_look_at, next_search_at; /* at the guest's seat, and through all the seats */
};

/* There is no state until the first watch_poll(). */
void watch_begin(struct watch *watch, struct player *player, const struct nickname *nickname);
void watch_end(struct watch *watch);

enum watch_change { WATCH_SAME, WATCH_NEW_STANDINGS, WATCH_NEW_STATE, WATCH_NEW_GAME };

/* WATCH_NEW_GAME frees the game before. Moves are left for watch_step(). */
enum watch_change watch_poll(struct watch *watch);

/* Gives the session the guest's own cursor and clock. Returns whether the cursor has moved. */
bool watch_follow_cursor(struct watch *watch);

struct standings watch_standings(const struct watch *watch);

/* The racer so many after the guest, round those who are still racing. Only for a race. */
struct nickname watch_other_racer(const struct watch *watch, int step);

bool watch_has_moves(const struct watch *watch);

/* Makes the next move that has come. False if the line was no move. */
bool watch_step(struct watch *watch);

#endif
