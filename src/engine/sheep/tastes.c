#include "engine/sheep/tastes.h"

#include "engine/basics.h"

/* Every order digs first where the pile is deep, and saves shallow cards for when it is stuck. */
enum order { BY_CARDS_BURIED, BY_HEIGHT, BY_BOTH, BY_LEAD };

enum { LEAST_WEIGHT = 4 };

static void weigh_by_depth(const struct sheep_puzzle *puzzle, enum order order, int32_t *weights)
{
    int heights[SHEEP_MAX_CARDS] = {0};
    for (int card = 0; card < puzzle->count; card++) {
        const struct sheep_links *below = &puzzle->below[card];
        for (int i = 0; i < below->count; i++)
            heights[card] = larger(heights[card], heights[below->cards[i]] + 1);
        const int by_order[] = {
            [BY_CARDS_BURIED] = puzzle->buries[card],
            [BY_HEIGHT] = heights[card] * heights[card],
            [BY_BOTH] = puzzle->buries[card] * heights[card] / 4,
        };
        weights[card] = LEAST_WEIGHT + by_order[order];
    }
}

static void weigh_by_lead(const struct sheep_puzzle *puzzle, const struct sheep_line *lead,
                          int32_t *weights)
{
    for (int card = 0; card < puzzle->count; card++)
        weights[card] = LEAST_WEIGHT;
    for (int i = 0; i < lead->length; i++)
        weights[lead->cards[i]] += (lead->length - i) * (lead->length - i);
}

void sheep_choose_taste(const struct sheep_puzzle *puzzle, const struct sheep_line *lead,
                        int attempt, struct sheep_taste *taste)
{
    /* These figures did best on the piles of tests/bench/sheep_solve.c. */
    *taste = (struct sheep_taste){
        .card_cost = 20, .kind_cost = 4, .crowd_cost = 8, .whim = 128, .seed = (uint64_t)attempt};
    if (lead->length > 0 && attempt % 2 == 0) {
        weigh_by_lead(puzzle, lead, taste->weights);
        taste->card_cost = 40;
        taste->whim = 0;
    } else {
        weigh_by_depth(puzzle, (enum order)(attempt % BY_LEAD), taste->weights);
    }
}
