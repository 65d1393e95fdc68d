/*
 * A struct racing is this guest's part in one race, from the lobby to the rematch, for the screen
 * and plain mode alike. It has a session of its own, so the guest's own game waits untouched. A
 * function that returns a string gives NULL on success, or else an objection, which is a translated
 * sentence.
 */
#ifndef ARCADE_RACING_H
#define ARCADE_RACING_H

#include "arcade/race_finder.h"
#include "arcade/watch.h"

enum race_phase {
    PHASE_LOBBY,
    PHASE_COUNTDOWN,
    PHASE_RUNNING,
    PHASE_DONE, /* This guest is done, though others may still be racing. */
    PHASE_GONE, /* The lobby was abandoned, or this guest was removed from it. */
};

/* racing_poll() returns a set of these flags. */
enum race_news {
    RACE_NEWS_ANY = 1 << 0,
    RACE_NEWS_ENTERED = 1 << 1,   /* The guest has entered a race since the last poll. */
    RACE_NEWS_STANDINGS = 1 << 2, /* Somebody has come, gone or finished. */
    RACE_NEWS_COUNTDOWN = 1 << 3,
    RACE_NEWS_GAME = 1 << 4, /* The session has a new game. */
    RACE_NEWS_CORNERED = 1 << 5,
    RACE_NEWS_DONE = 1 << 6,
    RACE_NEWS_MISTAKE = 1 << 7, /* The racer at index `rival` has made a mistake. */
    /* The racer at index `rival` has finished. */
    RACE_NEWS_FINISH = 1 << 8,
    RACE_NEWS_REMATCH = 1 << 9,
};

/* A zeroed struct racing is in no race. */
struct racing {
    struct session session; /* The session has no game until the countdown ends. */
    uint64_t id;
    struct deal deal;
    struct deal next; /* A rematch will use this deal, which the guest may change. */
    struct race race;
    enum race_phase phase;
    bool away[RACE_MOST_RACERS];
    bool is_cornered; /* Every move would lose, so the racer must be told what else to do. */
    int rival;

    unsigned news; /* These race_news flags have gathered since the last poll. */
    struct tail log;
    struct roster roster; /* Reading this anew for every event would slow a crowded arcade. */
    struct racer told;    /* This guest has reported this much, though the log may lag. */
    int start_percent;    /* The deal begins this far cleared, which counts as no progress. */
    int64_t next_roll_call_at;
};

/* Joins the race, or comes back to it, giving up any other. An objection changes nothing. */
const char *racing_join(struct racing *racing, struct player *player, uint64_t id);

/* Leaves a lobby, unless this guest opened it. A race that has started can be come back to. */
void racing_end(struct racing *racing);

/* Reports the session's progress, and catches up with the rivals'. Returns race_news flags. */
unsigned racing_poll(struct racing *racing);

enum race_order {
    ORDER_START,
    ORDER_GIVE_UP,
    ORDER_START_OVER, /* The deal begins again, and the clock runs on. */
    ORDER_REMATCH,    /* The guest joins the rematch, and opens it with `next` if no rival has. */
};

/* Carries out an order, or objects if the order does not suit the present phase. */
const char *racing_carry_out(struct racing *racing, enum race_order order);

/*
 * Returns a racer's game for the caller to free. It is NULL until that racer and this guest are
 * both done.
 */
struct game *racing_load_replay(const struct racing *racing, int index);

struct standings racing_standings(const struct racing *racing);

#endif
