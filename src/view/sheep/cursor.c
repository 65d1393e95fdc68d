#include "view/sheep/cursor.h"

#include "engine/basics.h"
#include "view/sheep/motion.h"

#include <limits.h>

/* The shelf counts as lying under the pile's right corner, as it does on the screen. */
static struct point position(const struct sheep *sheep, int card)
{
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    if (spot.region != ON_SHELF)
        return (struct point){sheep->pile.cards[card].x, sheep->pile.cards[card].y};
    int lowest = SHEEP_TABLE_HEIGHT - SHEEP_CARD_SIDE;
    for (int other = 0; other < sheep->pile.count; other++)
        lowest = larger(lowest, sheep->pile.cards[other].y);
    return (struct point){SHEEP_TABLE_WIDTH - (SHEEP_SHELF_PLACES - spot.place) * SHEEP_CARD_SIDE,
                          lowest + SHEEP_CARD_SIDE};
}

/* Lower is better, and INT_MAX rules a card out. `offset` is from the cursor to the card. */
typedef int cost_function(struct point offset, struct point direction);

static int cheapest(const struct sheep *sheep, struct point from, cost_function *cost,
                    struct point direction, int fallback)
{
    int best = fallback;
    int best_cost = INT_MAX;
    for (int card = 0; card < sheep->pile.count; card++) {
        if (!sheep_is_free(sheep, card))
            continue;
        const struct point at = position(sheep, card);
        const int card_cost = cost((struct point){at.x - from.x, at.y - from.y}, direction);
        if (card_cost < best_cost) {
            best = card;
            best_cost = card_cost;
        }
    }
    return best;
}

enum { FAR = 1 << 20 };

static int distance(struct point offset, struct point direction)
{
    (void)direction;
    return offset.x * offset.x + offset.y * offset.y;
}

/*
 * The four arrows split the plane into quarters, and each goes to the nearest card in its own.
 * Such a graph is strongly connected (it is a Yao graph). An empty quarter borrows from its sides.
 */
static int distance_toward(struct point offset, struct point direction)
{
    const int along = offset.x * direction.x + offset.y * direction.y;
    const int across = offset.y * direction.x - offset.x * direction.y;
    if (along <= 0)
        return INT_MAX;
    const bool in_quarter = across <= along && across > -along;
    return distance(offset, direction) + (in_quarter ? 0 : FAR);
}

static int distance_in_reading(struct point offset, struct point direction)
{
    const int ahead = direction.x * (offset.y * 2 * SHEEP_MAX_SIDE + offset.x);
    return ahead > 0 ? ahead : ahead + FAR;
}

int sheep_cursor_near(const struct sheep *sheep, int card)
{
    if (card >= 0 && sheep_is_free(sheep, card))
        return card;
    const struct point from = card >= 0
                                  ? position(sheep, card)
                                  : (struct point){SHEEP_TABLE_WIDTH / 2, SHEEP_TABLE_HEIGHT / 2};
    return cheapest(sheep, from, distance, (struct point){0, 0}, NO_CARD);
}

int sheep_cursor_toward(const struct sheep *sheep, int card, struct point direction)
{
    const struct point unit = {clamp(direction.x, -1, 1), clamp(direction.y, -1, 1)};
    for (int steps = abs(direction.x + direction.y); card != NO_CARD && steps > 0; steps--)
        card = cheapest(sheep, position(sheep, card), distance_toward, unit, card);
    return card;
}

int sheep_cursor_next(const struct sheep *sheep, int card, int step)
{
    if (card == NO_CARD)
        return card;
    return cheapest(sheep, position(sheep, card), distance_in_reading, (struct point){step, 0},
                    card);
}
