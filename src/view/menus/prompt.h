/* A prompt asks a question, and takes one line of text as the answer. */
#ifndef VIEW_MENUS_PROMPT_H
#define VIEW_MENUS_PROMPT_H

#include "engine/file/code.h"
#include "view/event.h"
#include "view/widgets.h"

/* A zeroed field is empty. */
struct text_field {
    char text[CODE_MOST_LENGTH + 2048]; /* The longest code fits, with a message around it. */
};

/*
 * Handles a typed or pasted character, Backspace or Ctrl-U, and returns false for any other event.
 * A pasted line break is kept as a newline, and never presses Enter. What does not fit is dropped.
 */
bool text_field_type(struct text_field *field, struct event event);

struct prompt {
    const char *question;
    const char *answer; /* If the answer is too long for the box, its end is shown. */
    int columns;        /* The box has this many columns for the answer, if the window allows. */
    const char *note;
    enum role note_role;
};

/* Returns how many rows the whole prompt needs at this width. */
int prompt_rows(const struct prompt *prompt, int width);

/* Draws the prompt. If rows are short, it drops the frame of the box, and then the question. */
void draw_prompt(struct painter painter, struct area area, const struct prompt *prompt);

#endif
