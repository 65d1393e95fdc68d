#include "view/seek/draw.h"

#include "text/language.h"
#include "view/mascot.h"
#include "view/scroll.h"
#include "view/seek/board.h"
#include "view/seek/sidebar.h"
#include "words/games.h"

void seek_arrange(void *view_state, const struct scene *scene)
{
    struct seek_view_state *state = view_state;
    const struct seek_grid grid = scene->game->seek.board.grid;
    const struct seek_layout layout = seek_layout_of(scene);
    const int cursor = larger(scene->cursor, 0);
    struct point *scroll = &state->scroll;
    /* Keys keep the cursor's neighbours in view. Under a mouse, the board must stay put. */
    const int margin = scene->pointed ? 0 : 1;
    const struct seek_part part = seek_part_of(scene);
    scroll->x = part.x + scroll_to_show(scroll->x - part.x, cursor % grid.width - part.x - margin,
                                        1 + 2 * margin, layout.shown.x, part.width);
    scroll->y = part.y + scroll_to_show(scroll->y - part.y, cursor / grid.width - part.y - margin,
                                        1 + 2 * margin, layout.shown.y, part.height);
}

/* The result waits until the tiles stop moving, so that the board tells it first. */
static bool shows_result(const struct seek_drawing *drawing)
{
    return game_state(drawing->scene->game) != STATE_PLAYING && !drawing->scene->moving &&
           !drawing->state->review.open;
}

static struct message message_of(const struct seek_drawing *drawing, bool result_is_drawn)
{
    const struct seek_prompt *prompt = &drawing->state->prompt;
    if (prompt->open)
        return (struct message){phrase(tr("Go to: %s_   (such as b2; Esc cancels)"), prompt->name),
                                ROLE_KEY, ACTION_NONE};
    return shows_result(drawing) ? scene_message(drawing->scene, !result_is_drawn)
                                 : drawing->scene->message;
}

static bool fits_below(const struct seek_layout *layout, const char *text)
{
    return text_wrapped_rows(text, layout->below.width - 2) <= layout->below.height;
}

static bool fits_sidebar(struct area sidebar, const char *text)
{
    return sidebar.width >= SEEK_ROOMY_SIDEBAR &&
           text_wrapped_rows(text, sidebar.width) <= sidebar.height;
}

/* A long message with nowhere else to go lies over the board, but must not hide the cursor. */
static void draw_message(const struct seek_drawing *drawing, struct area *sidebar,
                         struct message message)
{
    const struct scene *scene = drawing->scene;
    const char *text = message.text.text;
    const bool is_sentence = message.role == ROLE_STRONG || message.role == ROLE_GOOD;
    if ((is_sentence || !fits_below(drawing->layout, text)) && fits_sidebar(*sidebar, text)) {
        const struct area used = {sidebar->x, sidebar->y, sidebar->width,
                                  text_wrapped_rows(text, sidebar->width)};
        append_text(drawing->painter, sidebar, text, message.role);
        canvas_bind(drawing->painter.canvas, used, command_for_button(message.offer));
        return;
    }
    const struct area body = viewport_body(scene->viewport);
    const int row = larger(scene->cursor, 0) / scene->game->seek.board.grid.width;
    const struct area slot =
        seek_slot(drawing->layout, (struct point){0, row - drawing->state->scroll.y});
    const bool at_top = slot.y + (slot.height - 1) / 2 >=
                        body.y + body.height - text_wrapped_rows(text, body.width - 2);
    const struct area banner =
        draw_banner(drawing->painter, at_top ? scene->viewport : body, text, message.role, at_top);
    canvas_bind(drawing->painter.canvas, banner, command_for_button(message.offer));
    sidebar->height -= at_top ? 0 : larger(banner.height - 1, 0);
}

/* An introduction gives way to any message, and hides no tile. */
static struct message or_introduction(const struct seek_drawing *drawing, struct area sidebar,
                                      struct message message)
{
    const char *text = drawing->scene->introduction;
    if (message.text.text[0] || !(fits_sidebar(sidebar, text) || fits_below(drawing->layout, text)))
        return message;
    return (struct message){phrase("%s", text), ROLE_STRONG, ACTION_NONE};
}

void seek_draw(const void *view_state, const struct scene *scene, struct painter painter)
{
    const struct seek_layout layout = seek_layout_of(scene);
    const struct seek_drawing drawing = {scene, view_state, &layout, painter};
    draw_title_bar(painter, scene->viewport, scene->title.text,
                   phrase("%s   %s", seek_status(&drawing).text, scene->clock.text).text);
    seek_draw_board(&drawing);

    const bool has_sidebar = layout.sidebar.width > 0;
    struct area rest = has_sidebar ? seek_draw_sidebar(&drawing) : layout.sidebar;
    const struct message message =
        or_introduction(&drawing, rest, message_of(&drawing, has_sidebar));
    draw_message(&drawing, &rest, message);
    draw_mascot(scene, painter, &rest, MOOD_CALM);
}
