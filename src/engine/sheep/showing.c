#include "engine/sheep/showing.h"

#include "engine/basics.h"

#include <string.h>

/* For each unit of the table, the depth of the next card to lie under it. */
typedef int16_t depth_map[SHEEP_MAX_SIDE][SHEEP_MAX_SIDE];

static struct sheep_shown_card lay_under(depth_map depths, struct sheep_card card)
{
    struct sheep_shown_card shown = {.face_in_sight = depths[card.y + 1][card.x + 1] == 0};
    for (int y = card.y; y < card.y + SHEEP_CARD_SIDE; y++) {
        for (int x = card.x; x < card.x + SHEEP_CARD_SIDE; x++) {
            shown.in_sight |= depths[y][x] == 0;
            shown.depth = (int16_t)larger(shown.depth, depths[y][x]);
        }
    }
    for (int y = card.y; y < card.y + SHEEP_CARD_SIDE; y++)
        for (int x = card.x; x < card.x + SHEEP_CARD_SIDE; x++)
            depths[y][x] = (int16_t)(shown.depth + 1);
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
    depth_map depths = {{0}};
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

bool sheep_holds_down(const struct sheep *sheep, int upper, int lower)
{
    return upper > lower && sheep->in_pile[upper] && sheep->in_pile[lower] &&
           sheep_overlap(sheep->pile.cards[upper], sheep->pile.cards[lower]);
}

bool sheep_would_free(const struct sheep *sheep, int card, int lower)
{
    return sheep_holds_down(sheep, card, lower) && sheep->covered_by[card] == 0 &&
           sheep->covered_by[lower] == 1;
}
