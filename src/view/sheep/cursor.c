#include "view/sheep/cursor.h"

#include <limits.h>

enum { FAR = 1 << 26, DIRECTIONS = 4 };

/* The stops are the free cards, on which the cursor can rest. */
struct stops {
    int cards[SHEEP_MAX_CARDS];
    struct point centres[SHEEP_MAX_CARDS];
    int count;
    int cursor; /* The cursor is an index into `cards`, or NO_CARD if no card is chosen. */
};

static struct point centre_of(struct cursor_surroundings field, int card, struct sheep_spot spot)
{
    const struct area area = sheep_area_of(field.layout, field.sheep->pile.cards[card], spot);
    return (struct point){area.x + area.width / 2, area.y + area.height / 2};
}

/* Returns the spot from which a card was taken: its place on the shelf, or else the pile. */
static struct sheep_spot spot_left_by(const struct sheep *sheep, int card)
{
    if (sheep->step_count == 0)
        return (struct sheep_spot){IN_PILE, 0};
    const struct sheep_hand *before = &sheep->steps[sheep->step_count - 1].before;
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        if (before->shelf_count[place] > 0 &&
            before->shelf[place][before->shelf_count[place] - 1] == card)
            return (struct sheep_spot){ON_SHELF, (uint8_t)place};
    return (struct sheep_spot){IN_PILE, 0};
}

static void find_stops(struct cursor_surroundings field, int cursor, struct stops *stops)
{
    stops->count = 0;
    stops->cursor = NO_CARD;
    for (int card = 0; card < field.sheep->pile.count; card++) {
        if (!sheep_is_free(field.sheep, card))
            continue;
        if (card == cursor)
            stops->cursor = stops->count;
        stops->cards[stops->count] = card;
        stops->centres[stops->count++] = centre_of(field, card, sheep_spot_of(field.sheep, card));
    }
}

/* A lower cost is better, and INT_MAX rules a card out. `offset` is from the cursor to the card. */
typedef int cost_function(struct point offset, struct point direction);

/* Returns the index of the cheapest stop, or NO_CARD if all are ruled out. */
static int cheapest_from(const struct stops *stops, struct point from, cost_function *cost,
                         struct point direction)
{
    int best = NO_CARD;
    int best_cost = INT_MAX;
    for (int i = 0; i < stops->count; i++) {
        const struct point offset = {stops->centres[i].x - from.x, stops->centres[i].y - from.y};
        if (cost(offset, direction) < best_cost) {
            best = i;
            best_cost = cost(offset, direction);
        }
    }
    return best;
}

/* Returns the index of the cheapest stop from the stop `from`, or `from` if all are ruled out. */
static int cheapest(const struct stops *stops, int from, cost_function *cost,
                    struct point direction)
{
    const int best = cheapest_from(stops, stops->centres[from], cost, direction);
    return best == NO_CARD ? from : best;
}

/*
 * The arrows split the plane into quarters. An empty quarter borrows a little from the next ones.
 */
static int cost_in_quarter(struct point offset, struct point direction, int side_weight)
{
    const int along = offset.x * direction.x + offset.y * direction.y;
    const int across = offset.y * direction.x - offset.x * direction.y;
    if (along <= 0 || abs(across) > 2 * along)
        return INT_MAX;
    return along * along + side_weight * across * across +
           (across <= along && across > -along ? 0 : FAR);
}

/* The eye expects a card in line to come before one that is nearer but off to the side. */
static int cost_in_line(struct point offset, struct point direction)
{
    return cost_in_quarter(offset, direction, 3);
}

/* Going to the nearest card in each quarter can reach every card, since it makes a Yao graph. */
static int cost_nearest(struct point offset, struct point direction)
{
    return cost_in_quarter(offset, direction, 1);
}

static int cost_in_reading(struct point offset, struct point direction)
{
    enum { WIDER_THAN_ANY_ROW = 2048 };
    const int ahead = direction.x * (offset.y * WIDER_THAN_ANY_ROW + offset.x);
    return ahead > 0 ? ahead : ahead + FAR;
}

static int cost_in_any_direction(struct point offset, struct point direction)
{
    (void)direction;
    return offset.x * offset.x + offset.y * offset.y;
}

/*
 * A card that lay right beneath the taken one comes first. If no card lies in `direction`, the step
 * goes to the nearest card.
 */
