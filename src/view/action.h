/* The one table of actions behind the key bindings, the key bar and the help screen. */
#ifndef VIEW_ACTION_H
#define VIEW_ACTION_H

#include "play/policy.h"

enum action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEAP_LEFT, /* in the order of the four above */
    ACTION_LEAP_RIGHT,
    ACTION_LEAP_UP,
    ACTION_LEAP_DOWN,
    ACTION_HOME,
    ACTION_END,
    ACTION_NEXT,
    ACTION_GO,
    ACTION_ACT,
    ACTION_FLAG,
    ACTION_FLAG_MODE,
    ACTION_PENCIL,
    ACTION_INSPECT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_ODDS,
    ACTION_REVIEW,
    ACTION_REWIND,
    ACTION_ASIDE,
    ACTION_SHUFFLE,
    ACTION_REVIVE,
    ACTION_NEW,
    ACTION_ANOTHER, /* by the key of ACTION_ASIDE, once a puzzle has ended */
    ACTION_RETRY,
    ACTION_PREVIOUS_LEVEL,
    ACTION_NEXT_LEVEL,
    ACTION_TILT,
    ACTION_SHARE,
    ACTION_DETAILS,
    ACTION_YES, /* to the question on the screen, or else to the race on offer */
    ACTION_REACT,
    ACTION_PAUSE,
    ACTION_MORE,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_BACK,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_ENTER,       /* only for buttons: ACTION_ACT, by its other key */
    ACTION_ESCAPE,      /* and ACTION_BACK */
    ACTION_PENCIL_NEXT, /* and ACTION_PENCIL, on the tile that is clicked next */
    ACTION_DIGIT,
    ACTION_NUDGE,       /* a click on the arrows of a row in a menu */
    ACTION_GO_TO_PLOT,  /* a click on the field's map */
    ACTION_POINT,       /* a click on a tile, a card or a row of a menu */
    ACTION_POINT_RIGHT, /* the same, with the right button */
    ACTION_COUNT
};

/* `value` is how far to move, the digit typed, or what was pointed at. */
struct command {
    enum action action;
    int value;
};

enum { DIGIT_ERASED = -1 };

enum action_trait {
    IN_SEEK = 1 << GAME_SEEK, /* that game's help lists it */
    IN_SHEEP = 1 << GAME_SHEEP,
    IN_GAMES = IN_SEEK | IN_SHEEP,
    REPEATS = 1 << GAME_KINDS, /* Both halves of a double click on its button count. */
    FOR_GUESTS = REPEATS << 1, /* help lists it only in an arcade */
};

struct action_info {
    uint32_t keys[2];
    const char *key_name; /* as a button shows it */
    const char *label;    /* a word or two, for a button */
    unsigned traits;
    enum ability needs; /* in a game */
    const char *help_keys;
    const char *help;
};

extern const struct action_info action_infos[ACTION_COUNT];

static inline bool action_has(enum action action, unsigned trait)
{
    return action_infos[action].traits & trait;
}

struct command command_for_key(uint32_t key);
struct command command_for_button(enum action action);

struct point {
    int x, y;
};

/* How far a command moves a cursor; nowhere, if it is no arrow. */
struct point command_step(struct command command);

/* The direction of Shift with an arrow; nowhere, for any other command. */
struct point command_leap(struct command command);

#endif
