#include "view/sheep/cards.h"

#include "play/player.h"
#include "view/pixels.h"
#include "view/sheep/card.h"
#include "view/sheep/colors.h"

/* The layers are listed from the bottom up. */
enum layer { LAYER_PILE, LAYER_UNDER_SHELF, LAYER_AT_HAND, LAYER_IN_FLIGHT, LAYER_COUNT };

struct placed_card {
    int card;
    enum layer layer;
    struct card_picture picture;
    struct shortcut shortcut;
};

static int part_way(int from, int to, int progress)
{
    return from + (to - from) * progress / POSE_WHOLE;
}

static struct area between(struct area from, struct area to, int progress)
{
    return (struct area){part_way(from.x, to.x, progress), part_way(from.y, to.y, progress),
                         part_way(from.width, to.width, progress),
                         part_way(from.height, to.height, progress)};
}

/* Resizes an area about its middle, by whole pairs of pixels, so that the face stays put. */
static struct area resized(struct area area, int size)
{
    const int across = area.width * (size - POSE_WHOLE) / POSE_WHOLE / 2;
    const int down = area.height * (size - POSE_WHOLE) / POSE_WHOLE / 2;
    return (struct area){area.x - across, area.y - down, area.width + 2 * across,
                         area.height + 2 * down};
}

static struct area scrolled_area(const struct sheep_view_state *state, struct sheep_card card,
                                 struct sheep_spot spot)
{
    struct area area = sheep_area_of(&state->layout, card, spot);
    if (spot.region == IN_PILE) {
        area.x -= state->scroll.x;
        area.y -= state->scroll.y * PIXELS_A_ROW;
    }
    return area;
}

static struct area posed_area(const struct sheep_view_state *state, struct sheep_card card,
                              struct sheep_pose pose)
{
    const struct area area = between(scrolled_area(state, card, pose.from),
                                     scrolled_area(state, card, pose.to), pose.progress);
    const struct area middle =
        area_centred(pixels_of_cells(state->layout.table), area.width, area.height);
    return resized(between(area, middle, pose.gathered), pose.size);
}

static enum layer layer_of(const struct sheep *sheep, int card, struct sheep_pose pose)
{
    if (pose.from.region != pose.to.region || pose.size > POSE_WHOLE)
        return LAYER_IN_FLIGHT;
    if (pose.to.region == IN_PILE)
        return LAYER_PILE;
    return pose.to.region == ON_SHELF && !sheep_is_free(sheep, card) ? LAYER_UNDER_SHELF
                                                                     : LAYER_AT_HAND;
}

static enum card_mark mark_of(const struct sheep_drawing *drawing, int card)
{
    const struct scene *scene = drawing->scene;
    const struct sheep_view_state *state = drawing->state;
    const struct sheep *sheep = &scene->game->sheep;
    if (sheep->state != STATE_PLAYING)
        return MARK_NONE;
    if (!scene_allows(scene, CAN_MOVE))
        return card == drawing->chosen ? MARK_CURSOR : MARK_NONE;
    if (state->inspected != NO_CARD) {
        if (card == state->inspected)
            return MARK_FREED;
        if (!sheep_holds_down(sheep, card, state->inspected))
            return MARK_NONE;
        /* A free card is bright already, so it takes a ring to pick one out. */
        return sheep_is_free(sheep, card) ? MARK_CURSOR : MARK_HOLDER;
    }
    if (card == drawing->chosen)
        return card == state->advice.hint.card ? MARK_HINTED : MARK_CURSOR;
    return drawing->chosen != NO_CARD && sheep_would_free(sheep, drawing->chosen, card) ? MARK_FREED
                                                                                        : MARK_NONE;
}

static bool shows_shortcuts(const struct sheep_drawing *drawing)
{
    const struct scene *scene = drawing->scene;
    return scene_allows(scene, CAN_MOVE) && game_state(scene->game) == STATE_PLAYING &&
           (drawing->state->shortcuts.asked || player_setting(scene->player, SETTING_LABELS));
}

