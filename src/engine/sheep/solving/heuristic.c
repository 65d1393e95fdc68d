#include "engine/sheep/solving/heuristic.h"

#include "engine/basics.h"

/* Each order prefers cards where the pile is deep, which keeps shallow ones in reserve. */
enum order { BY_CARDS_BURIED, BY_HEIGHT, BY_BOTH, ORDER_COUNT };

enum { LEAST_WEIGHT = 4 };

static void weigh_by_depth(const struct sheep_problem *problem, enum order order, int32_t *weights)
{
    int heights[SHEEP_MAX_CARDS] = {0};
    for (int card = 0; card < problem->count; card++) {
        const struct sheep_links *below = &problem->below[card];
        for (int i = 0; i < below->count; i++)
            heights[card] = larger(heights[card], heights[below->cards[i]] + 1);
        const int by_order[] = {
            [BY_CARDS_BURIED] = problem->buries[card],
            [BY_HEIGHT] = heights[card] * heights[card],
            [BY_BOTH] = problem->buries[card] * heights[card] / 4,
        };
        weights[card] = LEAST_WEIGHT + by_order[order];
    }
}

static void weigh_by_reference(const struct sheep_problem *problem,
                               const struct sheep_line *reference, int32_t *weights)
{
    for (int card = 0; card < problem->count; card++)
        weights[card] = LEAST_WEIGHT;
    for (int i = 0; i < reference->length; i++)
        weights[reference->cards[i]] += (reference->length - i) * (reference->length - i);
}

void sheep_choose_heuristic(const struct sheep_problem *problem, const struct sheep_line *reference,
                            int attempt, struct sheep_heuristic *heuristic)
{
    /* These figures did best on the piles of tests/bench/sheep_solve.c. */
    *heuristic = (struct sheep_heuristic){
        .card_cost = 20, .kind_cost = 4, .crowd_cost = 8, .noise = 128, .seed = (uint64_t)attempt};
    if (reference->length > 0 && attempt % 2 == 0) {
        weigh_by_reference(problem, reference, heuristic->weights);
        heuristic->card_cost = 40;
        heuristic->noise = 0;
    } else {
        weigh_by_depth(problem, (enum order)(attempt % ORDER_COUNT), heuristic->weights);
    }
}
