/* What each game gives the view. `state` is the game's own, and begins as zeroes. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "view/scene.h"
#include "view/screen.h"

struct control;
struct menu;

struct game_view {
    const char *emblem;                  /* an emoji */
    const char *about;                   /* a line for the title menu, in English */
    const char *key_helps[ACTION_COUNT]; /* in English, for keys that each game uses its own way */
    void (*page)(struct menu *menu, int argument);
    size_t state_size;

    /* Called on either side of a move. The second returns how long its animation lasts. */
    void (*remember)(void *state, const struct game *game);
    int (*plan)(void *state, const struct game *game);

    /* Scrolls, so that drawing does not have to. */
    void (*arrange)(void *state, const struct scene *scene);

    /* All of the stage but the key bar. */
    void (*draw)(const void *state, const struct scene *scene, struct painter painter);

    /* The buttons that matter most come first. The screen adds any shared ones that are missing. */
    void (*list_keys)(const void *state, const struct scene *scene, struct button_list *keys);

    /* Says what there is to say of a game that has just been opened. */
    void (*greet)(struct control *control);

    /* Brings the cursor and the state into line with a game that has opened or changed. */
    void (*refresh)(struct control *control);

    /* Any command that is not the same in every game. */
    struct route (*obey)(struct control *control, struct command command);

    /* A game that has no use for one of these leaves it NULL. */

    /* Sees each key first, as keyboard_meaning() gives it. Returns whether it took the key. */
    bool (*type)(struct control *control, uint32_t key);

    /* As in struct screen_type. */
    void (*drag)(struct control *control, int target, bool released);
    void (*think)(struct control *control);
    void (*release)(void *state);
};

const struct game_view *game_view_of(enum game_kind kind);

/* What the action does in that game, in English. */
const char *game_view_key_help(enum game_kind kind, enum action action);

#endif
