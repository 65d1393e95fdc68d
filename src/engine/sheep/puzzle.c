#include "engine/sheep/puzzle.h"

#include "engine/basics.h"

void sheep_slot_add(struct sheep_slot *slot, int kind)
{
    slot->counts += sheep_count_one(kind);
    slot->count++;
    if (sheep_count_of(slot->counts, kind) == SHEEP_TRIPLE) {
        slot->counts -= SHEEP_TRIPLE * sheep_count_one(kind);
        slot->count -= SHEEP_TRIPLE;
    }
}

static void add_link(struct sheep_links *links, int card)
{
    links->cards[links->count++] = (int16_t)card;
}

void sheep_puzzle_init(struct sheep_puzzle *puzzle, const struct sheep_pile *pile)
{
    struct cardset *buried = allocate((size_t)pile->count, sizeof *buried);
    puzzle->count = pile->count;
    for (int card = 0; card < pile->count; card++) {
        puzzle->kinds[card] = pile->cards[card].kind;
        puzzle->above[card].count = puzzle->below[card].count = 0;
        /* Nearest first, so that a card is known to be buried before it could be linked. */
        for (int lower = card - 1; lower >= 0; lower--) {
            if (!sheep_overlap(pile->cards[card], pile->cards[lower]) ||
                cardset_has(&buried[card], lower))
                continue;
            add_link(&puzzle->below[card], lower);
            add_link(&puzzle->above[lower], card);
            cardset_add(&buried[card], lower);
            for (int word = 0; word <= lower / WORD_BITS; word++)
                buried[card].words[word] |= buried[lower].words[word];
        }
        int buries = 0;
        for (int word = 0; word <= card / WORD_BITS; word++)
            buries += count_bits(buried[card].words[word]);
        puzzle->buries[card] = (int16_t)buries;
    }
    free(buried);
}

struct sheep_position sheep_puzzle_start(const struct sheep_puzzle *puzzle)
{
    struct sheep_position start = {0};
    for (int card = 0; card < puzzle->count; card++) {
        cardset_add(&start.left, card);
        if (puzzle->above[card].count == 0)
            cardset_add(&start.free, card);
    }
    return start;
}

static bool any_left(const struct sheep_position *position, const struct sheep_links *links)
{
    for (int i = 0; i < links->count; i++)
        if (cardset_has(&position->left, links->cards[i]))
            return true;
    return false;
}

void sheep_puzzle_lift(const struct sheep_puzzle *puzzle, struct sheep_position *position, int card)
{
    cardset_remove(&position->left, card);
    cardset_remove(&position->free, card);
    const struct sheep_links *below = &puzzle->below[card];
    for (int i = 0; i < below->count; i++)
        if (!any_left(position, &puzzle->above[below->cards[i]]))
            cardset_add(&position->free, below->cards[i]);
}
