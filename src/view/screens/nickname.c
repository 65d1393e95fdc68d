/* A guest of an arcade picks a nickname on this screen, on the first visit or later. */
#include "view/screens/screens.h"

#include "arcade/guests.h"
#include "text/language.h"
#include "view/logo.h"
#include "view/menus/prompt.h"

struct nickname_screen {
    struct text_field typed;
    const char *objection;
};

/* Each language is named in its own words, whichever language is in use. */
static const char *const language_names[] = {
    [LANGUAGE_ENGLISH] = "English", [LANGUAGE_CHINESE] = "中文"};

static enum language other_language(void)
{
    return language_in_use() == LANGUAGE_CHINESE ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE;
}

static bool offers_languages(const struct context *context)
{
    return !player_wants_ascii(context->player);
}

/* Any character may be typed, so that a bad nickname can be refused with a reason. */
static bool type_text(void *state, const struct context *context, struct event event)
{
    (void)context;
    struct nickname_screen *screen = state;
    char *text = screen->typed.text;
    if (event.kind == EVENT_PASTED && event.key < ' ')
        event.key = ' ';
    if (!text_field_type(&screen->typed, event))
        return false;
    text[text_cut(span_of(text), NICKNAME_COLUMNS).length] = '\0';
    screen->objection = NULL;
    return true;
}

static void draw_languages(struct painter painter, struct area row)
{
    enum { COLUMNS = 13 };
    struct area button = area_centred(row, 2 * COLUMNS, 1);
    button.width = COLUMNS;
    for (int language = LANGUAGE_ENGLISH; language <= LANGUAGE_CHINESE; language++) {
        const bool chosen = language != (int)other_language();
        const enum role role = chosen ? ROLE_SELECTED : ROLE_BAR;
        canvas_fill(painter.canvas, button, ' ', look_style(painter.look, role));
        draw_centred(painter, button,
                     phrase("(%c) %s", chosen ? '*' : ' ', language_names[language]).text, role);
        canvas_bind(painter.canvas, button, (struct command){ACTION_POINT, language});
        button.x += COLUMNS;
    }
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    /* Rows are kept for an objection, so that nothing moves when one appears. */
    enum { NOTE_ROWS = 2 };
    const struct area viewport = context->window;
    const struct nickname_screen *screen = state;
    struct prompt prompt = {
        tr("Pick a nickname for the leaderboards:"), screen->typed.text, NICKNAME_COLUMNS,
        tr("Up to 16 columns, in any script. It stays with your SSH key."), ROLE_FAINT};
    const struct area body = viewport_body(viewport);
    const int width = smaller(body.width - 2, STANDARD_WIDTH);
    const int spare = body.height - prompt_rows(&prompt, width) - NOTE_ROWS - 1;
    const int gap = spare > 1;
    const int logo = logo_rows(painter.look, (struct area){0, 0, body.width, spare - 2 * gap});
    const int top = body.y + gap + larger(spare - 2 * gap - logo, 0) / 3;
    if (logo > 0)
        draw_logo(painter, (struct area){body.x, top, body.width, logo});
    int y = top + logo + gap;
    if (offers_languages(context))
        draw_languages(painter, (struct area){body.x, y++, body.width, 1});
    y += gap;
    if (screen->objection) {
        prompt.note = tr(screen->objection);
        prompt.note_role = ROLE_BAD;
    }
    draw_prompt(
        painter,
        (struct area){body.x + (body.width - width) / 2, y, width, body.y + body.height - y},
        &prompt);

    struct button_list keys = {0};
    button_list_add(&keys, ACTION_ENTER, N_("done"));
    if (offers_languages(context))
        button_list_add(&keys, ACTION_NEXT, language_names[other_language()]);
    button_list_add(&keys, ACTION_ESCAPE,
                    context->player->arcade->nickname.text[0] ? NULL : N_("quit"));
    const char *now = context->player->arcade->nickname.text;
    draw_title_bar(painter, viewport, now[0] ? tr("Nickname") : tr("Welcome to Peekabaa"), now);
    draw_key_bar(painter, viewport, keys.buttons, keys.count);
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct nickname_screen *screen = state;
    const bool is_new = !context->player->arcade->nickname.text[0];
    switch (command.action) {
    case ACTION_ACT:
        screen->objection = guests_choose_nickname(context->player, span_of(screen->typed.text));
        return route_to(screen->objection ? GO_NOWHERE : is_new ? GO_TITLE : GO_BACK);
    case ACTION_BACK:
        return route_to(is_new ? GO_OUT : GO_BACK);
    case ACTION_POINT:
        player_choose(context->player, SETTING_LANG, command.value);
        break;
    case ACTION_NEXT:
    case ACTION_LEFT:
    case ACTION_RIGHT:
        if (offers_languages(context))
            player_choose(context->player, SETTING_LANG, (int)other_language());
        break;
    default:
        break;
    }
    return route_to(GO_NOWHERE);
}

struct screen nickname_screen(void)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .is_for_text = true, .type = type_text};
    return (struct screen){&type, allocate(1, sizeof(struct nickname_screen))};
}
