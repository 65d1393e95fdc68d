/* Going to a tile by typing its name. */
#ifndef VIEW_SEEK_PROMPT_H
#define VIEW_SEEK_PROMPT_H

#include "view/control.h"

void seek_open_prompt(struct control *control);

/* Returns whether the key was meant for the prompt. Any other key closes it. */
bool seek_type_in_prompt(struct control *control, uint32_t key);

#endif
