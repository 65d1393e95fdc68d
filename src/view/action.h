/* The one table of actions behind the key bindings, the key bar and the help screen. */
#ifndef VIEW_ACTION_H
#define VIEW_ACTION_H

#include "engine/setup.h"

enum action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_NEXT,
    ACTION_ACT,
    ACTION_FLAG,
    ACTION_FLAG_MODE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_ODDS,
    ACTION_REWIND,
    ACTION_ASIDE,
    ACTION_SHUFFLE,
    ACTION_REVIVE,
    ACTION_NEW,
    ACTION_RETRY,
    ACTION_PREVIOUS_LEVEL,
    ACTION_NEXT_LEVEL,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_BACK,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_ENTER,  /* only for buttons: ACTION_ACT, by its other key */
    ACTION_ESCAPE, /* and ACTION_BACK */
    ACTION_DIGIT,
    ACTION_NUDGE,       /* a click on the arrows of a row in a menu */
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

enum { IN_SEEK = 1 << GAME_SEEK, IN_SHEEP = 1 << GAME_SHEEP, IN_GAMES = IN_SEEK | IN_SHEEP };

struct action_info {
    uint32_t keys[2];
    const char *key_name; /* as a button shows it */
    const char *label;    /* a word or two, for a button */
    unsigned games;       /* whose help lists it */
    const char *help_keys;
    const char *help;
};

extern const struct action_info action_infos[ACTION_COUNT];

struct command command_for_key(uint32_t key);
struct command command_for_button(enum action action);

struct point {
    int x, y;
};

/* How far a command moves a cursor; nowhere, if it is no arrow. */
struct point command_step(struct command command);

#endif
