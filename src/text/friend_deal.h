/* Finds the deal in what a friend sent: a shared result, or a command typed from it. */
#ifndef TEXT_FRIEND_DEAL_H
#define TEXT_FRIEND_DEAL_H

#include "engine/buffer.h"
#include "engine/lines.h"
#include "engine/setup.h"

/*
 * `text` may be any bytes. It needs a game's name followed by options, as in "sheep --level 5
 * --seed 7". Case, lost line breaks, dashes that a phone has joined and the words around do not
 * matter. On failure the fault's cause is translated, and safe to show.
 */
bool friend_deal_find(struct span text, struct deal *deal, struct fault *fault);

/*
 * Adds to `code` the last one in `text`, sound or not, and returns whether there was one. A code
 * that a mail or a narrow window has broken into lines is joined again.
 */
bool friend_code_find(struct span text, struct buffer *code);

/* Whether `text` is meant for a deal, sound or not. */
bool friend_deal_is_mentioned(struct span text);

#endif
