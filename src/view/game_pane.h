/* A session's game on the screen: what every screen on which a game is played has in common. */
#ifndef VIEW_GAME_PANE_H
#define VIEW_GAME_PANE_H

#include "view/control.h"

struct game_pane {
    struct control control;
    bool hidden;  /* as in a pause: it takes no input, and does no work */
    bool pointed; /* the last command was a click on the board */
    int audience;
    int64_t recount_at;     /* the audience is counted at the first frame after this */
    int bar_taken;          /* columns at the right end of the key bar that its screen draws */
    enum action confirming; /* the help that has been asked for once */
};

/* Shows the session's game, as it stands. */
void game_pane_open(struct game_pane *pane, struct session *session);

struct scene game_pane_scene(const struct game_pane *pane, const struct context *context);

/* Lets messages run out, and scrolls for the scene that is about to be drawn. */
void game_pane_update(struct game_pane *pane, const struct scene *scene);

/* Draws the game, and a key bar of `keys`. */
void game_pane_draw(const struct game_pane *pane, const struct scene *scene, struct painter painter,
                    const struct button_list *keys);

/* Adds the game's own buttons. */
void game_pane_list_keys(const struct game_pane *pane, const struct scene *scene,
                         struct button_list *keys);

/* Moves, undo, help and the cursor. */
struct route game_pane_obey(struct game_pane *pane, const struct context *context,
                            struct command command);

/* These serve as they are in the table of a screen whose state begins with a pane. */
bool game_pane_type(void *state, const struct context *context, struct event event);
void game_pane_drag(void *state, const struct context *context, int target, bool released);
void game_pane_settle(void *state, const struct context *context);
bool game_pane_think(void *state, const struct context *context);
struct activity game_pane_activity(const void *state, const struct context *context);
void game_pane_release(void *state);

#endif
