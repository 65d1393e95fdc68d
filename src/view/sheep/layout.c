#include "view/sheep/layout.h"

#include "view/pixels.h"
#include "view/widgets.h"

enum {
    LEAST_SCALE = 2, /* At this scale a unit is the size of one emoji. */
    MOST_SCALE = 7,
    WIDEST_SIDEBAR = 30,
    COMPACT = 0, /* COMPACT stands in for a scale, and gives one-row cards that show only a face. */
    COMPACT_COLUMNS = 4,
    SLIM_COLUMNS = 4,
    SLIM_PITCH = 3, /* Slim cards that are two units apart begin this many columns apart. */
};

/* The hand is the slot and the shelf together. */
struct hand {
    struct point card; /* The card's size is in pixels. */
    int pitch, gap;
    bool stacked; /* The shelf has rows of its own. */
    int columns, rows;
};

/* A choice is one candidate for the layout. */
struct choice {
    int scale;
    bool turned, slim;
    struct area extent; /* The pile's extent is in units, after any turning. */
    struct hand hand;
    int kinds, places;
    bool has_shelf;
};

static int rows_for(int pixels)
{
    return (pixels + PIXELS_A_ROW - 1) / PIXELS_A_ROW;
}

/* Measures the pile as it was dealt, so that it does not wander as it shrinks. */
static struct area extent_of(const struct sheep_pile *pile, bool turned)
{
    struct point least = {SHEEP_MAX_SIDE, SHEEP_MAX_SIDE};
    struct point most = {0, 0};
    for (int i = 0; i < pile->count; i++) {
        const struct sheep_card card = pile->cards[i];
        const struct point at =
            turned ? (struct point){card.y, card.x} : (struct point){card.x, card.y};
        least = (struct point){smaller(least.x, at.x), smaller(least.y, at.y)};
        most = (struct point){larger(most.x, at.x), larger(most.y, at.y)};
    }
    return (struct area){least.x, least.y, most.x - least.x + SHEEP_CARD_SIDE,
                         most.y - least.y + SHEEP_CARD_SIDE};
}

/* A slim card has no way to overlap another by two units, as it would at an odd distance. */
static bool can_be_slim(const struct sheep_pile *pile)
{
    for (int i = 0; i < pile->count; i++)
        if (pile->cards[i].x % 2 != 0)
            return false;
    return true;
}

/* Returns the columns from the left edge of one card to that of another, `units` to its right. */
static int columns_across(int units, int scale, bool slim)
{
    return slim ? units / 2 * SLIM_PITCH : units * scale;
}

static int pile_columns(const struct choice *choice)
{
    return columns_across(choice->extent.width - SHEEP_CARD_SIDE, choice->scale, choice->slim) +
           (choice->slim ? SLIM_COLUMNS : SHEEP_CARD_SIDE * choice->scale);
}

static int count_kinds(const struct sheep_pile *pile)
{
    bool seen[SHEEP_KINDS] = {false};
    int kinds = 0;
    for (int i = 0; i < pile->count; i++) {
        kinds += !seen[pile->cards[i].kind];
        seen[pile->cards[i].kind] = true;
    }
    return kinds;
}

static struct hand hand_at(const struct choice *choice, int scale, bool stacked)
{
    stacked &= choice->has_shelf;
    const int side = scale * SHEEP_CARD_SIDE;
    struct hand hand = {.card = {side, side}, .pitch = side, .gap = 2 * scale, .stacked = stacked};
    if (scale == COMPACT)
        hand = (struct hand){{COMPACT_COLUMNS, PIXELS_A_ROW}, COMPACT_COLUMNS, 2, stacked, 0, 0};
    hand.columns =
        2 + choice->places * hand.pitch +
        (stacked || !choice->has_shelf ? 0 : hand.gap + SHEEP_SHELF_PLACES * hand.pitch - 1);
    hand.rows = rows_for(hand.card.y) * (stacked ? 2 : 1);
    return hand;
}

/* Returns the room that is left over, in cells. It is negative where the choice does not fit. */
static struct point spare_room(const struct choice *choice, struct area body)
{
    return (struct point){body.width - larger(pile_columns(choice), choice->hand.columns),
                          body.height - rows_for(choice->extent.height * choice->scale) -
                              choice->hand.rows};
}

