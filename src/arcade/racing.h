/*
 * This guest's part in one race, from the lobby to the rematch, for the screen and plain mode
 * alike. It has a session of its own, so the guest's own game waits untouched. Objections are
 * translated sentences, or NULL for none.
 */
#ifndef ARCADE_RACING_H
#define ARCADE_RACING_H

#include "arcade/race_finder.h"
#include "arcade/watch.h"

enum race_phase {
    PHASE_LOBBY,
    PHASE_COUNTDOWN,
    PHASE_RUNNING,
    PHASE_DONE, /* for this guest; others may still be at it */
    PHASE_GONE, /* the lobby was abandoned, or this guest was struck off */
};

/* What racing_poll() has to tell. */
enum race_news {
    RACE_NEWS_ANY = 1 << 0,
    RACE_NEWS_ENTERED = 1 << 1,   /* this is another race than at the last poll */
    RACE_NEWS_STANDINGS = 1 << 2, /* somebody has come, gone or finished */
    RACE_NEWS_COUNTDOWN = 1 << 3,
    RACE_NEWS_GAME = 1 << 4, /* the session has a new one */
    RACE_NEWS_CORNERED = 1 << 5,
    RACE_NEWS_DONE = 1 << 6,
    RACE_NEWS_MISTAKE = 1 << 7, /* these two are the `rival`'s */
    RACE_NEWS_FINISH = 1 << 8,
    RACE_NEWS_REMATCH = 1 << 9,
};

/* A zeroed one is in no race. */
struct racing {
    struct session session; /* has a game from the end of the countdown */
    uint64_t id;
    struct deal deal;
    struct deal next; /* for a rematch; the guest may change it */
    struct race race;
    enum race_phase phase;
    bool away[RACE_MOST_RACERS];
    bool is_cornered; /* every move would lose, so the racer needs telling what else there is */
    int rival;

    unsigned news; /* since the last poll */
    struct tail log;
    size_t roster_bytes; /* The roster was this long when the racers were last named. */
    struct racer told;   /* what this guest has logged, though the log may not have it yet */
    int start_percent;   /* what the deal gives everyone, and so is no progress */
    int64_t next_roll_call_at;
};

/* Joins the race, or comes back to it, giving up any other. An objection changes nothing. */
const char *racing_join(struct racing *racing, struct player *player, uint64_t id);

/* Leaves a lobby, unless this guest opened it. A race that has started can be come back to. */
void racing_end(struct racing *racing);

/* Tells the rivals of the session's moves, and catches up with theirs. Returns the race_news. */
unsigned racing_poll(struct racing *racing);

enum race_order {
    ORDER_START,
    ORDER_GIVE_UP,
    ORDER_START_OVER, /* the same deal from its beginning, with the clock running on */
    ORDER_REMATCH,    /* opens it at `next`, unless a rival has, and joins it */
};

/* Objects to an order that is not for this phase. */
const char *racing_carry_out(struct racing *racing, enum race_order order);

/* A racer's game, for the caller to free. NULL unless both that racer and this guest are done. */
struct game *racing_load_replay(const struct racing *racing, int index);

struct standings racing_standings(const struct racing *racing);

#endif
