/*
 * The share screen shows a result that has been offered to the clipboard, so that the player can
 * also select it by hand.
 */
#include "view/screens/screens.h"

#include "text/language.h"

struct share_screen {
    struct buffer text;
    bool selecting; /* The mouse is left to the terminal, for selecting text. */
};

/* The lines have nothing beside them, so that selecting whole rows takes nothing else. */
static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct share_screen *screen = state;
    const struct area window = context->window;
    struct area area = viewport_body(window);
    const bool roomy = area.height >= 2 * SHARE_MOST_LINES + 2;
    draw_title_bar(painter, window, tr("Share your result"), "");
    if (roomy)
        append_gap(&area);
    for (struct span rest = buffer_span(&screen->text), line; span_split(&rest, "\n", &line);)
        for (; line.length > 0 && area.height > 0; area.y++, area.height--)
            canvas_span(painter.canvas, area.x, area.y, text_wrap(&line, area.width),
                        look_style(painter.look, ROLE_STRONG));
    if (roomy)
        append_gap(&area);
    append_text(painter, &area,
                screen->selecting
                    ? tr("Select the lines with the mouse and copy them. Then press Space.")
                    : tr("Copied, if your terminal allows it. If not, select the lines. "
                         "They are also printed when you quit."),
                ROLE_FAINT);
    const struct button keys[] = {{ACTION_ACT, screen->selecting ? N_("done") : N_("select text")},
                                  {ACTION_BACK, N_("back")}};
    draw_key_bar(painter, window, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    (void)context;
    struct share_screen *screen = state;
    screen->selecting ^= command.action == ACTION_ACT;
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    (void)context;
    const struct share_screen *screen = state;
    return (struct activity){.frees_mouse = screen->selecting};
}

static void release(void *state)
{
    struct share_screen *screen = state;
    buffer_free(&screen->text);
}

struct screen share_screen(const struct share *share)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .activity = activity, .release = release};
    struct share_screen *screen = allocate(1, sizeof *screen);
    share_write(&screen->text, share);
    return (struct screen){&type, screen};
}
