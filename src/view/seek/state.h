/* The view keeps this state for a game of Seek, apart from the game. Undo restores none of it. */
#ifndef VIEW_SEEK_STATE_H
#define VIEW_SEEK_STATE_H

#include "engine/seek/solving/advisor.h"
#include "view/scene.h"
#include "view/seek/flip.h"
#include "view/seek/layout.h"

enum seek_buttons { BUTTONS_NONE, BUTTONS_LEFT, BUTTONS_RIGHT, BUTTONS_BOTH };

/* A press lasts from when a mouse button goes down until it is released. */
struct seek_press {
    enum seek_buttons buttons;
    int tile; /* The tile is NO_TILE while the mouse is off the board. */
};

/* The prompt holds a tile's name while the player types it. */
struct seek_prompt {
    bool open;
    /* The last key completed the name, so an Enter now is meant for the prompt. */
    bool closed_itself;
    char name[8];
    int came_from;
};

/* A light shows the part that a tile plays in a step of a proof. */
enum seek_light { LIGHT_NONE, LIGHT_NUMBER, LIGHT_SHARED, LIGHT_SAFE, LIGHT_OPERATOR };

struct seek_hint_walk {
    /*
     * The advisor keeps what the first press found, for later presses to explain. It is NULL while
     * no hint is asked for. The view state owns it.
     */
    struct seek_advisor *advisor;
    bool is_thinking;
    int presses; /* This many presses have been answered. */
    int tile;    /* The hint leads to this tile. */
    /*
     * This many tiles were turned at the last press. Only a change in that ends the walk, so
     * planting a flag does not.
     */
    int turned;
};

struct seek_review {
    bool open;
    int moves[SEEK_MAX_TILES]; /* Each guess is an index into the game's history. */
    int count, current;
    /* The current guess's proof has `steps` steps, of which `step` have been shown. */
    int step, steps;
    /* Each element is a tile's enum seek_side just before the current guess. */
    uint8_t sides[SEEK_MAX_TILES];
};

struct seek_view_state {
    struct point scroll;
    struct seek_flip flip;
    bool pencil_next; /* The next click pencils a tile. */
    struct seek_press press;
    struct seek_prompt prompt;

    struct seek_hint_walk hint;
    struct seek_review review;
    int pointed_sum; /* The count with this number, from 1, has its tiles lit. 0 means none. */
    uint8_t lights[SEEK_MAX_CLUES]; /* Each element is an enum seek_light. */

    bool shows_odds;
    double chances[SEEK_MAX_TILES];
};

/* Every function that draws a part of Seek is handed this struct. */
struct seek_drawing {
    const struct scene *scene;
    const struct seek_view_state *state;
    const struct seek_layout *layout;
    struct painter painter;
};

#endif
