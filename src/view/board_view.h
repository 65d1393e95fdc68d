/*
 * A game on show, in play or in a replay. A move is made first and animated afterwards, as a
 * function of the state before, the state now and the time, so no rule ever waits for a frame.
 */
#ifndef VIEW_BOARD_VIEW_H
#define VIEW_BOARD_VIEW_H

#include "view/game_view.h"

struct board_view {
    const struct game_view *type;
    void *state; /* the game's own */
    const struct game *game;
    struct ending ending; /* worked out once, as the game ends */
    int64_t moved_at, rests_at;
    bool cheering; /* confetti follows the motion */
};

/* `game` stays the caller's. */
void board_view_open(struct board_view *view, const struct game_view *type,
                     const struct game *game);
void board_view_close(struct board_view *view);

/* Call these on either side of a move. `game` may be another copy of the same game. */
void board_view_remember(struct board_view *view);
void board_view_change(struct board_view *view, const struct game *game, bool animated,
                       int64_t now_ms);

void board_view_settle(struct board_view *view, int64_t now_ms);
bool board_view_is_animating(const struct board_view *view, int64_t now_ms);

/* The screen adds what only it knows: the cursor, the clock, a message. */
struct scene board_view_scene(const struct board_view *view, const struct context *context);

/* Draws all of the stage but its key bar. */
void board_view_draw(const struct board_view *view, const struct scene *scene,
                     struct painter painter, int64_t now_ms);

#endif
