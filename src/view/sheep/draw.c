#include "view/sheep/draw.h"

#include "text/games.h"
#include "text/language.h"
#include "text/sheep.h"
#include "text/times.h"
#include "view/sheep/card.h"
#include "view/sheep/panel.h"

enum { PANEL_COLUMNS = 14, TABLE_COLUMNS = SHEEP_TABLE_WIDTH * UNIT_COLUMNS };

struct layout {
    struct area table;   /* the window on the pile */
    struct point origin; /* where a card at 0,0 would be */
    struct area slot;    /* its first place; the others follow, and so do the shelf's */
    struct area shelf;
    struct area panel;   /* of no width, if there is no room */
    struct point beyond; /* how much of the pile lies past the window */
};

/* In cells, as dealt, so that the pile does not wander as it shrinks. */
static struct area extent_of(const struct sheep_pile *pile)
{
    struct point least = {SHEEP_MAX_SIDE, SHEEP_MAX_SIDE};
    struct point most = {0, 0};
    for (int i = 0; i < pile->count; i++) {
        const struct sheep_card card = pile->cards[i];
        least = (struct point){smaller(least.x, card.x), smaller(least.y, card.y)};
        most = (struct point){larger(most.x, card.x), larger(most.y, card.y)};
    }
    return (struct area){least.x * UNIT_COLUMNS, least.y,
                         (most.x - least.x) * UNIT_COLUMNS + CARD_COLUMNS,
                         most.y - least.y + CARD_ROWS};
}

static void place_pile(struct layout *layout, const struct sheep_pile *pile, struct point scroll)
{
    const struct area extent = extent_of(pile);
    const struct area shown = area_centred(layout->table, extent.width, extent.height);
    layout->origin = (struct point){shown.x - extent.x - scroll.x, shown.y - extent.y - scroll.y};
    layout->beyond = (struct point){extent.width - shown.width - scroll.x,
                                    extent.height - shown.height - scroll.y};
}

static struct layout lay_out(const struct scene *scene, struct point scroll)
{
    const struct area stage = scene->stage;
    enum { PLACES = SHEEP_SLOT_SIZE + SHEEP_SHELF_PLACES, SMALL_COLUMNS = 4 };
    const struct area body = stage_body(stage);
    const int panel = stage.width >= STAGE_WIDTH ? PANEL_COLUMNS : 0;
    const int width = stage.width - panel;
    const bool roomy = width >= TABLE_COLUMNS && stage.height >= STAGE_HEIGHT;
    const struct point place =
        roomy ? (struct point){CARD_COLUMNS, CARD_ROWS} : (struct point){SMALL_COLUMNS, 1};
    /* The narrowest terminals put the shelf on a row of its own. */
    const int gap = roomy ? 4 : 2;
    const bool stacked = PLACES * place.x + gap + 1 > width;
    const int row_width = stacked ? SHEEP_SLOT_SIZE * place.x : PLACES * place.x + gap;

    struct layout layout;
    layout.table = (struct area){body.x, body.y, width, body.height - place.y - stacked};
    layout.slot = (struct area){body.x + (width - row_width + 1) / 2,
                                body.y + body.height - place.y, place.x, place.y};
    layout.shelf = layout.slot;
    layout.shelf.x += row_width - SHEEP_SHELF_PLACES * place.x;
    layout.shelf.y -= stacked;
    layout.panel = (struct area){body.x + width, body.y, panel, body.height};
    place_pile(&layout, &scene->game->sheep.pile, scroll);
    return layout;
}

void sheep_arrange(void *view_state, const struct scene *scene)
{
    struct sheep_view_state *state = view_state;
    const struct sheep *sheep = &scene->game->sheep;
    const struct area extent = extent_of(&sheep->pile);
    struct point *scroll = &state->scroll;
    const struct area shown =
        area_centred(lay_out(scene, *scroll).table, extent.width, extent.height);
    struct point wanted = *scroll;
    /* The cursor jumps after a click, and the pile must not slip from under the mouse. */
    if (scene->cursor != NO_CARD && !scene->pointed &&
        sheep_spot_of(sheep, scene->cursor).region != ON_SHELF)
        wanted = (struct point){sheep->pile.cards[scene->cursor].x * UNIT_COLUMNS - extent.x,
                                sheep->pile.cards[scene->cursor].y - extent.y};
    scroll->x = scroll_to_show(scroll->x, wanted.x, CARD_COLUMNS, shown.width, extent.width);
    scroll->y = scroll_to_show(scroll->y, wanted.y, CARD_ROWS, shown.height, extent.height);
}

static struct area place_after(struct area first, int places)
{
    first.x += places * first.width;
    return first;
}

static struct area area_of(const struct layout *layout, struct sheep_card card,
                           struct sheep_spot spot)
{
    if (spot.region == IN_PILE)
        return (struct area){layout->origin.x + card.x * UNIT_COLUMNS, layout->origin.y + card.y,
                             CARD_COLUMNS, CARD_ROWS};
    return place_after(spot.region == ON_SHELF ? layout->shelf : layout->slot, spot.place);
}

static struct area between(struct area from, struct area to, int percent)
{
    to.x = from.x + (to.x - from.x) * percent / 100;
    to.y = from.y + (to.y - from.y) * percent / 100;
    return to;
}

static enum card_state state_of(const struct sheep_drawing *drawing, int card,
                                struct sheep_pose pose)
{
    const struct sheep *sheep = &drawing->scene->game->sheep;
    if (pose.to.region == IN_SLOT || pose.from.region != pose.to.region)
        return CARD_FREE;
    if (!sheep_is_free(sheep, card))
        return CARD_COVERED;
    if (drawing->scene->interactive && card == drawing->state->hinted)
        return CARD_HINTED;
    return card == drawing->scene->cursor && drawing->scene->interactive &&
                   sheep->state == STATE_PLAYING
               ? CARD_CURSOR
               : CARD_FREE;
}

