#include "play/ghost.h"

struct ghost ghost_of(const struct game *recording, const struct nickname *nickname)
{
    struct ghost ghost = {.is_there = true, .nickname = *nickname};
    struct game *game = game_copy(recording, 0);
    int percent = game_percent_shown(game);
    while (game->move_count < recording->move_count &&
           game_move(game, recording->log[game->move_count]) == ACCEPTED)
        while (percent < (game_state(game) == STATE_WON ? 100 : game_percent_shown(game)))
            ghost.reached_ms[++percent] = game_time_ms(game);
    game_free(game);
    return ghost;
}

int ghost_percent(const struct ghost *ghost, uint32_t time_ms)
{
    int percent = 0;
    while (percent < 100 && ghost->reached_ms[percent + 1] <= time_ms)
        percent++;
    return percent;
}
