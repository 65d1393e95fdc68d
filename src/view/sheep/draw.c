#include "view/sheep/draw.h"

#include "text/language.h"
#include "view/pixels.h"
#include "view/scroll.h"
#include "view/sheep/advice.h"
#include "view/sheep/cards.h"
#include "view/sheep/sidebar.h"
#include "view/sheep/victory.h"
#include "words/sheep.h"

#include <limits.h>
#include <stdlib.h>

/* Returns a card's area in cells, measured from the top left of the pile. */
static struct area cells_in_pile(const struct sheep_screen_layout *layout, struct sheep_card card)
{
    struct area area = sheep_area_of(layout, card, (struct sheep_spot){IN_PILE, 0});
    area.x -= layout->pile.x;
    area.y -= layout->pile.y;
    return pixels_to_cells(area);
}

void sheep_arrange(void *view_state, const struct scene *scene)
{
    struct sheep_view_state *state = view_state;
    const struct sheep *sheep = &scene->game->sheep;
    const struct sheep_screen_layout *layout = &state->layout;
    state->layout = sheep_screen_layout(sheep, scene->viewport, scene->look);

    const struct area pile = pixels_to_cells(layout->pile);
    const struct area shown = area_overlap(pile, layout->table);
    struct point *scroll = &state->scroll;
    struct area wanted = {scroll->x, scroll->y, 1, 1};
    /* The cursor may jump after a click, and the pile must not slip from under the mouse. */
    if (scene->cursor != NO_CARD && !scene->pointed && !state->panned &&
        sheep_spot_of(sheep, scene->cursor).region != ON_SHELF)
        wanted = cells_in_pile(layout, sheep->pile.cards[scene->cursor]);
    scroll->x = scroll_to_show(scroll->x, wanted.x, wanted.width, shown.width, pile.width);
    scroll->y = scroll_to_show(scroll->y, wanted.y, wanted.height, shown.height, pile.height);
}

static void draw_scrolling(const struct sheep_drawing *drawing)
{
    const struct sheep_view_state *state = drawing->state;
    const struct area table = state->layout.table;
    const struct area pile = pixels_to_cells(state->layout.pile);
    draw_scroll_marks(drawing->painter, table, state->scroll,
                      (struct point){pile.width - table.width - state->scroll.x,
                                     pile.height - table.height - state->scroll.y},
                      (struct point){table.width / 2, table.height / 2});
}

/* Returns whether a banner of this many rows at the top would hide the card at the cursor. */
static bool would_hide_cursor(const struct sheep_drawing *drawing, int rows)
{
    const struct scene *scene = drawing->scene;
    const struct sheep *sheep = &scene->game->sheep;
    const struct sheep_screen_layout *layout = &drawing->state->layout;
    if (sheep->state != STATE_PLAYING || scene->cursor == NO_CARD || !sheep->in_pile[scene->cursor])
        return false;
    const struct area card = cells_in_pile(layout, sheep->pile.cards[scene->cursor]);
    return pixels_row(layout->pile.y) + card.y + 1 - drawing->state->scroll.y <
           scene->viewport.y + rows;
}

/* Returns a cost for what text on `line` would hide. Free cards must stay in view. */
static int cost_of_hiding(const struct sheep_drawing *drawing, struct area line)
{
    enum { FACE = 2 };
    int cost = 0;
    for (int x = line.x; x < line.x + line.width; x++) {
        const struct cell *cell = canvas_cell(drawing->painter.canvas, x, line.y);
        if (cell->action == ACTION_POINT &&
            sheep_is_free(&drawing->scene->game->sheep, cell->value))
            return INT_MAX / 2;
        cost += FACE * (cell->text[0] == 0);
    }
    return cost;
}

/*
 * Draws a hint by its card, where the player is looking. Returns false if the text is not a hint
 * for the card at the cursor, or if the table has no room for it.
 */
static bool draw_callout(const struct sheep_drawing *drawing, const char *text)
{
    const struct sheep_view_state *state = drawing->state;
    const struct area table = state->layout.table;
    const int card = drawing->scene->cursor;
    const struct phrase line = phrase(" %s ", text);
    const int width = text_width(line.text);
    if (card == NO_CARD || card != state->advice.hint.card || !text[0] || width > table.width)
        return false;
    const struct point at = drawing->painter.canvas->focus;
    struct area tried = {clamp(at.x - width / 2, table.x, table.x + table.width - width), table.y,
                         width, 1};
    int best = -1;
    for (int least = INT_MAX / 2; tried.y < table.y + table.height; tried.y++) {
        const int cost = cost_of_hiding(drawing, tried) + abs(tried.y - at.y);
        best = cost < least ? tried.y : best;
        least = smaller(least, cost);
    }
    return best >= 0 && draw_text(drawing->painter, (struct point){tried.x, best}, width, line.text,
                                  ROLE_SELECTED);
}

