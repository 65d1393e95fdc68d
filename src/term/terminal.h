/* The terminal's modes and its screen. The only code that knows ncurses is behind this header. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "view/look.h"

struct terminal_traits {
    enum palette palette;
    bool unicode; /* ncurses can write it */
    bool emoji;
    bool ansi; /* it takes the sequences that terminfo has no names for */
};

/* A guest can neither suspend nor dump core. False if no terminal description could be found. */
bool terminal_open(bool guest, struct terminal_traits *traits);
void terminal_close(void);

/* Around a suspension. */
void terminal_leave(void);
void terminal_return(void);

/* Gives the terminal back as it was found. Safe in a signal handler. */
void terminal_rescue(void);

/* Adopts the window's present size, up to `most_columns`, and has the next frame drawn in full. */
struct point terminal_fit(int most_columns);

void terminal_set_mouse(bool wanted);
void terminal_show(const struct canvas *canvas);

/* Whether the link would take a frame now. */
bool terminal_has_room(void);

/* Each is answered by a cursor report: after a box character at the top left, or wherever it is. */
void terminal_probe_boxes(void);
void terminal_ask_receipt(void);

#endif