/* Fills in `placed`. Returns false for a card that is not to be drawn. */
static bool place_card(const struct sheep_drawing *drawing, int card, struct placed_card *placed)
{
    const struct scene *scene = drawing->scene;
    const struct sheep *sheep = &scene->game->sheep;
    const struct sheep_shown_card shown = drawing->showing->cards[card];
    const struct sheep_pose pose =
        scene->moving ? sheep_motion_pose(&drawing->state->motion, sheep, card, scene->elapsed_ms)
                      : sheep_pose_at_rest(sheep, card);
    const enum layer layer = layer_of(sheep, card, pose);
    if (pose.size == 0 || (layer == LAYER_PILE && !shown.in_sight))
        return false;

    *placed = (struct placed_card){.card = card, .layer = layer};
    struct card_picture *picture = &placed->picture;
    picture->area = posed_area(drawing->state, sheep->pile.cards[card], pose);
    picture->showing = picture->area;
    picture->has_face = layer == LAYER_PILE ? shown.face_in_sight : layer != LAYER_UNDER_SHELF;
    picture->depth = layer == LAYER_PILE ? shown.depth : layer == LAYER_UNDER_SHELF;
    /* The player plans an open pile to its bottom, so even the deepest card must keep its hue. */
    if (sheep_is_open_pile(scene->game))
        picture->depth = smaller(picture->depth, 1);
    picture->sleep = sheep_sleep_left(sheep, card);
    picture->depth = larger(picture->depth, picture->sleep > 0);
    picture->kind = picture->has_face ? pose.kind : 0;
    if (layer == LAYER_IN_FLIGHT || pose.gathered > 0) {
        picture->has_face &= picture->depth == 0;
        return true;
    }
    picture->beneath =
        pose.to.region == ON_SHELF ? sheep->hand.shelf_count[pose.to.index] - 1 : shown.beneath;
    picture->mark = mark_of(drawing, card);
    picture->is_selected =
        card == (drawing->state->inspected != NO_CARD && scene_allows(scene, CAN_MOVE)
                     ? drawing->state->inspected
                     : drawing->chosen);
    picture->kin = picture->has_face && pose.kind == drawing->marked_kind;
    placed->shortcut = shortcuts_of(&drawing->state->shortcuts, card);
    picture->shortcut =
        shows_shortcuts(drawing) && placed->shortcut.text[0] ? placed->shortcut.text : NULL;
    return true;
}

static bool areas_meet(struct area a, struct area b)
{
    const struct area both = area_overlap(a, b);
    return both.width > 0 && both.height > 0;
}

/* Top and bottom come first to win a tie, since a face looks worse when moved sideways. */
enum side { TOP = 1, BOTTOM = 2, LEFT = 4, RIGHT = 8, SETS_OF_SIDES = 16 };

/* Takes a unit of the pile off each of these sides of a card. */
static struct area trimmed(struct area card, int sides)
{
    const int unit = card.width / SHEEP_CARD_SIDE;
    const int left = sides & LEFT ? unit : 0;
    const int top = sides & TOP ? unit : 0;
    return (struct area){card.x + left, card.y + top,
                         card.width - left - (sides & RIGHT ? unit : 0),
                         card.height - top - (sides & BOTTOM ? unit : 0)};
}

/* Finds the largest oblong about a card's middle that none of the cards up to `end` lies on. */
static struct area showing_part(const struct placed_card *placed, const struct placed_card *end)
{
    const struct area card = placed->picture.area;
    bool is_hidden[SETS_OF_SIDES] = {false};
    for (const struct placed_card *above = placed + 1; above < end; above++)
        if (above->layer == LAYER_PILE && areas_meet(above->picture.area, card))
            for (int sides = 0; sides < SETS_OF_SIDES; sides++)
                is_hidden[sides] |= areas_meet(above->picture.area, trimmed(card, sides));
    struct area best = trimmed(card, LEFT | RIGHT | TOP | BOTTOM);
    for (int sides = 0; sides < SETS_OF_SIDES; sides++) {
        const struct area part = trimmed(card, sides);
        if (!is_hidden[sides] && part.width * part.height > best.width * best.height)
            best = part;
    }
    return best;
}