/* Returns the rows that the counts of the kinds would take in a strip above the pile. */
static int strip_rows(const struct choice *choice, struct area body)
{
    const int across = body.width / SHEEP_COUNT_COLUMNS;
    return (choice->kinds + across - 1) / across;
}

static int columns_beside_pile(const struct choice *choice, struct area body)
{
    return body.width - pile_columns(choice);
}

/* A larger scale is not worth losing the sidebar's words, or in a narrow window its counts. */
static bool fits(const struct choice *choice, struct area body)
{
    const struct point spare = spare_room(choice, body);
    const bool has_counts = columns_beside_pile(choice, body) >= SHEEP_COUNT_COLUMNS ||
                            spare.y >= strip_rows(choice, body);
    const bool has_sidebar =
        body.width >= STANDARD_WIDTH ? spare.x >= SHEEP_SIDEBAR_COLUMNS : has_counts;
    return spare.x >= 0 && spare.y >= 0 && (has_sidebar || choice->scale == LEAST_SCALE);
}

/* The slot's cards may be smaller than the pile's, and at the least scale may be a single row. */
static bool fit_hand(struct choice *choice, struct area body, int step)
{
    const int least = choice->scale == LEAST_SCALE ? COMPACT : choice->scale - step;
    for (int scale = choice->scale; scale >= least; scale -= scale == LEAST_SCALE ? 2 : step) {
        for (int stacked = 0; stacked <= (scale <= LEAST_SCALE); stacked++) {
            choice->hand = hand_at(choice, scale, stacked);
            if (fits(choice, body))
                return true;
        }
    }
    return false;
}

static int units_in_view(const struct choice *choice, struct area body)
{
    return smaller(choice->extent.width, body.width / LEAST_SCALE) *
           smaller(choice->extent.height, body.height - choice->hand.rows);
}

static struct choice choose(const struct sheep *sheep, struct area body, const struct look *look)
{
    /* Characters alone cannot show an odd scale, whose units are not whole rows. */
    const int step = look_has_pixels(look) ? 1 : 2;
    const struct sheep_pile *pile = &sheep->pile;
    struct choice ways[2] = {{.extent = extent_of(pile, false),
                              .kinds = count_kinds(pile),
                              .places = sheep_places(sheep),
                              .has_shelf = !sheep->limits.no_props}};
    ways[1] = ways[0];
    ways[1].turned = true;
    ways[1].extent = extent_of(pile, true);
    const int way_count = body.height * PIXELS_A_ROW > body.width ? 2 : 1;
    for (int scale = MOST_SCALE - MOST_SCALE % step; scale >= LEAST_SCALE; scale -= step) {
        for (int i = 0; i < way_count; i++) {
            ways[i].scale = scale;
            if (fit_hand(&ways[i], body, step))
                return ways[i];
        }
    }
    struct choice slim = ways[0];
    slim.slim = true;
    if (can_be_slim(pile) && fit_hand(&slim, body, step))
        return slim;

    for (int i = 0; i < way_count; i++)
        ways[i].hand =
            hand_at(&ways[i], COMPACT, hand_at(&ways[i], COMPACT, false).columns > body.width);
    return ways[way_count == 2 && units_in_view(&ways[1], body) > units_in_view(&ways[0], body)];
}

/* Takes the sidebar's room off the table. A sidebar of words takes it off the hand's room too. */
static void place_sidebar(struct sheep_screen_layout *layout, const struct choice *choice,
                          struct area *room)
{
    const struct point spare = spare_room(choice, *room);
    const int beside = columns_beside_pile(choice, *room);
    struct area *table = &layout->table;
    if (spare.x >= SHEEP_SIDEBAR_COLUMNS || (spare.x < 0 && room->width >= STANDARD_WIDTH)) {
        const int width = clamp(spare.x - choice->scale, SHEEP_SIDEBAR_COLUMNS, WIDEST_SIDEBAR);
        table->width = room->width -= width;
        layout->sidebar = (struct area){room->x + room->width, room->y, width, room->height};
    } else if (beside >= SHEEP_COUNT_COLUMNS && (table->height >= choice->kinds || spare.y <= 0)) {
        table->width -= SHEEP_COUNT_COLUMNS;
        layout->sidebar =
            (struct area){table->x + table->width, table->y, SHEEP_COUNT_COLUMNS, table->height};
    } else if (spare.y >= strip_rows(choice, *room)) {
        layout->sidebar = (struct area){room->x, room->y, room->width, strip_rows(choice, *room)};
        table->y += layout->sidebar.height;
        table->height -= layout->sidebar.height;
    }
}

