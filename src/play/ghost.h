/* A recorded win, to be raced on its own deal. */
#ifndef PLAY_GHOST_H
#define PLAY_GHOST_H

#include "engine/game.h"
#include "store/disk.h"
#include "text/nickname.h"

struct ghost {
    bool is_there;
    struct nickname nickname; /* empty for the player's own best */
    uint32_t reached_ms[101]; /* each percentage, by the game's clock */
};

struct ghost ghost_of(const struct game *recording, const struct nickname *nickname);
/* A player has one ghost on disk: that of the last game to have had one. */
void ghost_store(const struct ghost *ghost, const char *file, uint64_t game_id);
struct ghost ghost_recall(const char *file, uint64_t game_id);

int ghost_percent(const struct ghost *ghost, uint32_t time_ms);

/* Whether there is a ghost, and it was at least as quick as this game, which has been won. */
static inline bool ghost_has_won(const struct ghost *ghost, const struct game *game)
{
    return ghost->is_there && ghost->reached_ms[100] <= game_time_ms(game);
}

#endif