/* Outlines the place of the card just taken, unless the player is using the mouse. */
static void draw_waiting_cursor(const struct sheep_drawing *drawing)
{
    const struct scene *scene = drawing->scene;
    const struct sheep *sheep = &scene->game->sheep;
    if (drawing->chosen == NO_CARD && !scene->pointed && scene_allows(scene, CAN_MOVE) &&
        sheep->state == STATE_PLAYING && sheep->step_count > 0 &&
        sheep->steps[sheep->step_count - 1].lifted == scene->cursor && scene->cursor != NO_CARD)
        sheep_draw_empty_place(drawing->painter,
                               scrolled_area(drawing->state, sheep->pile.cards[scene->cursor],
                                             (struct sheep_spot){IN_PILE, 0}));
}

static void draw_layer(const struct sheep_drawing *drawing, const struct placed_card *cards,
                       int count, enum layer layer)
{
    const struct painter painter = drawing->painter;
    if (layer == LAYER_PILE)
        draw_waiting_cursor(drawing);
    for (const struct placed_card *placed = cards; placed < cards + count; placed++) {
        if (placed->layer != layer)
            continue;
        sheep_draw_card_body(painter, &placed->picture);
        canvas_bind(painter.canvas, pixels_to_cells(placed->picture.area),
                    (struct command){ACTION_POINT, placed->card});
    }
    for (const struct placed_card *placed = cards; placed < cards + count; placed++)
        if (placed->layer == layer)
            sheep_draw_card_ring(painter, &placed->picture);
    for (const struct placed_card *placed = cards; placed < cards + count; placed++)
        if (placed->layer == layer)
            sheep_draw_card_glyphs(painter, &placed->picture);
    for (const struct placed_card *placed = cards; placed < cards + count; placed++)
        if (placed->layer == layer && placed->picture.sleep > 0 && placed->picture.has_face)
            sheep_draw_card_sleep(painter, &placed->picture, placed->card);
}

/*
 * Draws one place of the slot. A fine line parts it from the place before, since bars of wood would
 * look like a fence.
 */
static void draw_well(const struct sheep_drawing *drawing, struct sheep_spot spot)
{
    const struct painter painter = drawing->painter;
    const struct sheep_screen_layout *layout = &drawing->state->layout;
    struct area area = sheep_area_of(layout, (struct sheep_card){0}, spot);
    const struct area middle = area_centred(pixels_to_cells(area), 2, 1);
    if (!look_has_pixels(painter.look)) {
        draw_text(painter, (struct point){middle.x, middle.y}, 2, "__", ROLE_FELT);
        return;
    }
    const color wood = look_colors(painter.look)->wood;
    const color floor = color_mix(wood, 0x0c0604, 72);
    const int top = pixels_row(area.y + 1);
    area.width = spot.index + 1 < layout->places ? layout->pitch : area.width;
    pixels_fill(painter.canvas, area, floor);
    if (spot.index > 0)
        canvas_fill(painter.canvas,
                    (struct area){area.x, top, 1, pixels_row(area.y + area.height) - top}, U'▏',
                    (struct style){color_mix(wood, floor, 45), floor, 0});
}

static bool is_tight(const struct sheep_drawing *drawing)
{
    return drawing->scene->game->sheep.hand.slot_count >= drawing->state->layout.places - 1;
}

/* The tray reddens when the slot has at most one place left. */
static color tray_color(const struct sheep_drawing *drawing)
{
    const struct theme_colors *colors = look_colors(drawing->painter.look);
    return color_mix(colors->wood, colors->danger, is_tight(drawing) ? 80 : 0);
}

/* Where the tray has no row for its rim or its foot, a rail runs across the edge of its cards. */
static void draw_rails(const struct sheep_drawing *drawing)
{
    const struct sheep_screen_layout *layout = &drawing->state->layout;
    const struct area slot = layout->slot;
    struct canvas *canvas = drawing->painter.canvas;
    const color wood = tray_color(drawing);
    if (!look_has_pixels(drawing->painter.look) || slot.height <= PIXELS_A_ROW || layout->foot > 0)
        return;
    const struct area cells = area_overlap(
        pixels_to_cells((struct area){slot.x, slot.y, layout->places * layout->pitch, slot.height}),
        canvas->clip);
    if (layout->rim > 0) {
        pixels_fill(canvas, (struct area){slot.x, slot.y + slot.height - 1, cells.width, 1}, wood);
        return;
    }
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        const int foot = cells.y + cells.height - 1;
        canvas_repaint(canvas, x, cells.y, U'▅',
                       (struct style){canvas_cell(canvas, x, cells.y)->style.paper, wood, 0});
        canvas_repaint(canvas, x, foot, U'▃',
                       (struct style){wood, canvas_cell(canvas, x, foot)->style.paper, 0});
    }
}

