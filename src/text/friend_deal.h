/* This module finds the deal in a friend's message, such as a shared result or a command. */
#ifndef TEXT_FRIEND_DEAL_H
#define TEXT_FRIEND_DEAL_H

#include "engine/buffer.h"
#include "engine/lines.h"
#include "engine/setup.h"

/*
 * Looks for a game's name followed by options, as in "sheep --level 5 --seed 7". `text` may be any
 * bytes. Case, lost line breaks, dashes that a phone has joined and the surrounding words do not
 * matter. On failure the fault's cause is translated, and is safe to show.
 */
bool friend_deal_find(struct span text, struct deal *deal, struct fault *fault);

/*
 * Appends to `code` the last game code in `text`, valid or not, and returns whether there was one.
 * A code that a mail or a narrow window has broken into lines is joined again.
 */
bool friend_code_find(struct span text, struct buffer *code);

/* Returns whether `text` seems meant to give a deal, valid or not. */
bool friend_deal_is_mentioned(struct span text);

#endif