/* From the bottom up. */
enum layer { LAYER_PILE, LAYER_UNDER_SHELF, LAYER_AT_HAND, LAYER_IN_FLIGHT, LAYER_COUNT };

static enum layer layer_of(const struct sheep *sheep, int card, struct sheep_pose pose)
{
    if (pose.from.region != pose.to.region || pose.bulk == BULK_SWOLLEN)
        return LAYER_IN_FLIGHT;
    if (pose.to.region == IN_PILE)
        return LAYER_PILE;
    return pose.to.region == ON_SHELF && !sheep_is_free(sheep, card) ? LAYER_UNDER_SHELF
                                                                     : LAYER_AT_HAND;
}

static void draw_layer(const struct sheep_drawing *drawing, const struct layout *layout,
                       enum layer layer)
{
    const struct sheep *sheep = &drawing->scene->game->sheep;
    const bool moving = drawing->scene->moving;
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_pose pose = moving ? sheep_motion_pose(&drawing->state->motion, sheep, i,
                                                                  drawing->scene->elapsed_ms)
                                              : sheep_pose_at_rest(sheep, i);
        if (pose.bulk == BULK_NONE || layer_of(sheep, i, pose) != layer)
            continue;
        const struct sheep_card card = sheep->pile.cards[i];
        struct area area =
            between(area_of(layout, card, pose.from), area_of(layout, card, pose.to), pose.percent);
        if (pose.gathered > 0)
            area =
                between(area, area_centred(layout->table, CARD_COLUMNS, CARD_ROWS), pose.gathered);
        /* A corner peeps out, to show that the place holds two. */
        if (layer == LAYER_UNDER_SHELF && area.height > 1)
            area.x--;
        sheep_draw_card(drawing->painter, area, pose.kind, state_of(drawing, i, pose), pose.bulk);
        canvas_bind(drawing->painter.canvas, area, (struct command){ACTION_POINT, i});
    }
}

static void draw_places(const struct sheep_drawing *drawing, const struct layout *layout)
{
    const struct sheep *sheep = &drawing->scene->game->sheep;
    const enum role tray =
        sheep->hand.slot_count >= SHEEP_SLOT_SIZE - 1 ? ROLE_TRAY_TIGHT : ROLE_TRAY;
    const struct area slot = layout->slot;
    /* Only the rim warns of a filling slot: repainting the whole tray costs too many bytes. */
    const struct area whole = {slot.x - 1, slot.y, SHEEP_SLOT_SIZE * slot.width + 2, slot.height};
    const struct style rim = look_style(drawing->painter.look, tray);
    if (drawing->painter.look->palette == PALETTE_256)
        canvas_fill(drawing->painter.canvas, whole, ' ', rim);
    else
        sheep_draw_outline(drawing->painter, whole, FRAME_ROUND, rim);
    for (int place = 0; place < SHEEP_SLOT_SIZE; place++)
        sheep_draw_place(drawing->painter, place_after(slot, place), ROLE_TRAY);
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        sheep_draw_place(drawing->painter, place_after(layout->shelf, place), ROLE_PLACE);
}

static void draw_title(const struct sheep_drawing *drawing, struct area stage,
                       struct message message)
{
    const struct phrase left = drawing->scene->status.text[0]
                                   ? drawing->scene->status
                                   : say_cards_left(&drawing->scene->game->sheep);
    const struct phrase clock = say_clock(drawing->scene->clock_ms);
    const char *text = message.text.text;
    if (!text[0]) {
        draw_title_bar(drawing->painter, stage, drawing->scene->title.text,
                       stage.width < TABLE_COLUMNS ? clock.text
                                                   : phrase("%s   %s", left.text, clock.text).text);
        return;
    }
    struct area banner = {stage.x, stage.y, stage.width, 1};
    if (text_width(text) + text_width(clock.text) + 3 <= stage.width)
        draw_title_bar(drawing->painter, stage, text, clock.text);
    else
        banner = draw_banner(drawing->painter, stage, text, ROLE_BAR_STRONG, true);
    canvas_bind(drawing->painter.canvas, banner, (struct command){message.offer, 1});
}

void sheep_draw(const void *view_state, const struct scene *scene, struct painter painter)
{
    const struct sheep_drawing *drawing = &(struct sheep_drawing){scene, view_state, painter};
    const struct area stage = scene->stage;
    struct canvas *canvas = drawing->painter.canvas;
    const struct layout layout = lay_out(scene, drawing->state->scroll);
    const enum state state = game_state(drawing->scene->game);
    const bool settled = !drawing->scene->moving;
    const bool cheering =
        settled && state == STATE_WON && layout.panel.width > 0 && stage.height >= STAGE_HEIGHT;

    if (layout.panel.width > 0)
        sheep_draw_panel(drawing, layout.panel, settled && state != STATE_PLAYING && !cheering);
    draw_places(drawing, &layout);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        canvas_clip(canvas, layer == LAYER_PILE ? layout.table : stage_body(stage));
        draw_layer(drawing, &layout, (enum layer)layer);
    }
    canvas_clip(canvas, stage);
    if (state != STATE_WON)
        draw_scroll_marks(drawing->painter, layout.table, drawing->state->scroll, layout.beyond,
                          (struct point){4, 3});
    if (cheering)
        sheep_draw_victory(drawing, layout.table);
    draw_title(drawing, stage,
               settled && !cheering ? scene_message(drawing->scene, layout.panel.width == 0)
                                    : drawing->scene->message);
}
