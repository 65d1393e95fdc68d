/*
 * An invitation is the race that a guest is told of wherever they are. It is the guest's own race,
 * or else one that they could join.
 */
#ifndef ARCADE_INVITATION_H
#define ARCADE_INVITATION_H

#include "arcade/race_finder.h"

/* A zeroed invitation is ready to use. */
struct invitation {
    uint64_t id; /* The id is 0 while there is no race to tell of. */
    struct deal deal;
    struct race race;
    bool is_own;
    bool is_new; /* The race is another guest's, and the last poll was the first to find it. */

    int64_t next_poll_at;
    uint64_t announced; /* races_announced() returned this when the races were last listed. */
};

/*
 * Updates the invitation, and returns whether there is anything new to tell. It is cheap, and does
 * nothing before `next_poll_at`.
 */
bool invitation_poll(struct invitation *invitation, const struct player *player);

#endif
