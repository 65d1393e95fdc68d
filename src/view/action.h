/*
 * An action is something that a key or a click asks for, and a command is an action with a value.
 * One table of actions drives the key bindings, the key bar and the help screen.
 */
#ifndef VIEW_ACTION_H
#define VIEW_ACTION_H

#include "play/policy.h"

enum action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEAP_LEFT, /* The four leaps must keep the order of ACTION_LEFT to ACTION_DOWN. */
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
    ACTION_ANOTHER, /* ACTION_ASIDE's key gives this action once a puzzle has ended. */
    ACTION_RETRY,
    ACTION_PREVIOUS_LEVEL,
    ACTION_NEXT_LEVEL,
    ACTION_TILT,
    ACTION_SHARE,
    ACTION_DETAILS,
    ACTION_YES, /* The player agrees to the question on screen, or else joins the race on offer. */
    ACTION_REACT,
    ACTION_PAUSE,
    ACTION_MORE,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_BACK,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_ENTER,       /* Only buttons use this action, to show ACTION_ACT with the Enter key. */
    ACTION_ESCAPE,      /* Only buttons use this action, to show ACTION_BACK with the Esc key. */
    ACTION_PENCIL_NEXT, /* The pencil button makes the next click on a tile pencil that tile. */
    ACTION_DIGIT,
    ACTION_NUDGE,       /* The player clicked an arrow in a row of a menu. */
    ACTION_GO_TO_PLOT,  /* The player clicked a plot on the field's map. */
    ACTION_POINT,       /* The player clicked a tile, a card or a row of a menu. */
    ACTION_POINT_RIGHT, /* The player right-clicked a tile, a card or a row of a menu. */
    ACTION_COUNT
};

/* A command's `value` is how far to move, the digit typed, or what was clicked. */
struct command {
    enum action action;
    int value;
};

/* Backspace gives ACTION_DIGIT with this value. */
enum { DIGIT_ERASED = -1 };

enum action_trait {
    IN_SEEK = 1 << GAME_SEEK, /* Seek's help lists the action. */
    IN_SHEEP = 1 << GAME_SHEEP,
    IN_GAMES = IN_SEEK | IN_SHEEP,
    REPEATS = 1 << GAME_KINDS, /* Both halves of a double click on its button count. */
    FOR_GUESTS = REPEATS << 1, /* The help lists the action only in an arcade. */
};

struct action_info {
    uint32_t keys[2];
    const char *key_name; /* A button shows the key by this name. */
    const char *label;    /* A button shows this word or two after the key. */
    unsigned traits;
    enum ability needs; /* A game offers the action only if its session allows this ability. */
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

/* Returns how far an arrow's command moves a cursor, or {0, 0} for any other command. */
struct point command_step(struct command command);

/* Returns the direction of a leap as a step of one, or {0, 0} for any other command. */
struct point command_leap(struct command command);

#endif
