/* The prompt lets the player go to a tile by typing its name. */
#ifndef VIEW_SEEK_PROMPT_H
#define VIEW_SEEK_PROMPT_H

#include "view/game_view.h"

void seek_open_prompt(struct game_view *view);

/* Returns whether the key was meant for the prompt. Any other key closes it. */
bool seek_type_in_prompt(struct game_view *view, uint32_t key);

#endif
