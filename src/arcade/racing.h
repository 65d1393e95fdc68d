/*
 * This guest's part in one race. The race has a session of its own, so the guest's own game waits
 * untouched. Objections are translated sentences, or NULL for none.
 */
#ifndef ARCADE_RACING_H
#define ARCADE_RACING_H

#include "arcade/race_finder.h"
#include "arcade/watch.h"

enum race_stage {
    STAGE_LOBBY,
    STAGE_COUNTDOWN,
    STAGE_RUNNING,
    STAGE_DONE, /* for this guest; others may still be at it */
    STAGE_GONE, /* the lobby was abandoned, or this guest was struck off */
};

struct racing {
    struct session session; /* has a game from the end of the countdown */
    uint64_t id;
    struct deal deal;
    struct race race;
    enum race_stage stage;
    bool away[RACE_MOST_RACERS];
    bool is_cornered; /* every move would lose, so the racer needs telling what else there is */

    struct tail log;
    struct racer told; /* what this guest has logged, though the log may not have it yet */
    int start_percent; /* what the deal gives everyone, and so is no progress */
    int64_t next_roll_call_at;
};

/* Joins the race, or comes back to it, giving up any other. After a success, call racing_end(). */
const char *racing_join(struct racing *racing, struct player *player, uint64_t id);

/* Leaves a lobby, unless this guest opened it. A race that has started can be come back to. */
void racing_end(struct racing *racing);

/* Catches up with the rivals and the time, and returns whether anything has changed. */
bool racing_poll(struct racing *racing);

/* Tells the rivals of the session's new moves. Call it after any input. */
void racing_report(struct racing *racing);

const char *racing_start(struct racing *racing);
const char *racing_give_up(struct racing *racing);

/* The same deal from its beginning, with the clock running on. The session gets a new game. */
void racing_start_over(struct racing *racing);

/* Opens the rematch at `deal`, unless a rival has opened it, and gives its id. */
const char *racing_rematch(struct racing *racing, struct deal deal, uint64_t *id);

/* NO_RACER only at STAGE_GONE. */
int racing_own_index(const struct racing *racing);

/* A racer's game, for the caller to free. NULL unless both that racer and this guest are done. */
struct game *racing_load_replay(const struct racing *racing, int index);

struct standings racing_standings(const struct racing *racing);

#endif
