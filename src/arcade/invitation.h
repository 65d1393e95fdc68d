/* The race that a guest is told of, wherever they are: their own, or else one that they could join.
 */
#ifndef ARCADE_INVITATION_H
#define ARCADE_INVITATION_H

#include "arcade/race_finder.h"

/* A zeroed one is ready. */
struct invitation {
    uint64_t id; /* 0 while there is none */
    struct deal deal;
    struct race race;
    bool is_own;
    bool is_new; /* another guest's, which the last poll was the first to find */

    int64_t next_poll_at;
    uint64_t announced; /* races_announced(), as of the last list */
};

/* Cheap, and does nothing before `next_poll_at`. Returns whether there is anything new to tell. */
bool invitation_poll(struct invitation *invitation, const struct player *player);

#endif
