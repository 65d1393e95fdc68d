/* Makes command keys work with Caps Lock on, through an input method, and in other alphabets. */
#ifndef VIEW_KEYBOARD_H
#define VIEW_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Returns the small Latin letter, digit or sign that shares its place on the keyboard with `typed`,
 * or `typed` itself if none is known. The only capital returned for a known key is U, which has a
 * command of its own. Use this for commands, and never for text such as a nickname.
 */
uint32_t keyboard_meaning(uint32_t typed);

/* Returns whether keyboard_meaning() uses its table of layouts for `typed`, and so may be wrong. */
bool keyboard_is_guess(uint32_t typed);

#endif
