/* A ghost is the pace of a recorded win, which the player can race on the same deal. */
#ifndef PLAY_GHOST_H
#define PLAY_GHOST_H

#include "engine/game.h"
#include "store/disk.h"
#include "text/nickname.h"

struct ghost {
    bool is_there;
    struct nickname nickname; /* The nickname is empty for the player's own best game. */
    uint32_t reached_ms[101]; /* The recording reached each percentage at this game time. */
};

struct ghost ghost_of(const struct game *recording, const struct nickname *nickname);
/* A player has one ghost on disk, which belongs to the last game that had a ghost. */
void ghost_store(const struct ghost *ghost, const char *file, uint64_t game_id);
struct ghost ghost_recall(const char *file, uint64_t game_id);

int ghost_percent(const struct ghost *ghost, uint32_t time_ms);

/* Returns whether there is a ghost that was at least as quick as `game`, which must be won. */
static inline bool ghost_has_won(const struct ghost *ghost, const struct game *game)
{
    return ghost->is_there && ghost->reached_ms[100] <= game_time_ms(game);
}

#endif
