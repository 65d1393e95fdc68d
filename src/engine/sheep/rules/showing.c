#include "engine/sheep/rules/showing.h"

#include "engine/basics.h"

#include <stdlib.h>
#include <string.h>

/* For each unit of the table, the map holds the depths of the next card to lie under that unit. */
typedef struct {
    int16_t real, seen;
} depth_map[SHEEP_MAX_SIDE][SHEEP_MAX_SIDE];

static struct sheep_shown_card lay_under(depth_map depths, struct sheep_card card)
{
    struct sheep_shown_card shown = {.face_in_sight = depths[card.y + 1][card.x + 1].real == 0};
    for (int y = card.y; y < card.y + SHEEP_CARD_SIDE; y++) {
        for (int x = card.x; x < card.x + SHEEP_CARD_SIDE; x++) {
            shown.in_sight |= depths[y][x].real == 0;
            shown.depth = (int16_t)larger(shown.depth, depths[y][x].real);
            shown.seen_depth = (int16_t)larger(shown.seen_depth, depths[y][x].seen);
        }
    }
    for (int y = card.y; y < card.y + SHEEP_CARD_SIDE; y++) {
        for (int x = card.x; x < card.x + SHEEP_CARD_SIDE; x++) {
            if (depths[y][x].real == 0)
                depths[y][x].seen = (int16_t)(shown.seen_depth + 1);
            depths[y][x].real = (int16_t)(shown.depth + 1);
        }
    }
    return shown;
}

static int16_t count_beneath(const struct sheep *sheep, int card)
{
    const struct sheep_card *cards = sheep->pile.cards;
    int16_t count = 0;
    for (int lower = 0; lower < card; lower++)
        if (sheep->in_pile[lower] && cards[lower].x == cards[card].x &&
            cards[lower].y == cards[card].y)
            count++;
    return count;
}

void sheep_show(const struct sheep *sheep, struct sheep_showing *showing)
{
    depth_map depths = {{{0}}};
    memset(showing, 0, sizeof *showing);
    for (int card = sheep->pile.count - 1; card >= 0; card--) {
        if (!sheep->in_pile[card])
            continue;
        showing->cards[card] = lay_under(depths, sheep->pile.cards[card]);
        if (showing->cards[card].depth == 0)
            showing->cards[card].beneath = count_beneath(sheep, card);
        showing->left[sheep->pile.cards[card].kind]++;
    }
    for (int column = 0; column < SHEEP_SHELF_PLACES; column++)
        for (int i = 0; i < sheep->hand.shelf_count[column]; i++)
            showing->left[sheep->pile.cards[sheep->hand.shelf[column][i]].kind]++;
}

struct seen_card {
    struct sheep_card card;
    int depth;
};

static int compare_bottom_up(const void *first, const void *second)
{
    const struct seen_card *a = first;
    const struct seen_card *b = second;
    if (a->depth != b->depth)
        return b->depth - a->depth;
    return a->card.y != b->card.y ? a->card.y - b->card.y : a->card.x - b->card.x;
}

void sheep_pile_in_sight(const struct sheep *sheep, const struct sheep_showing *showing,
                         struct sheep_pile *pile)
{
    struct seen_card seen[SHEEP_MAX_CARDS];
    int count = 0;
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_shown_card shown = showing->cards[i];
        const struct sheep_card card = sheep->pile.cards[i];
        const struct sheep_card faceless = {card.x, card.y, SHEEP_UNSEEN};
        if (shown.in_sight)
            seen[count++] =
                (struct seen_card){shown.face_in_sight ? card : faceless, shown.seen_depth};
        /* Only the number of cards beneath shows, not their depths, so they go to the bottom. */
        for (int lower = 0; lower < shown.beneath; lower++)
            seen[count++] = (struct seen_card){faceless, SHEEP_MAX_CARDS};
    }
    qsort(seen, (size_t)count, sizeof *seen, compare_bottom_up);
    pile->count = count;
    for (int i = 0; i < count; i++)
        pile->cards[i] = seen[i].card;
}

bool sheep_holds_down(const struct sheep *sheep, int upper, int lower)
{
    return upper > lower && sheep->in_pile[upper] && sheep->in_pile[lower] &&
           sheep_overlap(sheep->pile.cards[upper], sheep->pile.cards[lower]);
}

bool sheep_would_free(const struct sheep *sheep, int card, int lower)
{
    return sheep_holds_down(sheep, card, lower) && sheep_is_free(sheep, card) &&
           sheep->covered_by[lower] == 1 && sheep_sleep_left(sheep, lower) == 0;
}