/* A message takes the title's row, since at 80x24 the pile and the slot need all the others. */
static void draw_title(const struct sheep_drawing *drawing, struct message message)
{
    const struct scene *scene = drawing->scene;
    const struct painter painter = drawing->painter;
    const struct area viewport = scene->viewport;
    enum { NARROWEST_FOR_COUNT = 40 };
    const struct phrase clock = scene->clock;
    const struct phrase left =
        scene->status.text[0] ? scene->status : say_cards_left(&scene->game->sheep);
    const char *text = message.text.text;
    const int rows = text_wrapped_rows(text, viewport.width - 2);
    struct area banner = {viewport.x, viewport.y, viewport.width, 1};
    if (text[0] && text_width(text) + text_width(clock.text) + 3 <= viewport.width) {
        draw_title_bar(painter, viewport, text, clock.text);
    } else {
        const struct phrase status = phrase("%s   %s", left.text, clock.text);
        draw_title_bar(painter, viewport, scene->title.text,
                       viewport.width >= NARROWEST_FOR_COUNT || !scene_allows(scene, CAN_MOVE)
                           ? status.text
                           : clock.text);
        const bool at_top = !would_hide_cursor(drawing, rows);
        banner = draw_banner(painter, at_top ? viewport : drawing->state->layout.table, text,
                             ROLE_BAR_STRONG, at_top);
    }
    canvas_bind(painter.canvas, banner, (struct command){message.offer, 1});
}

static int marked_kind(const struct sheep_view_state *state, const struct scene *scene)
{
    const struct sheep *sheep = &scene->game->sheep;
    if (!scene_allows(scene, CAN_MOVE) || sheep->state != STATE_PLAYING)
        return -1;
    if (state->inspected != NO_CARD || scene->cursor == NO_CARD)
        return -1;
    const struct sheep_hint *hint = &state->advice.hint;
    if (hint->card == scene->cursor && hint->reason.type != SHEEP_RELIES_ON_HIDDEN)
        return hint->reason.kind;
    return sheep_is_free(sheep, scene->cursor) ? sheep->pile.cards[scene->cursor].kind : -1;
}

/* `brief` says that a result has no other place on the screen. */
static struct message message_of(const struct sheep_view_state *state, const struct scene *scene,
                                 enum deck deck, bool brief)
{
    struct message way_back = sheep_advice_way_back(&state->advice, &scene->game->sheep, deck);
    if (scene->moving || scene->message.text.text[0])
        return scene->message;
    if (!way_back.text.text[0])
        return scene_message(scene, brief);
    if (brief && game_state(scene->game) == STATE_LOST)
        way_back.text = sentences(
            sentences(scene->ending->verdict, scene->ending->detail.text).text, way_back.text.text);
    return way_back;
}

void sheep_draw(const void *view_state, const struct scene *scene, struct painter painter)
{
    const struct sheep_view_state *state = view_state;
    struct look look = *painter.look;
    look.deck = sheep_deck(&look, scene->session);
    painter.look = &look;
    struct sheep_showing showing;
    sheep_show(&scene->game->sheep, &showing);
    const struct sheep_drawing drawing = {scene,
                                          state,
                                          &showing,
                                          painter,
                                          sheep_chosen_card(&scene->game->sheep, scene->cursor),
                                          marked_kind(state, scene)};

    /* The result waits until the cards stop moving, so that the cards tell it first. */
    const enum state outcome = scene->moving ? STATE_PLAYING : game_state(scene->game);
    canvas_fill(painter.canvas,
                outcome == STATE_WON ? viewport_body(scene->viewport) : state->layout.felt, ' ',
                look_style(painter.look, ROLE_FELT));
    const bool cheered = outcome == STATE_WON && sheep_draw_victory(&drawing);
    const bool has_words = sheep_sidebar_has_words(&state->layout);
    const struct message message = message_of(state, scene, look.deck, !cheered && !has_words);
    const bool is_told =
        !cheered && sheep_draw_sidebar(&drawing, outcome != STATE_PLAYING, message);
    if (!cheered)
        sheep_draw_cards(&drawing);
    if (game_state(scene->game) != STATE_WON)
        draw_scrolling(&drawing);
    draw_title(&drawing, is_told || draw_callout(&drawing, message.text.text) ? (struct message){0}
                                                                              : message);
}
