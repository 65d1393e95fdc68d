/* What the view keeps of a game of Seek. Undo restores none of it. */
#ifndef VIEW_SEEK_STATE_H
#define VIEW_SEEK_STATE_H

#include "engine/seek/solving/advisor.h"
#include "view/scene.h"
#include "view/seek/flip.h"
#include "view/seek/layout.h"

enum seek_buttons { BUTTONS_NONE, BUTTONS_LEFT, BUTTONS_RIGHT, BUTTONS_BOTH };

/* The mouse, between a press and its release. */
struct seek_press {
    enum seek_buttons buttons;
    int tile; /* NO_TILE while it is off the board */
};

/* A tile's name, as it is typed. */
struct seek_prompt {
    bool open;
    bool closed_itself; /* with the last key, so an Enter now was still meant for it */
    char name[8];
    int came_from;
};

/* What a step of a proof makes of a tile. */
enum seek_light { LIGHT_NONE, LIGHT_NUMBER, LIGHT_SHARED, LIGHT_SAFE, LIGHT_OPERATOR };

struct seek_hint_walk {
    /* Later presses explain what was found for the first. NULL while no hint is asked for. */
    struct seek_advisor *advisor;
    bool is_thinking;
    int presses; /* that have been answered */
    int tile;    /* what the hint leads to */
    int turned;  /* how many tiles were, so that a flag need not end the walk */
};

struct seek_review {
    bool open;
    int moves[SEEK_MAX_TILES]; /* as in struct seek_guesses */
    int count, current;
    int step, steps;               /* of the current guess's proof: those shown, and all */
    uint8_t sides[SEEK_MAX_TILES]; /* just before that guess; each an enum seek_side */
};

struct seek_view_state {
    struct point scroll;
    struct seek_flip flip;
    bool pencil_next; /* the next click pencils a tile */
    struct seek_press press;
    struct seek_prompt prompt;

    struct seek_hint_walk hint;
    struct seek_review review;
    int pointed_sum;                /* whose tiles are lit, from 1; or 0 */
    uint8_t lights[SEEK_MAX_CLUES]; /* each an enum seek_light */

    bool shows_odds;
    double chances[SEEK_MAX_TILES];
};

/* What every part of the drawing is handed. */
struct seek_drawing {
    const struct scene *scene;
    const struct seek_view_state *state;
    const struct seek_layout *layout;
    struct painter painter;
};

#endif