/*
 * The slot is centred under the pile if the shelf then fits. The shelf may reach under the sidebar.
 */
static void place_hand(struct sheep_screen_layout *layout, const struct hand *hand,
                       struct area body)
{
    const int top = (layout->table.y + layout->table.height) * PIXELS_A_ROW + layout->rim;
    /* Cards stand a pixel apart where there is room. */
    const int places = layout->places + SHEEP_SHELF_PLACES;
    const int gap = !hand->stacked && hand->card.y > 2 * SHEEP_CARD_SIDE &&
                    hand->columns + places <= body.width;
    layout->pitch = hand->pitch + gap;
    const int centred =
        layout->table.x + (layout->table.width - layout->places * layout->pitch + gap) / 2;
    const int left =
        clamp(centred, body.x + 1,
              body.x + body.width - hand->columns - gap * places + !hand->stacked * (gap - 1) + 1);
    const int shelf_width = SHEEP_SHELF_PLACES * layout->pitch;
    layout->slot = layout->shelf = (struct area){left, top, hand->card.x, hand->card.y};
    layout->shelf.x += layout->places * layout->pitch + (hand->stacked ? -shelf_width : hand->gap);
    if (hand->stacked) {
        layout->slot.y += hand->card.y;
        layout->props = (struct area){left, pixels_row(top), layout->shelf.x - left - 1,
                                      rows_for(hand->card.y)};
    }
}

struct sheep_screen_layout sheep_screen_layout(const struct sheep *sheep, struct area viewport,
                                               const struct look *look)
{
    struct area room = viewport_body(viewport);
    const struct choice choice = choose(sheep, room, look);
    struct sheep_screen_layout layout = {.scale = choice.scale,
                                         .turned = choice.turned,
                                         .slim = choice.slim,
                                         .table = room,
                                         .places = choice.places};
    layout.table.height -= choice.hand.rows;
    place_sidebar(&layout, &choice, &room);
    layout.felt = room;

    /* Spare rows go first to the tray's rim. In a tall window the hand rises to meet the pile. */
    const struct point size = {pile_columns(&choice), choice.extent.height * choice.scale};
    const int usual_rows = rows_for(larger(size.y, SHEEP_TABLE_HEIGHT * choice.scale));
    layout.rim = choice.hand.card.y % PIXELS_A_ROW;
    if (layout.table.height > usual_rows && look_has_pixels(look) && !choice.hand.stacked &&
        choice.hand.card.y > PIXELS_A_ROW) {
        layout.rim = layout.foot = 1;
        layout.table.height -= rows_for(choice.hand.card.y + 2) - choice.hand.rows;
    }
    layout.table.height -= larger(layout.table.height - usual_rows, 0) / 3;
    place_hand(&layout, &choice.hand, viewport_body(viewport));

    const struct area shown = pixels_of_cells(area_centred(layout.table, size.x, rows_for(size.y)));
    layout.pile = (struct area){shown.x, shown.y, size.x, size.y};
    layout.origin =
        (struct point){shown.x - columns_across(choice.extent.x, choice.scale, choice.slim),
                       shown.y - choice.extent.y * choice.scale};
    return layout;
}

struct area sheep_area_of(const struct sheep_screen_layout *layout, struct sheep_card card,
                          struct sheep_spot spot)
{
    const int side = layout->scale * SHEEP_CARD_SIDE;
    if (spot.region == IN_PILE)
        return (struct area){layout->origin.x + columns_across(layout->turned ? card.y : card.x,
                                                               layout->scale, layout->slim),
                             layout->origin.y + (layout->turned ? card.x : card.y) * layout->scale,
                             layout->slim ? SLIM_COLUMNS : side, side};
    struct area area = spot.region == ON_SHELF ? layout->shelf : layout->slot;
    area.x += spot.index * layout->pitch;
    return area;
}
