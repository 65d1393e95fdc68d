#include "view/menus/prompt.h"

#include "view/menus/draw.h"

#include <string.h>
#include <unigbrk.h>

/* BOX_MARGINS counts the frame and a space on each side, and the caret. */
enum { BOX_ROWS = 3, BOX_MARGINS = 5 };

bool text_field_type(struct text_field *field, struct event event)
{
    const size_t length = strlen(field->text);
    const uint8_t *start = (const uint8_t *)field->text;
    if (event.key == PRESS_BACKSPACE) {
        if (length > 0)
            field->text[u8_grapheme_prev(start + length, start) - start] = '\0';
        return true;
    }
    if (event.kind == EVENT_KEY && event.key == PRESS_CONTROL_U) {
        field->text[0] = '\0';
        return true;
    }
    if (event.kind == EVENT_PASTED && event.key < ' ')
        event.key = event.key == PRESS_TAB ? ' ' : '\n';
    else if (event.key < ' ' || event.key >= PRESS_LEFT)
        return false;
    const struct phrase character = text_of_character(event.key);
    const size_t added = strlen(character.text);
    if (length + added < sizeof field->text)
        memcpy(field->text + length, character.text, added + 1);
    return true;
}

/* Returns as much as fits of the end of the last line that is not empty. */
static struct span visible_part(const char *answer, int columns)
{
    size_t end = strlen(answer);
    while (end > 0 && answer[end - 1] == '\n')
        end--;
    size_t start = end;
    while (start > 0 && answer[start - 1] != '\n')
        start--;
    struct span line = {answer + start, end - start};
    for (int width = text_span_width(line); width > columns;)
        width -= text_character_width(text_next(&line));
    return line;
}

static void draw_answer(struct painter painter, struct area box, const char *answer)
{
    const struct style frame = look_style(painter.look, ROLE_KEY);
    const int y = box.y + box.height / 2;
    if (box.height == BOX_ROWS) {
        draw_box(painter, box, FRAME_ROUND, frame);
    } else {
        canvas_put(painter.canvas, box.x, y, '[', frame);
        canvas_put(painter.canvas, box.x + box.width - 1, y, ']', frame);
    }
    const int width =
        canvas_span(painter.canvas, box.x + 2, y, visible_part(answer, box.width - BOX_MARGINS),
                    look_style(painter.look, ROLE_STRONG));
    draw_text(painter, (struct point){box.x + 2 + width, y}, 1, "_", ROLE_SELECTED);
    canvas_focus(painter.canvas, box.x + 2 + width, y);
}

int prompt_rows(const struct prompt *prompt, int width)
{
    return text_wrapped_rows(prompt->question, width) + BOX_ROWS +
           text_wrapped_rows(prompt->note, width);
}

void draw_prompt(struct painter painter, struct area area, const struct prompt *prompt)
{
    const int lacking = prompt_rows(prompt, area.width) - area.height;
    const int box_rows = lacking > 0 ? 1 : BOX_ROWS;
    if (lacking < BOX_ROWS)
        append_centred(painter, &area, prompt->question, ROLE_PAGE);
    draw_answer(painter,
                area_centred((struct area){area.x, area.y, area.width, box_rows},
                             prompt->columns + BOX_MARGINS, box_rows),
                prompt->answer);
    area.y += box_rows;
    area.height -= box_rows;
    append_centred(painter, &area, prompt->note, prompt->note_role);
}
