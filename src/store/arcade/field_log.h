/*
 * The field is one large board of Seek, divided into plots, that an arcade's guests clear together
 * as its workers. Its log holds the board and then the moves that they asked for, and everyone
 * appends to it. All replay the log in the same order through game_move(), and so agree on the
 * board with no lock.
 */
#ifndef STORE_ARCADE_FIELD_LOG_H
#define STORE_ARCADE_FIELD_LOG_H

#include "engine/buffer.h"
#include "engine/game.h"

/* Lines past this limit do not count. The field goes on in a new log from field_log_condense(). */
enum { FIELD_MOST_LINES = 20000 };

/*
 * No event undoes another of its kind, and none can lose the game. A chord is logged as its turns.
 * A miss is a mistaken turn, and flags its tile. A join says that the player has come to the tile's
 * plot.
 */
enum field_event { FIELD_JOIN, FIELD_TURN, FIELD_FLAG, FIELD_UNFLAG, FIELD_MISS, FIELD_EVENTS };

/*
 * A player's own number is odd. A private player works under the even number below it, which has no
 * nickname.
 */
static inline uint64_t field_private_number(uint64_t player)
{
    return player - 1;
}

static inline uint64_t field_player_of(uint64_t worker)
{
    return worker | 1;
}

/* A day of work counts the tiles that a player turned on one day, privately or not. */
struct day_of_work {
    uint64_t player;
    uint64_t seconds; /* The last of the tiles was turned at this time. */
    int tiles;
};

struct worker {
    uint64_t player;
    int tiles;                /* The worker has turned this many tiles. */
    uint64_t missed_at;       /* The last mistake was at this time, in seconds since 1970. */
    int last_line, last_tile; /* The worker's last event shows where they last were. */
};

/* Other workers are told of an incident: a mistake, or the removal of somebody else's flag. */
struct incident {
    uint64_t worker;
    uint64_t flag_owner; /* The owner is 0 if the incident is a mistake. */
    int tile, line;
};

/* A field log is a large struct. A zeroed one has no board. */
struct field_log {
    struct game *game;
    struct worker *workers;
    struct day_of_work *days;
    struct incident *incidents;
    int count, day_count, incident_count, lines;
    int given; /* This many places began as gaps or turned tiles, and count as no progress. */
    size_t capacity, day_capacity, incident_capacity;
    uint64_t began_at, moved_at;     /* The first event and the last move came at these times. */
    uint64_t makers[SEEK_MAX_TILES]; /* Each tile records the worker who last changed it. */
};

/* Player 0 is nobody, who gets no credit. */
void field_write_event(struct buffer *out, uint64_t seconds, enum field_event event, int tile,
                       uint64_t player);

/*
 * Reads more of a log, whose first text must begin with the board. `text` may be any bytes, and
 * what makes no sense is skipped.
 */
void field_log_read(struct field_log *log, struct span text);

/* Deals a new field that guests will know by `number`, and appends its board to `out`. */
void field_log_deal(struct buffer *out, uint64_t seed, uint64_t id, int number);

/* Returns the number by which guests know the field, or `file_number` if it is from version 1.2. */
int field_log_number(const struct field_log *log, int file_number);

static inline bool field_log_is_cleared(const struct field_log *log)
{
    return log->game && game_state(log->game) != STATE_PLAYING;
}

/* Returns the percentage of the field's safe tiles that workers have turned. */
int field_log_percent(const struct field_log *log);

/* Returns the time from the field's first event to its last move. */
int field_log_seconds(const struct field_log *log);

/*
 * Appends a log of the same field in as few lines as it takes. Its moves have no date, and so count
 * towards no day of work.
 */
void field_log_condense(struct buffer *out, const struct field_log *log);

void field_log_free(struct field_log *log);

#endif
