/* Finds the deal in what a friend sent: a shared result, or a command typed from it. */
#ifndef TEXT_FRIEND_DEAL_H
#define TEXT_FRIEND_DEAL_H

#include "engine/lines.h"
#include "engine/setup.h"

/*
 * `text` may be any bytes. It needs a game's name followed by options, as in "sheep --level 5
 * --seed 7". Case, lost line breaks, dashes that a phone has joined and the words around do not
 * matter. On failure the fault's cause is translated, and safe to show.
 */
bool friend_deal_find(struct span text, struct deal *deal, struct fault *fault);

/* Whether `text` is meant for a deal, sound or not. */
bool friend_deal_is_mentioned(struct span text);

#endif