static void draw_tray(const struct sheep_drawing *drawing)
{
    const struct painter painter = drawing->painter;
    const struct sheep_screen_layout *layout = &drawing->state->layout;
    const bool tight = is_tight(drawing);
    const struct area tray = {layout->slot.x - 1, layout->slot.y - layout->rim,
                              (layout->places - 1) * layout->pitch + layout->slot.width + 2,
                              layout->slot.height + layout->rim + layout->foot};
    const struct area cells = pixels_to_cells(tray);
    const struct style line = look_style(painter.look, tight ? ROLE_BAD : ROLE_KEY);
    if (look_has_pixels(painter.look)) {
        pixels_fill(painter.canvas, tray, tray_color(drawing));
    } else if (cells.height > 1) {
        draw_box(painter, cells, tight ? FRAME_HEAVY : FRAME_ROUND, line);
    } else {
        canvas_put(painter.canvas, cells.x, cells.y, '[', line);
        canvas_put(painter.canvas, cells.x + cells.width - 1, cells.y, ']', line);
    }
    for (int i = 0; i < layout->places; i++)
        draw_well(drawing, (struct sheep_spot){IN_SLOT, (uint8_t)i});
}

/* Sparks fly from each card of a triple as it shrinks away. */
static void draw_burst(const struct sheep_drawing *drawing, int card)
{
    static const struct point rays[] = {{0, -10},  {7, -7},  {10, 0},   {5, -13},   {-4, -15},
                                        {-10, -1}, {-7, -8}, {11, -11}, {-12, -10}, {2, -19}};
    const struct sheep *sheep = &drawing->scene->game->sheep;
    const struct look *look = drawing->painter.look;
    const struct sheep_pose pose =
        sheep_motion_pose(&drawing->state->motion, sheep, card, drawing->scene->elapsed_ms);
    if (pose.burst == 0 || !look_has_pixels(look))
        return;
    const struct area area =
        scrolled_area(drawing->state, sheep->pile.cards[card], drawing->state->motion.landed[card]);
    const int reach = part_way(area.width * 6, area.width * 12, pose.burst);
    const int size = 1 + (area.width > 12 && pose.burst < POSE_WHOLE * 2 / 3);
    for (int i = 0; i < COUNT_OF(rays); i++)
        pixels_fill(drawing->painter.canvas,
                    (struct area){area.x + area.width / 2 + rays[i].x * reach / 100,
                                  area.y + area.height / 2 + rays[i].y * reach / 100, size, size},
                    (i + card) % 3 == 0 ? look_colors(look)->accent
                                        : sheep_card_style(look, look->deck, pose.kind).paper);
}

void sheep_draw_cards(const struct sheep_drawing *drawing)
{
    const struct sheep *sheep = &drawing->scene->game->sheep;
    struct canvas *canvas = drawing->painter.canvas;
    struct placed_card *cards = allocate((size_t)sheep->pile.count, sizeof *cards);
    int count = 0;
    for (int card = 0; card < sheep->pile.count; card++)
        count += place_card(drawing, card, &cards[count]);
    /* A face has no room to move aside on a slim card, or within a frame of characters. */
    const bool faces_move = look_has_pixels(drawing->painter.look) && !drawing->state->layout.slim;
    for (int i = 0; i < count && faces_move; i++)
        if (cards[i].picture.has_face && cards[i].picture.depth > 0)
            cards[i].picture.showing = showing_part(&cards[i], cards + count);

    canvas_clip(canvas, drawing->state->layout.table);
    draw_layer(drawing, cards, count, LAYER_PILE);
    canvas_clip(canvas, viewport_body(drawing->scene->viewport));
    draw_tray(drawing);
    draw_layer(drawing, cards, count, LAYER_UNDER_SHELF);
    draw_layer(drawing, cards, count, LAYER_AT_HAND);
    draw_rails(drawing);
    draw_layer(drawing, cards, count, LAYER_IN_FLIGHT);
    for (int card = 0; card < sheep->pile.count && drawing->scene->moving; card++)
        draw_burst(drawing, card);
    canvas_clip(canvas, drawing->scene->viewport);
    free(cards);
}
