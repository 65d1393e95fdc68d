/* Keys that work with Caps Lock on, through an input method, and in other alphabets. */
#ifndef VIEW_KEYBOARD_H
#define VIEW_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

/*
 * The key that was meant by `typed`: the small Latin letter, digit or sign at that place on the
 * keyboard. U, which has a meaning of its own, is the only capital to come back. What is not
 * known comes back as it is. This is for commands, and never for text such as a nickname.
 */
uint32_t keyboard_meaning(uint32_t typed);

/* Whether that meaning comes from a table of layouts, which cannot be right for all of them. */
bool keyboard_is_guess(uint32_t typed);

#endif
