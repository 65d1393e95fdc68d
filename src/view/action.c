#include "view/action.h"

#include "view/event.h"

const struct action_info action_infos[ACTION_COUNT] = {
    [ACTION_LEFT] = {{PRESS_LEFT, 'h'},
                     "h",
                     N_("step back"),
                     IN_GAMES | REPEATS,
                     CAN_ALWAYS,
                     N_("Arrows hjkl"),
                     N_("move")},
    [ACTION_RIGHT] = {{PRESS_RIGHT, 'l'}, "l", N_("step on"), REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_UP] = {{PRESS_UP, 'k'}, "k", N_("up"), REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_DOWN] = {{PRESS_DOWN, 'j'}, "j", N_("down"), REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_LEAP_LEFT] = {{PRESS_SHIFT_LEFT, '<'},
                          "",
                          "",
                          IN_SEEK | REPEATS,
                          CAN_ALWAYS,
                          "< > { }",
                          N_("leap (also Shift-arrow)")},
    [ACTION_LEAP_RIGHT] = {{PRESS_SHIFT_RIGHT, '>'}, "", "", REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_LEAP_UP] = {{PRESS_SHIFT_UP, '{'}, "", "", REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_LEAP_DOWN] = {{PRESS_SHIFT_DOWN, '}'}, "", "", REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_HOME] =
        {{PRESS_HOME}, "Home", "", IN_GAMES, CAN_ALWAYS, "Home End", N_("to either end")},
    [ACTION_END] = {{PRESS_END}, "End", "", 0, CAN_ALWAYS, NULL, NULL},
    [ACTION_NEXT] =
        {{PRESS_TAB}, "Tab", N_("next card"), IN_GAMES | REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_GO] = {{'g'}, "g", N_("go to"), IN_GAMES, CAN_ALWAYS, NULL, NULL},
    [ACTION_ACT] = {{' ', PRESS_ENTER},
                    N_("Space"),
                    N_("choose"),
                    IN_GAMES,
                    CAN_ALWAYS,
                    N_("Space Enter"),
                    NULL},
    [ACTION_FLAG] = {{'f'}, "f", N_("flag"), IN_SEEK, CAN_MOVE, NULL, N_("flag (right click)")},
    [ACTION_FLAG_MODE] =
        {{'m'}, "m", N_("flag mode"), IN_SEEK, CAN_ALWAYS, NULL, N_("make left clicks flag")},
    [ACTION_PENCIL] =
        {{'w'}, "w", N_("pencil"), IN_SEEK, CAN_MOVE, NULL, N_("pencil a ? on a tile")},
    [ACTION_INSPECT] = {{'x'},
                        "x",
                        N_("inspect"),
                        IN_GAMES | REPEATS,
                        CAN_ALWAYS,
                        NULL,
                        N_("look under (right click)")},
    [ACTION_UNDO] = {{'u'}, "u", N_("undo"), IN_GAMES | REPEATS, CAN_UNDO, NULL, N_("undo")},
    [ACTION_REDO] = {{'U'}, "U", N_("redo"), IN_GAMES | REPEATS, CAN_UNDO, NULL, N_("redo")},
    [ACTION_HINT] = {{'i'}, "i", N_("hint"), IN_GAMES, CAN_HINT, NULL, N_("hint")},
    [ACTION_ODDS] = {{'o'}, "o", N_("odds"), IN_SEEK, CAN_HINT, NULL, N_("show or hide the odds")},
    [ACTION_REVIEW] =
        {{'e'}, "e", N_("review"), IN_SEEK, CAN_REVIEW, NULL, N_("review your guesses")},
    [ACTION_REWIND] =
        {{'b'}, "b", N_("go back"), IN_SHEEP, CAN_UNDO, NULL, N_("undo until winnable")},
    [ACTION_ASIDE] =
        {{'a'}, "a", N_("set aside"), IN_SHEEP, CAN_USE_PROP, NULL, N_("set three cards aside")},
    [ACTION_SHUFFLE] =
        {{'s'}, "s", N_("shuffle"), IN_SHEEP, CAN_USE_PROP, NULL, N_("shuffle the pile")},
    [ACTION_REVIVE] =
        {{'v'}, "v", N_("revive"), IN_SHEEP, CAN_REVIVE, NULL, N_("revive after a full slot")},
    [ACTION_NEW] = {{'n'}, "n", N_("new deal"), IN_GAMES, CAN_DEAL, NULL, N_("new deal")},
    [ACTION_ANOTHER] = {{0},
                        "a",
                        N_("another like this"),
                        IN_GAMES,
                        CAN_DEAL,
                        NULL,
                        N_("after a puzzle: another like it")},
    [ACTION_RETRY] = {{'r'}, "r", N_("retry"), IN_GAMES, CAN_RETRY, NULL, N_("retry this deal")},
    [ACTION_PREVIOUS_LEVEL] =
        {{'['}, "[", N_("previous"), IN_GAMES, CAN_DEAL, NULL, N_("previous level")},
    [ACTION_NEXT_LEVEL] = {{']'}, "]", N_("next"), IN_GAMES, CAN_DEAL, NULL, N_("next level")},
    [ACTION_TILT] = {{'t'}, "t", N_("tilt"), IN_SEEK, CAN_ALWAYS, NULL, N_("tilt or lay flat")},
    [ACTION_SHARE] =
        {{'c'}, "c", N_("share"), IN_GAMES, CAN_SHARE, NULL, N_("copy a result to share")},
    [ACTION_DETAILS] =
        {{'d'}, "d", N_("details"), IN_GAMES, CAN_SHARE, NULL, N_("a result's figures and seed")},
    [ACTION_YES] = {{'y'}, "y", N_("Race"), 0, CAN_ALWAYS, NULL, NULL},
    [ACTION_REACT] = {{'z'},
                      "z",
                      N_("say"),
                      IN_GAMES | FOR_GUESTS,
                      CAN_ALWAYS,
                      NULL,
                      N_("say a word to friends")},
    [ACTION_PAUSE] = {{'p'}, "p", N_("pause"), IN_GAMES, CAN_PAUSE, NULL, N_("pause")},
    [ACTION_MORE] = {{'.'}, ".", N_("more"), IN_GAMES, CAN_ALWAYS, NULL, N_("show more buttons")},
    [ACTION_HELP] = {{'?'}, "?", N_("help"), IN_GAMES, CAN_ALWAYS, NULL, N_("help")},
    [ACTION_REDRAW] =
        {{PRESS_CONTROL_L}, "Ctrl-L", N_("redraw"), IN_GAMES, CAN_ALWAYS, NULL, N_("redraw")},
    [ACTION_BACK] = {{'q', PRESS_ESCAPE},
                     "q",
                     N_("menu"),
                     IN_GAMES,
                     CAN_ALWAYS,
                     "q Esc",
                     N_("back to the menu")},
    [ACTION_SLOWER] = {{'-'}, "-", N_("slower"), REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_FASTER] = {{'+', '='}, "+", N_("faster"), REPEATS, CAN_ALWAYS, NULL, NULL},
    [ACTION_ENTER] = {{0}, N_("Enter"), N_("choose"), 0, CAN_ALWAYS, NULL, NULL},
    [ACTION_ESCAPE] = {{0}, "Esc", N_("back"), 0, CAN_ALWAYS, NULL, NULL},
    [ACTION_DIGIT] = {.traits = REPEATS},
    [ACTION_NUDGE] = {.traits = REPEATS},
};

