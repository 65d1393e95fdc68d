#include "view/sheep/cursor.h"

#include <limits.h>

enum { FAR = 1 << 26, DIRECTIONS = 4 };

/* The free cards, and where their middles lie. */
struct stops {
    int cards[SHEEP_MAX_CARDS];
    struct point centres[SHEEP_MAX_CARDS];
    int count;
    int cursor; /* an index into these */
};

static void find_stops(struct cursor_field field, int cursor, struct stops *stops)
{
    stops->count = stops->cursor = 0;
    for (int card = 0; card < field.sheep->pile.count; card++) {
        if (!sheep_is_free(field.sheep, card))
            continue;
        const struct area area = sheep_area_of(field.layout, field.sheep->pile.cards[card],
                                               sheep_spot_of(field.sheep, card));
        if (card == cursor)
            stops->cursor = stops->count;
        stops->cards[stops->count] = card;
        stops->centres[stops->count++] =
            (struct point){area.x + area.width / 2, area.y + area.height / 2};
    }
}

/* Lower is better, and INT_MAX rules a card out. `offset` is from the cursor to the card. */
typedef int cost_function(struct point offset, struct point direction);

static int cheapest(const struct stops *stops, int from, cost_function *cost,
                    struct point direction)
{
    int best = from;
    int best_cost = INT_MAX;
    for (int i = 0; i < stops->count; i++) {
        const struct point offset = {stops->centres[i].x - stops->centres[from].x,
                                     stops->centres[i].y - stops->centres[from].y};
        if (cost(offset, direction) < best_cost) {
            best = i;
            best_cost = cost(offset, direction);
        }
    }
    return best;
}

/* The arrows split the plane into quarters. An empty one borrows a little from its neighbours. */
static int cost_in_quarter(struct point offset, struct point direction, int side_weight)
{
    const int along = offset.x * direction.x + offset.y * direction.y;
    const int across = offset.y * direction.x - offset.x * direction.y;
    if (along <= 0 || abs(across) > 2 * along)
        return INT_MAX;
    return along * along + side_weight * across * across +
           (across <= along && across > -along ? 0 : FAR);
}

/* What the eye expects: a card in line comes before one that is nearer but off to the side. */
static int cost_in_line(struct point offset, struct point direction)
{
    return cost_in_quarter(offset, direction, 3);
}

/* Going to the nearest card in each quarter always reaches them all: it makes a Yao graph. */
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

int sheep_cursor_near(const struct sheep *sheep, int card)
{
    if (card != NO_CARD && sheep_is_free(sheep, card))
        return card;
    const struct sheep_card from =
        card != NO_CARD ? sheep->pile.cards[card]
                        : (struct sheep_card){SHEEP_TABLE_WIDTH / 2, SHEEP_TABLE_HEIGHT / 2, 0};
    int best = NO_CARD;
    int best_cost = INT_MAX;
    for (int other = 0; other < sheep->pile.count; other++) {
        const struct sheep_card at = sheep->pile.cards[other];
        const int cost = (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y) +
                         (sheep->in_pile[other] ? 0 : FAR);
        if (cost < best_cost && sheep_is_free(sheep, other)) {
            best = other;
            best_cost = cost;
        }
    }
    return best;
}

int sheep_cursor_toward(struct cursor_field field, struct cursor_trail *trail, int card,
                        struct point direction)
{
    if (trail->count > 0 && direction.x == -trail->direction.x &&
        direction.y == -trail->direction.y)
        return trail->cards[--trail->count];
    struct stops stops;
    find_stops(field, card, &stops);
    if (stops.count == 0)
        return NO_CARD;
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

int sheep_cursor_next(struct cursor_field field, int card, int step)
{
    struct stops stops;
    find_stops(field, card, &stops);
    if (stops.count == 0)
        return NO_CARD;
    return stops.cards[cheapest(&stops, stops.cursor, cost_in_reading, (struct point){step, 0})];
}
