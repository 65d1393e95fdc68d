/*
 * A summary gives a game's place in the order of play, and enough facts to list the game without
 * replaying its moves.
 */
#ifndef STORE_SUMMARY_H
#define STORE_SUMMARY_H

#include "engine/buffer.h"
#include "engine/game.h"

/* The leaderboards need to know when the board was first seen and last played. */
struct timing {
    uint64_t seen_at; /* `seen_at` is in seconds since 1970, or 0 until there is a board to see. */
    uint64_t seen_ms; /* `seen_ms` is the same moment on the monotonic clock. */
    uint64_t played_at; /* `played_at` is in seconds since 1970. */
    uint32_t real_ms; /* `real_ms` runs from first sight to last move, with pauses and absences. */
};

/*
 * Returns the real time from the first sight of the board until a moment given by both clocks, but
 * at least `least_ms`. If the clocks disagree, as after a restart, the calendar's whole seconds are
 * rounded up.
 */
uint32_t timing_real_ms(const struct timing *timing, uint64_t seconds, int64_t monotonic_ms,
                        uint32_t least_ms);

struct summary {
    /* `order` is the time of the last play in ms since 1970, raised above earlier games. */
    uint64_t order;
    size_t size; /* The summary is out of date if the game's file has any other size. */
    uint64_t id, seed;
    bool daily, puzzle;
    bool first_try; /* The game is the first try at a fresh deal, and has not ended yet. */
    bool assisted;
    bool ended; /* The game ended in play here, so its result belongs in the history. */
    enum state state;
    int moves;
    uint32_t time_ms;
    struct timing timing;
};

/* Fills in everything but the order, the size and the timing, which the game cannot tell. */
void summary_describe(struct summary *summary, const struct game *game);

static inline void summary_raise_order(struct summary *summary, uint64_t least)
{
    summary->order = summary->order > least ? summary->order : least;
}

/* Reads the first line of `text`. On failure, `summary` is unchanged. */
bool summary_parse(struct span text, struct summary *summary);
void summary_write(struct buffer *out, const struct summary *summary);

#endif
