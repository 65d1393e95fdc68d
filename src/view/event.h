/* An event is a key press or a use of the mouse, in a form that is the same for every terminal. */
#ifndef VIEW_EVENT_H
#define VIEW_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is given as its Unicode code point. Keys that have none are numbered after U+10FFFF. */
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
    EVENT_PASTED, /* A character was pasted. It is always text, and never a command. */
    EVENT_CLICK,  /* A click of either button is reported when the button goes down. */
    EVENT_RIGHT_CLICK,
    EVENT_DRAG,    /* The mouse moved with a button down. A drag or a release may be off screen. */
    EVENT_RELEASE, /* A button was released. The old mouse protocol does not say which. */
    EVENT_CLICK_TOO_FAR, /* The click was beyond the range of the old mouse protocol. */
    EVENT_CURSOR_REPORT,
};

struct event {
    enum event_kind kind;
    uint32_t key;
    int x, y;      /* Columns and rows count from 0. */
    int64_t at_ms; /* The event's bytes were read at this time. */
};

#endif
