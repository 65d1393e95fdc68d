/* On this screen the player types or pastes a deal that a friend has sent. */
#include "view/screens/screens.h"

#include "play/sent.h"
#include "play/start.h"
#include "text/language.h"
#include "view/menus/draw.h"
#include "view/menus/prompt.h"
#include "words/games.h"

struct friend_screen {
    struct text_field typed;
    bool refused; /* Enter was pressed on the text as it stands, and no deal was found in it. */
};

static bool type_text(void *state, const struct context *context, struct event event)
{
    (void)context;
    struct friend_screen *screen = state;
    if (!text_field_type(&screen->typed, event))
        return false;
    screen->refused = false;
    return true;
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    enum { ANSWER_COLUMNS = 70, USUAL_ROWS = 8 };
    static const struct button keys[] = {
        {ACTION_ENTER, N_("begin")}, {ACTION_NEXT, N_("clear")}, {ACTION_ESCAPE, NULL}};
    const struct friend_screen *screen = state;
    struct sent sent;
    struct fault fault;
    struct phrase note = phrase(tr("For example: %s"), "sheep --level 5 --seed 7");
    enum role role = ROLE_FAINT;
    if (sent_find(context->player, span_of(screen->typed.text), &sent, &fault)) {
        note = say_title(&sent.deal);
        game_free(sent.board);
        role = ROLE_GOOD;
    } else if (screen->refused) {
        note = phrase("%s", tr(fault.cause));
        role = ROLE_BAD;
    }
    const struct area body = viewport_body(context->window);
    struct area area = area_centred(body, smaller(body.width - 2, MENU_WIDE), USUAL_ROWS);
    area.height = body.y + body.height - area.y;
    draw_prompt(painter, area,
                &(struct prompt){tr("Paste what your friend sent, or type its command:"),
                                 screen->typed.text, ANSWER_COLUMNS, note.text, role});
    draw_page_title(painter, context, tr("A friend's deal"));
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct friend_screen *screen = state;
    struct sent sent;
    switch (command.action) {
    case ACTION_ACT:
        screen->refused = !sent_find(context->player, span_of(screen->typed.text), &sent, NULL);
        if (screen->refused)
            break;
        if (!sent.board)
            return (struct route){GO_DEAL, .deal = sent.deal};
        start_from_file(context->session, sent.board);
        return route_to(GO_GAME);
    case ACTION_NEXT:
        *screen = (struct friend_screen){0};
        break;
    case ACTION_BACK:
        return route_to(GO_BACK);
    default:
        break;
    }
    return route_to(GO_NOWHERE);
}

struct screen friend_screen(void)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .is_for_text = true, .type = type_text};
    return (struct screen){&type, allocate(1, sizeof(struct friend_screen))};
}
