#include "engine/sheep/sight.h"

#include "engine/basics.h"
#include "engine/sheep/remainder.h"

#include <string.h>

struct seen_card {
    struct sheep_card card;
    int depth; /* 0 if free, else one more than that of the deepest card seen to lie on it */
};

/* The pile as it is drawn, from the top down. */
struct picture {
    int count;
    struct seen_card cards[SHEEP_MAX_CARDS];
    const struct seen_card *units[SHEEP_TABLE_HEIGHT][SHEEP_TABLE_WIDTH];
};

static void draw_under(struct picture *picture, struct sheep_card card)
{
    struct seen_card *seen = &picture->cards[picture->count];
    *seen = (struct seen_card){{card.x, card.y, SHEEP_UNSEEN}, 0};
    const struct seen_card *middle = picture->units[card.y + 1][card.x + 1];
    if (!middle)
        seen->card.kind = card.kind;
    const bool beneath_free_card =
        middle && middle->depth == 0 && middle->card.x == card.x && middle->card.y == card.y;

    bool in_sight = false;
    for (int y = card.y; y < card.y + SHEEP_CARD_SIDE; y++)
        for (int x = card.x; x < card.x + SHEEP_CARD_SIDE; x++) {
            const struct seen_card **unit = &picture->units[y][x];
            if (*unit) {
                seen->depth = larger(seen->depth, (*unit)->depth + 1);
            } else {
                *unit = seen;
                in_sight = true;
            }
        }
    /* Only their number shows, and not what lies between them, so they go to the bottom. */
    if (beneath_free_card)
        seen->depth = SHEEP_MAX_CARDS;
    picture->count += in_sight || beneath_free_card;
}

static int compare_bottom_up(const void *first, const void *second)
{
    const struct seen_card *a = first;
    const struct seen_card *b = second;
    if (a->depth != b->depth)
        return b->depth - a->depth;
    return a->card.y != b->card.y ? a->card.y - b->card.y : a->card.x - b->card.x;
}

void sheep_look(const struct sheep *sheep, struct sheep_sight *sight)
{
    struct picture picture = {0};
    memset(sight->left, 0, sizeof sight->left);
    for (int card = sheep->pile.count - 1; card >= 0; card--)
        if (sheep->in_pile[card]) {
            draw_under(&picture, sheep->pile.cards[card]);
            sight->left[sheep->pile.cards[card].kind]++;
        }
    qsort(picture.cards, (size_t)picture.count, sizeof *picture.cards, compare_bottom_up);
    sight->pile.count = picture.count;
    for (int card = 0; card < picture.count; card++)
        sight->pile.cards[card] = picture.cards[card].card;
    sight->slot = sheep_slot_of(sheep);
}

int sheep_card_at(const struct sheep *sheep, struct sheep_card seen)
{
    for (int card = sheep->pile.count - 1; card >= 0; card--)
        if (sheep->in_pile[card] && sheep->pile.cards[card].x == seen.x &&
            sheep->pile.cards[card].y == seen.y)
            return card;
    return NO_CARD;
}
