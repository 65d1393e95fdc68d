/* A game's place in the order of play, and enough to list it without playing it through. */
#ifndef STORE_SUMMARY_H
#define STORE_SUMMARY_H

#include "engine/buffer.h"
#include "engine/game.h"

/* When the board was first seen and last played, for the leaderboards. */
struct timing {
    uint64_t seen_at;   /* in seconds since 1970, or 0 while there is nothing to see */
    uint64_t seen_ms;   /* the same moment, on the monotonic clock */
    uint64_t played_at; /* in seconds since 1970 */
    uint32_t real_ms;   /* from the first sight to the last move, pauses and absences included */
};

/*
 * The real time from the first sight until a moment, given by both clocks. If they disagree, as
 * after a restart, the calendar's whole seconds are rounded up. It is never less than `least_ms`.
 */
uint32_t timing_real_ms(const struct timing *timing, uint64_t seconds, int64_t monotonic_ms,
                        uint32_t least_ms);

struct summary {
    uint64_t order; /* the calendar's ms when it was last played, raised above all before it */
    size_t size;    /* of the game's file: with any other, the summary is out of date */
    uint64_t id, seed;
    bool daily, puzzle;
    bool first_try; /* at a fresh deal, and it has not ended yet */
    bool assisted;
    bool ended; /* in play, so that its result belongs in the history */
    enum state state;
    int moves;
    uint32_t time_ms;
    struct timing timing;
};

/* Fills in what the game itself can tell.  */
void summary_describe(struct summary *summary, const struct game *game);

static inline void summary_raise_order(struct summary *summary, uint64_t least)
{
    summary->order = summary->order > least ? summary->order : least;
}

/* A summary is the first line of `text`. */
bool summary_parse(struct span text, struct summary *summary);
void summary_write(struct buffer *out, const struct summary *summary);

#endif