struct command command_for_key(uint32_t key)
{
    enum { PAGE = 10, NOTCH = 3 };
    static const struct {
        uint32_t key;
        struct command command;
    } strides[] = {
        {PRESS_PAGE_UP, {ACTION_UP, PAGE}},   {PRESS_PAGE_DOWN, {ACTION_DOWN, PAGE}},
        {PRESS_WHEEL_UP, {ACTION_UP, NOTCH}}, {PRESS_WHEEL_DOWN, {ACTION_DOWN, NOTCH}},
        {PRESS_BACK_TAB, {ACTION_NEXT, -1}},  {PRESS_BACKSPACE, {ACTION_DIGIT, DIGIT_ERASED}}};
    for (int i = 0; i < COUNT_OF(strides); i++)
        if (strides[i].key == key)
            return strides[i].command;
    if (key >= '0' && key <= '9')
        return (struct command){ACTION_DIGIT, (int)(key - '0')};
    for (int action = 0; key != 0 && action < ACTION_COUNT; action++)
        if (action_infos[action].keys[0] == key || action_infos[action].keys[1] == key)
            return (struct command){(enum action)action, 1};
    return (struct command){ACTION_NONE, 0};
}

struct command command_for_button(enum action action)
{
    switch (action) {
    case ACTION_ENTER:
        return command_for_key(PRESS_ENTER);
    case ACTION_ESCAPE:
        return command_for_key(PRESS_ESCAPE);
    case ACTION_FLAG: /* A mouse cannot put the cursor on a tile without turning it. */
        return (struct command){ACTION_FLAG_MODE, 1};
    case ACTION_PENCIL:
        return (struct command){ACTION_PENCIL_NEXT, 1};
    default:
        return (struct command){action, 1};
    }
}

struct point command_step(struct command command)
{
    const enum action action = command.action;
    return (struct point){command.value * ((action == ACTION_RIGHT) - (action == ACTION_LEFT)),
                          command.value * ((action == ACTION_DOWN) - (action == ACTION_UP))};
}

struct point command_leap(struct command command)
{
    if (command.action < ACTION_LEAP_LEFT || command.action > ACTION_LEAP_DOWN)
        return (struct point){0, 0};
    return command_step(
        (struct command){(enum action)(command.action - ACTION_LEAP_LEFT + ACTION_LEFT), 1});
}
