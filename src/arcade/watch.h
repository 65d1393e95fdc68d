/* A watch shows another guest's game by following the save that they write. */
#ifndef ARCADE_WATCH_H
#define ARCADE_WATCH_H

#include "arcade/guests.h"
#include "store/arcade/race_log.h"
#include "store/arcade/tail.h"

/* A watcher or a racer looks for news this often. */
enum { ARCADE_POLL_MS = 70 };

enum watch_state {
    WATCH_SHOWING,
    WATCH_WAITING, /* The guest is not looking at a game. */
    WATCH_GONE,
    WATCH_BARRED_BY_DAILY,
    WATCH_BARRED_BY_RACE,
};

struct watch {
    struct session session; /* The session's game may be shown only in WATCH_SHOWING. */
    struct presence guest;
    enum watch_state state;

    /* `state_of_game` is WATCH_SHOWING, or else says why the loaded game may not be shown. */
    enum watch_state state_of_game;
    struct race race; /* `race` has no racers unless the game is part of a race. */
    struct path stem; /* The guest's save has this stem. */
    uint32_t told_ms; /* The guest's bookmark last showed this time. */
    struct tail save;
    /* The save's new lines wait here. Those from offset `next_move` on are yet to be made. */
    struct buffer moves;
    size_t next_move;
    int audience_file;
    /* A look checks the guest's own seat, and a search goes through all the seats. */
    int64_t next_look_at, next_search_at;
};

/* Begins watching. `state` means nothing until the first watch_poll(). */
void watch_begin(struct watch *watch, struct player *player, const struct nickname *nickname);
void watch_end(struct watch *watch);

enum watch_change { WATCH_SAME, WATCH_NEW_STANDINGS, WATCH_NEW_STATE, WATCH_NEW_GAME };

/*
 * Catches up with the guest, but leaves new moves for watch_step() to make. WATCH_NEW_GAME means
 * that the previous game has been freed.
 */
enum watch_change watch_poll(struct watch *watch);

/* Gives the session the guest's own cursor and clock. Returns whether the cursor has moved. */
bool watch_follow_cursor(struct watch *watch);

struct standings watch_standings(const struct watch *watch);

/*
 * Returns the next racer who is still racing, going from the watched guest in the direction of
 * `step`. The watched game must be part of a race.
 */
struct nickname watch_other_racer(const struct watch *watch, int step);

bool watch_has_moves(const struct watch *watch);

/* Makes the next move that has been read. Returns false if the next line was not a move. */
bool watch_step(struct watch *watch);

#endif
