/* What the player did, in terms that no terminal shows through. */
#ifndef VIEW_EVENT_H
#define VIEW_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is its code point. Those that have none follow the last one. */
enum {
    PRESS_TAB = '\t',
    PRESS_CONTROL_L = '\f',
    PRESS_ENTER = '\r',
    PRESS_CONTROL_U = 0x15,
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_LEFT = 0x110000,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_BACK_TAB,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
};

enum event_kind {
    EVENT_KEY,
    EVENT_PASTED, /* a character, which is text and never a command */
    EVENT_CLICK,  /* the press of a button, as is the next */
    EVENT_RIGHT_CLICK,
    EVENT_DRAG,          /* with any button down; like a release, it may be off the screen */
    EVENT_RELEASE,       /* of any button: the old mouse protocol does not say which */
    EVENT_CLICK_TOO_FAR, /* beyond what the old mouse protocol can tell */
    EVENT_CURSOR_REPORT,
};

struct event {
    enum event_kind kind;
    uint32_t key;
    int x, y;      /* from 0 */
    int64_t at_ms; /* when its bytes were read */
};

#endif
