/* The terminal's modes and its screen. The only code that knows ncurses is behind this header. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "store/settings.h"
#include "view/look.h"

struct terminal_traits {
    enum palette palette;
    bool unicode; /* ncurses can write it */
    bool emoji;
    bool ansi;            /* it takes the sequences that terminfo has no names for */
    uint32_t suspend_key; /* which comes as input, not as a signal; 0 if there is none */
};

/* A guest can neither suspend nor dump core. False if no terminal description could be found. */
bool terminal_open(bool guest, enum rgb_choice rgb, struct terminal_traits *traits);
void terminal_close(void);

/* Takes the screen over, and gives it back as it was found. */
void terminal_enter(void);
void terminal_leave(void);

/* Does the most of terminal_leave() that is safe in a signal handler, and never waits. */
void terminal_rescue(void);

/*
 * Adopts the window's present size, up to `most_columns`, and has the next frame drawn in full.
 * After a stop from outside, it also sets every mode again.
 */
struct point terminal_fit(int most_columns);

void terminal_ring(void);
void terminal_set_mouse(bool wanted);

/* Costs little but for the cells that differ from the last frame.  */
void terminal_show(const struct canvas *canvas);

void terminal_discard_input(void);

/* Whether the link would take a frame now. */
bool terminal_has_room(void);

/* Each is answered by a cursor report: after a box character at the top left, or wherever it is. */
void terminal_probe_boxes(void);
void terminal_ask_receipt(void);

/* Offers `text` to the clipboard, by OSC 52. Some terminals ignore that, and none says so. */
void terminal_copy(const char *text);

#endif
