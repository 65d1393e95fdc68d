/*
 * A game view shows a session's game, whether it is played, watched or replayed. A move is made
 * first and animated afterwards, from the state before, the state now and the time, so no rule ever
 * waits for a frame.
 */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "view/scene.h"
#include "view/screen.h"

struct game_view;
struct menu;

/* Each game supplies these hooks. `state` is the game's own view state, which begins as zeroes. */
struct game_hooks {
    const char *emblem; /* This emoji stands for the game in titles and menus. */
    const char *about;  /* The title menu describes the game with this line, which is in English. */

    /* These English texts replace the usual help for keys that the game uses in its own way. */
    const char *key_helps[ACTION_COUNT];
    /*
     * The help explains the board's marks with marks[0], which is in English. Where there are
     * pixels it uses marks[1] instead, unless that is NULL.
     */
    const char *marks[2];
    void (*page)(struct menu *menu, int argument);

    size_t state_size;

    /*
     * The view calls remember() before a move and plan() after it. plan() returns how many
     * milliseconds the move's animation lasts.
     */
    void (*remember)(void *state, const struct game *game);
    int (*plan)(void *state, const struct game *game);

    /* Scrolls, so that drawing does not have to. */
    void (*arrange)(void *state, const struct scene *scene);

    /* Draws all of the viewport but the key bar. */
    void (*draw)(const void *state, const struct scene *scene, struct painter painter);

    /* Lists buttons, the most important first. The screen adds any shared ones that are missing. */
    void (*list_keys)(const void *state, const struct scene *scene, struct button_list *keys);

    /* Brings the cursor and the state into line with a game that has opened or changed. */
    void (*refresh)(struct game_view *view);

    /* Parks the cursor where Space does nothing, in case the key that opened the game is held. */
    void (*park_cursor)(struct game_view *view);
    /* Marks the move that a walk-through asks for, so that one key makes it. */
    void (*point_out)(struct game_view *view, struct move move);
    /* Handles any command that is not the same in every game. */
    struct route (*handle_command)(struct game_view *view, struct command command);

    /* A game that has no use for drag(), think() or release() leaves that hook NULL. */

    /* Sees each key first, as keyboard_meaning() gives it. Returns whether it took the key. */
    bool (*type)(struct game_view *view, struct event event);

    /* The last three hooks have the same duties as their namesakes in struct screen_type. */
    void (*drag)(struct game_view *view, int target, bool released);
    void (*think)(struct game_view *view);
    void (*release)(void *state);
};

struct game_view {
    const struct game_hooks *hooks;
    void *state;
    struct session *session;
    /* The context is valid only while a hook handles input or thinks. */
    const struct context *context;

    struct ending ending; /* The ending is worked out once, as the game ends. */
    int64_t moved_at, rests_at;
    bool cheering; /* Confetti will fall once the last move has come to rest. */

    struct message message;
    int64_t message_until; /* With NEVER, the message stays until the next move. */
    int64_t think_at;      /* The game wants its think() called at this time, unless it is NEVER. */
    bool pointed;          /* The last command was a click on the board. */
};

/* Shows the session's game, in place of any earlier one. Zero the view before its first use. */
void game_view_open(struct game_view *view, const struct game_hooks *hooks,
                    struct session *session);
void game_view_close(struct game_view *view);

/* When a move is made elsewhere, call game_view_remember() before and game_view_change() after. */
void game_view_remember(struct game_view *view);
void game_view_change(struct game_view *view, bool animated);

/* Brings the view into line with a game that has just opened or changed. */
void game_view_refresh(struct game_view *view);

/* Makes and animates a move. If the move is refused, shows the reason and returns false. */
bool game_view_move(struct game_view *view, struct move move);

/* Cuts any animation short. */
void game_view_settle(struct game_view *view);
bool game_view_is_animating(const struct game_view *view);

/* Returns whether the last move had come to rest before the current input arrived. */
bool game_view_was_at_rest(const struct game_view *view);

/*
 * Returns the route that follows a win. The route is GO_NOWHERE until the winning move has come to
 * rest, so that one tap too many cannot skip the victory.
 */
struct route game_view_go_on(const struct game_view *view);
/* Returns the English label of the button that calls game_view_go_on(). */
const char *way_on_label(const struct session *session);

/*
 * Shows a message. game_view_say() keeps it until the next move, and game_view_mention() for a few
 * seconds.
 */
void game_view_say(struct game_view *view, enum role role, const char *text);
void game_view_mention(struct game_view *view, enum role role, const char *text);

/* Returns true for ACCEPTED. Otherwise it shows the reason for the refusal and returns false. */
bool game_view_allow(struct game_view *view, enum refusal refusal);

/* Returns the scene for the next frame, to which a screen may add what only it knows. */
struct scene game_view_scene(const struct game_view *view, const struct context *context);

/* Removes an expired message, and scrolls for the scene that is about to be drawn. */
void game_view_update(struct game_view *view, const struct scene *scene);

/* Draws all of the viewport but its key bar. */
void game_view_draw(const struct game_view *view, const struct scene *scene,
                    struct painter painter);

#endif
