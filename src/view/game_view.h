/*
 * A session's game on the screen: played, watched or replayed. A move is made first and animated
 * afterwards, from the state before, the state now and the time, so no rule ever waits for a frame.
 */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "view/scene.h"
#include "view/screen.h"

struct game_view;
struct menu;

/* What each game gives the view. `state` is the game's own, and begins as zeroes. */
struct game_hooks {
    const char *emblem; /* an emoji */
    const char *about;  /* a line for the title menu, in English */

    const char *key_helps[ACTION_COUNT]; /* in English, for keys that each game uses its own way */
    const char *marks[2]; /* what they mean, in English; and with pixels, if that differs */
    void (*page)(struct menu *menu, int argument);

    size_t state_size;

    /* Called on either side of a move. The second returns how long its animation lasts. */
    void (*remember)(void *state, const struct game *game);
    int (*plan)(void *state, const struct game *game);

    /* Scrolls, so that drawing does not have to. */
    void (*arrange)(void *state, const struct scene *scene);

    /* All of the viewport but the key bar. */
    void (*draw)(const void *state, const struct scene *scene, struct painter painter);

    /* The buttons that matter most come first. The screen adds any shared ones that are missing. */
    void (*list_keys)(const void *state, const struct scene *scene, struct button_list *keys);

    /* Brings the cursor and the state into line with a game that has opened or changed. */
    void (*refresh)(struct game_view *view);

    /* Moves the cursor to where Space does nothing, in case the key that opened the game is held.
     */
    void (*park_cursor)(struct game_view *view);
    /* Marks the move that a walk-through asks for, so that one key makes it. */
    void (*point_out)(struct game_view *view, struct move move);
    /* Any command that is not the same in every game. */
    struct route (*handle_command)(struct game_view *view, struct command command);

    /* A game that has no use for one of these leaves it NULL. */

    /* Sees each key first, as keyboard_meaning() gives it. Returns whether it took the key. */
    bool (*type)(struct game_view *view, struct event event);

    /* As in struct screen_type. */
    void (*drag)(struct game_view *view, int target, bool released);
    void (*think)(struct game_view *view);
    void (*release)(void *state);
};

struct game_view {
    const struct game_hooks *hooks;
    void *state;
    struct session *session;
    const struct context *context; /* only while a command or a key is being obeyed */

    struct ending ending; /* worked out once, as the game ends */
    int64_t moved_at, rests_at;
    bool cheering; /* confetti follows the motion */

    struct message message;
    int64_t message_until; /* NEVER if it stays until the next move */
    int64_t think_at;      /* when the game wants its think() called, or NEVER */
    bool pointed;          /* the last command was a click on the board */
};

/* Shows the session's game as it stands, in place of any before. Begin with a zeroed one. */
void game_view_open(struct game_view *view, const struct game_hooks *hooks,
                    struct session *session);
void game_view_close(struct game_view *view);

/* Call these on either side of a move that is made elsewhere. */
void game_view_remember(struct game_view *view);
void game_view_change(struct game_view *view, bool animated);

/* Brings the view into line with a game that has just opened or changed. */
void game_view_refresh(struct game_view *view);

/* Makes and animates a move, or says why not. */
bool game_view_move(struct game_view *view, struct move move);

void game_view_settle(struct game_view *view);
bool game_view_is_animating(const struct game_view *view);

/* Whether the last move had come to rest before the input in hand arrived. */
bool game_view_was_at_rest(const struct game_view *view);

/* To the next game after a win. One tap too many must not skip the victory. */
struct route game_view_go_on(const struct game_view *view);
const char *game_view_way_on(const struct session *session); /* its button's label, in English */

/* Until the next move, or for a moment. */
void game_view_say(struct game_view *view, enum role role, const char *text);
void game_view_mention(struct game_view *view, enum role role, const char *text);

/* Mentions the reason for a refusal. Returns whether there was none. */
bool game_view_allow(struct game_view *view, enum refusal refusal);

/* The screen may add what only it knows. */
struct scene game_view_scene(const struct game_view *view, const struct context *context);

/* Lets a message run out, and scrolls for the scene that is about to be drawn. */
void game_view_update(struct game_view *view, const struct scene *scene);

/* Draws all of the viewport but its key bar. */
void game_view_draw(const struct game_view *view, const struct scene *scene,
                    struct painter painter);

#endif
