/* A question with one line of text for an answer. */
#ifndef VIEW_MENUS_PROMPT_H
#define VIEW_MENUS_PROMPT_H

#include "engine/file/code.h"
#include "view/event.h"
#include "view/widgets.h"

/* A zeroed one is empty. */
struct text_field {
    char text[CODE_MOST_LENGTH + 2048]; /* the longest code, and a message around it */
};

/*
 * Takes a character, typed or pasted, or Backspace or Ctrl-U, and says whether the event was one. A
 * pasted line break is kept as a newline, and never presses Enter. What does not fit is dropped.
 */
bool text_field_type(struct text_field *field, struct event event);

struct prompt {
    const char *question;
    const char *answer; /* if it is too long for the box, its end is shown */
    int columns;        /* that the box has for it, if the window allows */
    const char *note;
    enum role note_role;
};

/* How many rows the prompt takes, given this width and enough of them. */
int prompt_rows(const struct prompt *prompt, int width);

/* With too few rows it does without the frame of the box, and then without the question. */
void draw_prompt(struct painter painter, struct area area, const struct prompt *prompt);

#endif