static int step_from_empty_place(struct cursor_surroundings field, const struct stops *stops,
                                 int card, cost_function *cost, struct point direction)
{
    const struct point from = centre_of(field, card, spot_left_by(field.sheep, card));
    const int nearest = cheapest_from(stops, from, cost_in_any_direction, direction);
    if (nearest == NO_CARD)
        return card;
    const int that_way = cheapest_from(stops, from, cost, direction);
    const bool is_beneath =
        stops->centres[nearest].x == from.x && stops->centres[nearest].y == from.y;
    return stops->cards[is_beneath || that_way == NO_CARD ? nearest : that_way];
}

static bool lines_reach_all(const struct stops *stops)
{
    static const struct point directions[DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool reached[SHEEP_MAX_CARDS] = {false};
    int queue[SHEEP_MAX_CARDS] = {stops->cursor};
    int count = 1;
    reached[stops->cursor] = true;
    for (int i = 0; i < count * DIRECTIONS; i++) {
        const int next =
            cheapest(stops, queue[i / DIRECTIONS], cost_in_line, directions[i % DIRECTIONS]);
        if (!reached[next])
            queue[count++] = next;
        reached[next] = true;
    }
    return count == stops->count;
}

int sheep_chosen_card(const struct sheep *sheep, int cursor)
{
    return cursor != NO_CARD && sheep_is_free(sheep, cursor) ? cursor : NO_CARD;
}

/*
 * Returns the nearest free card of the same kind as `from`, or of any kind if that is SHEEP_UNSEEN.
 * The pile comes before the shelf.
 */
static int nearest_free_card(const struct sheep *sheep, struct sheep_card from)
{
    int best = NO_CARD;
    int best_cost = INT_MAX;
    for (int other = 0; other < sheep->pile.count; other++) {
        const struct sheep_card at = sheep->pile.cards[other];
        const int cost = (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y) +
                         (sheep->in_pile[other] ? 0 : FAR);
        if (cost < best_cost && sheep_is_free(sheep, other) &&
            (from.kind == SHEEP_UNSEEN || at.kind == from.kind)) {
            best = other;
            best_cost = cost;
        }
    }
    return best;
}

int sheep_cursor_at_start(const struct sheep *sheep)
{
    return nearest_free_card(
        sheep, (struct sheep_card){SHEEP_TABLE_WIDTH / 2, SHEEP_TABLE_HEIGHT / 2, SHEEP_UNSEEN});
}

int sheep_cursor_after_take(const struct sheep *sheep, int card)
{
    if (sheep_spot_of(sheep, card).region != IN_SLOT)
        return card;
    const struct sheep_card taken = sheep->pile.cards[card];
    int lacking = SHEEP_TRIPLE;
    int free_cards = 0;
    for (int i = 0; i < sheep->hand.slot_count; i++)
        lacking -= sheep->pile.cards[sheep->hand.slot[i]].kind == taken.kind;
    for (int other = 0; other < sheep->pile.count; other++)
        free_cards += sheep->pile.cards[other].kind == taken.kind && sheep_is_free(sheep, other);
    const bool fits = sheep->hand.slot_count + lacking <= sheep_places(sheep);
    return fits && free_cards >= lacking ? nearest_free_card(sheep, taken) : card;
}

int sheep_cursor_toward(struct cursor_surroundings field, struct cursor_trail *trail, int card,
                        struct point direction)
{
    if (trail->count > 0 && direction.x == -trail->direction.x &&
        direction.y == -trail->direction.y)
        return trail->cards[--trail->count];
    struct stops stops;
    find_stops(field, card, &stops);
    if (stops.cursor == NO_CARD)
        return step_from_empty_place(field, &stops, card, cost_in_line, direction);
    cost_function *cost = lines_reach_all(&stops) ? cost_in_line : cost_nearest;
    const int next = stops.cards[cheapest(&stops, stops.cursor, cost, direction)];
    if (next == card)
        return card;
    if (direction.x != trail->direction.x || direction.y != trail->direction.y ||
        trail->count == TRAIL_LENGTH)
        *trail = (struct cursor_trail){.direction = direction};
    trail->cards[trail->count++] = card;
    return next;
}

int sheep_cursor_next(struct cursor_surroundings field, int card, int step)
{
    struct stops stops;
    find_stops(field, card, &stops);
    const struct point direction = {step, 0};
    return stops.cursor == NO_CARD
               ? step_from_empty_place(field, &stops, card, cost_in_reading, direction)
               : stops.cards[cheapest(&stops, stops.cursor, cost_in_reading, direction)];
}
