#include "view/sheep/cursor.h"

#include <limits.h>

enum { FAR = 1 << 26 };

static struct point centre_of(struct cursor_field field, int card)
{
    const struct area area = sheep_area_of(field.layout, field.sheep->pile.cards[card],
                                           sheep_spot_of(field.sheep, card));
    return (struct point){area.x + area.width / 2, area.y + area.height / 2};
}

/* Lower is better, and INT_MAX rules a card out. `offset` is from the cursor to the card. */
typedef int cost_function(struct point offset, struct point direction);

static int cheapest(struct cursor_field field, int cursor, cost_function *cost,
                    struct point direction)
{
    const struct point from = centre_of(field, cursor);
    int best = cursor;
    int best_cost = INT_MAX;
    for (int card = 0; card < field.sheep->pile.count; card++) {
        if (!sheep_is_free(field.sheep, card))
            continue;
        const struct point at = centre_of(field, card);
        const int card_cost = cost((struct point){at.x - from.x, at.y - from.y}, direction);
        if (card_cost < best_cost) {
            best = card;
            best_cost = card_cost;
        }
    }
    return best;
}

/*
 * The four arrows split the plane into quarters, so every card lies under one of them. Within its
 * quarter an arrow prefers a card in line to one that is nearer but off to the side. An empty
 * quarter borrows a little from its neighbours.
 */
static int cost_toward(struct point offset, struct point direction)
{
    const int along = offset.x * direction.x + offset.y * direction.y;
    const int across = offset.y * direction.x - offset.x * direction.y;
    if (along <= 0 || abs(across) > 2 * along)
        return INT_MAX;
    return along * along + 3 * across * across + (abs(across) <= along ? 0 : FAR);
}

static int cost_in_reading(struct point offset, struct point direction)
{
    enum { WIDER_THAN_ANY_ROW = 2048 };
    const int ahead = direction.x * (offset.y * WIDER_THAN_ANY_ROW + offset.x);
    return ahead > 0 ? ahead : ahead + FAR;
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
    const int next = card == NO_CARD ? card : cheapest(field, card, cost_toward, direction);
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
    return card == NO_CARD ? card : cheapest(field, card, cost_in_reading, (struct point){step, 0});
}
