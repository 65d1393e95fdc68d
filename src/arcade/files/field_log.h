/*
 * The field is a board and a log of what was meant, to which everyone appends. All fold it in the
 * same order through game_move(), and so agree on the board with no lock.
 */
#ifndef ARCADE_FILES_FIELD_LOG_H
#define ARCADE_FILES_FIELD_LOG_H

#include "engine/buffer.h"
#include "engine/game.h"

/* Later lines do not count. The field goes on in a new log, from field_log_condense(). */
enum { FIELD_MOST_LINES = 20000 };

/* None undoes another of its kind, and none can lose. A chord is logged as its turns.
 * A miss flags its tile. */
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
    uint64_t player, day;
    int tiles;
};

struct worker {
    uint64_t player;
    int tiles;          /* that they have turned */
    uint64_t missed_at; /* their last mistake, in seconds since 1970 */
};

/* Large. A zeroed one has no board. */
struct field_log {
    struct game *game;
    struct worker *workers;
    struct day_of_work *days;
    int count, day_count, lines;
    size_t capacity, day_capacity;
    uint64_t makers[SEEK_MAX_TILES]; /* of the last move at each tile */
};

/* Player 0 is nobody, who gets no credit. */
void field_write_event(struct buffer *out, uint64_t seconds, enum field_event event, int tile,
                       uint64_t player);

/* The first text begins with the board. Any bytes will do: what makes no sense is passed over. */
void field_log_read(struct field_log *log, struct span text);

/* A board newly dealt from this seed, opened in a few places. */
void field_log_deal(struct buffer *out, uint64_t seed, uint64_t id);

/* The same field in as few lines as it takes. They have no date, and so are no day of work. */
void field_log_condense(struct buffer *out, const struct field_log *log);

void field_log_free(struct field_log *log);

#endif
