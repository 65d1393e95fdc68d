#include "view/screens/nickname.h"

#include "text/language.h"
#include "view/logo.h"

#include <string.h>
#include <unigbrk.h>

struct nickname_screen {
    struct nickname typed;
    const char *objection;
};

static void erase_grapheme(char *text)
{
    const uint8_t *start = (const uint8_t *)text;
    if (text[0])
        text[u8_grapheme_prev(start + strlen(text), start) - start] = '\0';
}

static bool type_text(void *state, const struct context *context, struct event event)
{
    (void)context;
    struct nickname_screen *screen = state;
    char *text = screen->typed.text;
    if (event.key == PRESS_BACKSPACE) {
        erase_grapheme(text);
    } else if (event.key >= ' ' && event.key < PRESS_LEFT) {
        /* Anything goes in, so that what cannot be had is refused with a reason. */
        const struct phrase character = text_of_character(event.key);
        const size_t length = strlen(text);
        const size_t added = strlen(character.text);
        if (length + added < sizeof screen->typed.text)
            memcpy(text + length, character.text, added + 1);
        text[text_cut(span_of(text), NICKNAME_COLUMNS).length] = '\0';
    } else {
        return false;
    }
    screen->objection = NULL;
    return true;
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct area stage = context->window;
    const struct nickname_screen *screen = state;
    draw_title_bar(painter, stage, tr("Welcome to Peekabaa"), "");
    struct area area = stage_body(stage);
    flow_logo(painter, &area);
    area = area_centred(area, 46, 8);
    flow_text(painter, &area, tr("Pick a nickname for the leaderboards:"), ROLE_PAGE);
    draw_box(painter, (struct area){area.x, area.y, NICKNAME_COLUMNS + 5, 3}, FRAME_ROUND,
             look_style(painter.look, ROLE_KEY));
    const int width = draw_text(painter, (struct point){area.x + 2, area.y + 1}, NICKNAME_COLUMNS,
                                screen->typed.text, ROLE_STRONG);
    draw_text(painter, (struct point){area.x + 2 + width, area.y + 1}, 1, "_", ROLE_SELECTED);
    for (int row = 0; row < 3; row++)
        flow_gap(&area);
    if (screen->objection)
        flow_text(painter, &area, tr(screen->objection), ROLE_BAD);
    else
        flow_text(painter, &area,
                  tr("Up to 16 columns, in any script. It stays with your SSH key."), ROLE_FAINT);

    static const struct button keys[] = {{ACTION_ENTER, N_("done")}, {ACTION_ESCAPE, N_("quit")}};
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct nickname_screen *screen = state;
    if (command.action != ACTION_ACT)
        return route_to(command.action == ACTION_BACK ? GO_OUT : GO_NOWHERE);
    screen->objection =
        arcade_choose_nickname(context->player->arcade, span_of(screen->typed.text));
    return route_to(screen->objection ? GO_NOWHERE : GO_TITLE);
}

struct screen nickname_screen(void)
{
    static const struct screen_type type = {.draw = draw, .obey = obey, .type = type_text};
    return (struct screen){&type, allocate(1, sizeof(struct nickname_screen))};
}
