/*
 * The field is a board and a log of what was meant, to which everyone appends. All fold it in the
 * same order through game_move(), and so agree on the board with no lock.
 */
#ifndef STORE_ARCADE_FIELD_LOG_H
#define STORE_ARCADE_FIELD_LOG_H

#include "engine/buffer.h"
#include "engine/game.h"

/* Later lines do not count. The field goes on in a new log, from field_log_condense(). */
enum { FIELD_MOST_LINES = 20000 };

/*
 * No event undoes another of its kind, and none can lose. A chord is logged as its turns. A miss
 * flags its tile. A join tells that its player has come to the plot of that tile.
 */
enum field_event { FIELD_JOIN, FIELD_TURN, FIELD_FLAG, FIELD_UNFLAG, FIELD_MISS, FIELD_EVENTS };

/* A player's own number is odd. While private they work under the even one below it, which no
 * nickname belongs to. */
static inline uint64_t field_unseen(uint64_t player)
{
    return player - 1;
}

static inline uint64_t field_player_of(uint64_t worker)
{
    return worker | 1;
}

/* The tiles that a player has turned on one day, seen or unseen. */
struct day_of_work {
    uint64_t player;
    uint64_t seconds; /* This is the time of the last of them. */
    int tiles;
};

struct worker {
    uint64_t player;
    int tiles;                /* that they have turned */
    uint64_t missed_at;       /* their last mistake, in seconds since 1970 */
    int last_line, last_tile; /* These tell of their last event, and so of where they last were. */
};

/* Something that others are told of: a mistake, or the taking off of somebody else's flag. */
struct incident {
    uint64_t worker;
    uint64_t flag_owner; /* This is 0 for a mistake. */
    int tile, line;
};

/* Large. A zeroed one has no board. */
struct field_log {
    struct game *game;
    struct worker *workers;
    struct day_of_work *days;
    struct incident *incidents;
    int count, day_count, incident_count, lines;
    int given; /* So many places were gaps or turned by the plots' starts, which is no progress. */
    size_t capacity, day_capacity, incident_capacity;
    uint64_t began_at, moved_at; /* These are the times of its first event and of its last move. */
    uint64_t makers[SEEK_MAX_TILES]; /* Each is the worker who last changed that tile. */
};

/* Player 0 is nobody, who gets no credit. */
void field_write_event(struct buffer *out, uint64_t seconds, enum field_event event, int tile,
                       uint64_t player);

/* The first text begins with the board. Any bytes will do: what makes no sense is passed over. */
void field_log_read(struct field_log *log, struct span text);

/* The board of a new field, which will be known by that number. */
void field_log_deal(struct buffer *out, uint64_t seed, uint64_t id, int number);

/* The number by which guests know the field. One from version 1.2 has only that of its file. */
int field_log_number(const struct field_log *log, int file_number);

static inline bool field_log_is_cleared(const struct field_log *log)
{
    return log->game && game_state(log->game) != STATE_PLAYING;
}

/* The share of its safe tiles that is turned. */
int field_log_percent(const struct field_log *log);

/* How long it took to clear. */
int field_log_seconds(const struct field_log *log);

/* The same field in as few lines as it takes. They have no date, and so are no day of work. */
void field_log_condense(struct buffer *out, const struct field_log *log);

void field_log_free(struct field_log *log);

#endif
