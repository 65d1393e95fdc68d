#include "view/nickname_screen.h"

#include "text/language.h"
#include "view/app.h"
#include "view/menus/pages.h"

#include <string.h>
#include <unigbrk.h>

static void erase_grapheme(char *text)
{
    const uint8_t *start = (const uint8_t *)text;
    if (text[0])
        text[u8_grapheme_prev(start + strlen(text), start) - start] = '\0';
}

bool nickname_screen_type(struct nickname_screen *screen, struct event event)
{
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

void nickname_screen_draw(struct app *app, struct painter painter)
{
    const struct area stage = app_stage(app);
    const struct nickname_screen *screen = &app->nickname;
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

void nickname_screen_obey(struct app *app, struct command command)
{
    struct nickname_screen *screen = &app->nickname;
    if (command.action == ACTION_BACK)
        app->quitting = true;
    if (command.action != ACTION_ACT)
        return;
    screen->objection =
        arcade_choose_nickname(app->session->player->arcade, span_of(screen->typed.text));
    if (!screen->objection)
        menu_open_first(app, title_page);
}
