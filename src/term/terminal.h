/* This module sets the terminal's modes and draws its screen, and hides ncurses from callers. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "store/settings.h"
#include "view/look.h"

struct terminal_traits {
    enum palette palette;
    bool unicode; /* ncurses can write UTF-8. */
    bool emoji;
    bool ansi;            /* The terminal takes the sequences that terminfo has no names for. */
    uint32_t suspend_key; /* The key comes as input, not as a signal. It is 0 if there is none. */
};

/* Returns false if no terminal description is found. A guest can neither suspend nor dump core. */
bool terminal_open(bool guest, enum rgb_choice rgb, struct terminal_traits *traits);
void terminal_close(void);

/* terminal_enter() takes the screen over, and terminal_leave() gives it back as it was found. */
void terminal_enter(void);
void terminal_leave(void);

/* Does as much of terminal_leave() as is safe in a signal handler, and never waits. */
void terminal_rescue(void);

/*
 * Adopts the window's present size, up to `most_columns`, and has the next frame drawn in full.
 * After a stop from outside, it also sets every mode again.
 */
struct point terminal_fit(int most_columns);

void terminal_ring(void);
void terminal_set_mouse(bool wanted);

/* Shows a frame. Only the cells that differ from the last frame cost much. */
void terminal_show(const struct canvas *canvas);

void terminal_discard_input(void);

/* Returns whether the output would take a frame now. */
bool terminal_has_room(void);

/* Draws a box character at the top left, and asks for a cursor report that will tell its width. */
void terminal_probe_boxes(void);
/* Asks for a cursor report, which will show that all earlier output has arrived. */
void terminal_ask_receipt(void);

/* Offers `text` to the clipboard, by OSC 52. Some terminals ignore that, and none says so. */
void terminal_copy(const char *text);

#endif
