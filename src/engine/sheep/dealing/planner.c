/*
 * The planner must win a level's pile before a seed deals it. It knows where every card lies, even
 * out of sight, but learns a face only once it shows. Any change in its play changes what seeds
 * deal.
 */
#include "engine/sheep/dealing/test_players.h"

#include "engine/basics.h"
#include "engine/sheep/rules/rules.h"
#include "engine/sheep/solving/beam.h"

enum { BEAM_WIDTH = 5, TRIPLES_AHEAD = 4, LEAST_WEIGHT = 4 };

struct planner {
    struct sheep sheep;
    struct sheep_problem puzzle; /* The puzzle holds only the faces that have shown. */
    struct sheep_position position;
    struct sheep_heuristic heuristic;
};

static void look_at(struct planner *planner, int card)
{
    if (sheep_face_shows(&planner->sheep, card))
        planner->puzzle.kinds[card] = planner->sheep.pile.cards[card].kind;
}

/* Chooses a card when no triple is in sight. It favours one that lies on many or makes a pair. */
static int explore(const struct planner *planner)
{
    int best = NO_CARD;
    int best_score = -1;
    FOR_EACH_CARD (card, &planner->position.free) {
        const int held = sheep_count_of(planner->position.slot.counts, planner->puzzle.kinds[card]);
        const int score = 2 * held + planner->puzzle.below[card].count;
        if (score > best_score) {
            best = card;
            best_score = score;
        }
    }
    return best;
}

static void take(struct planner *planner, int taken)
{
    const struct sheep_card *cards = planner->sheep.pile.cards;
    sheep_take(&planner->sheep, taken);
    sheep_problem_lift(&planner->puzzle, &planner->position, taken);
    sheep_slot_add(&planner->position.slot, cards[taken].kind);
    for (int card = 0; card < taken; card++)
        if (sheep_hides_face(cards[taken], cards[card]))
            look_at(planner, card);
}

/* Follows a new plan as far as the first triple, which brings new faces to light. */
static void play_turn(struct planner *planner, struct sheep_line *line)
{
    const struct sheep_beam_options options = {&planner->puzzle, &planner->heuristic, BEAM_WIDTH,
                                               TRIPLES_AHEAD};
    struct sheep_line plan;
    sheep_beam_plan(options, &planner->position, &plan);
    if (plan.length == 0)
        plan.cards[plan.length++] = (int16_t)explore(planner);
    for (int i = 0; i < plan.length && planner->sheep.state == STATE_PLAYING; i++) {
        const int held = planner->position.slot.count;
        take(planner, plan.cards[i]);
        line->cards[line->length++] = plan.cards[i];
        if (planner->position.slot.count < held)
            return;
    }
}

bool sheep_planner_wins(const struct sheep_pile *pile, struct sheep_line *line)
{
    struct planner *planner = allocate(1, sizeof *planner);
    sheep_init(&planner->sheep, pile);
    sheep_problem_init(&planner->puzzle, pile);
    planner->position = sheep_problem_start(&planner->puzzle);
    planner->heuristic = (struct sheep_heuristic){.card_cost = 24, .kind_cost = 12};
    for (int card = 0; card < pile->count; card++) {
        planner->heuristic.weights[card] = LEAST_WEIGHT + planner->puzzle.buries[card];
        planner->puzzle.kinds[card] = SHEEP_UNSEEN;
        look_at(planner, card);
    }

    line->length = 0;
    while (planner->sheep.state == STATE_PLAYING && line->length < pile->count)
        play_turn(planner, line);
    const bool won = planner->sheep.state == STATE_WON;
    free(planner);
    return won;
}
