/* A careful player plans a few triples ahead, and knows nothing but what the screen shows. */
#include "engine/sheep/dealing/test_players.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/rules/showing.h"
#include "engine/sheep/solving/beam.h"
#include "engine/sheep/solving/problem.h"

/* The player has no pointer to the game, so its choices can depend only on what shows. */
struct careful_player {
    const struct sheep_style *style;
    struct random random;
    struct sheep_showing showing;
    struct sheep_pile seen;
    struct sheep_problem puzzle;
    struct sheep_heuristic heuristic;
};

/*
 * Chooses a card when no triple is in reach. It favours one that makes a pair, lies on others, and
 * has many of its kind left.
 */
static int explore(struct careful_player *player, const struct sheep_position *position)
{
    enum { PER_HELD = 24, PER_BELOW = 6, LUCK = 6 };
    int best = NO_CARD;
    int best_score = -1;
    FOR_EACH_CARD (card, &position->free) {
        const int kind = player->puzzle.kinds[card];
        const int score = PER_HELD * sheep_count_of(position->slot.counts, kind) +
                          PER_BELOW * player->puzzle.below[card].count +
                          player->showing.left[kind] + random_below(&player->random, LUCK);
        if (score > best_score) {
            best = card;
            best_score = score;
        }
    }
    return best;
}

/* Plans at least one card. The plan uses the card numbers of `player->seen`. */
static void make_plan(struct careful_player *player, struct sheep_slot slot,
                      struct sheep_line *plan)
{
    const struct sheep_style *style = player->style;
    struct sheep_problem *puzzle = &player->puzzle;
    sheep_problem_init(puzzle, &player->seen);
    struct sheep_position position = sheep_problem_start(puzzle);
    position.slot = slot;
    for (int card = 0; card < puzzle->count; card++)
        player->heuristic.weights[card] = style->least_weight + puzzle->buries[card];
    player->heuristic.seed = random_next(&player->random);

    const struct sheep_beam_options options = {puzzle, &player->heuristic, style->width,
                                               style->triples};
    sheep_beam_plan(options, &position, plan);
    if (plan->length == 0)
        plan->cards[plan->length++] = (int16_t)explore(player, &position);
}

static int top_card_at(const struct sheep *sheep, struct sheep_card place)
{
    for (int card = sheep->pile.count - 1; card >= 0; card--)
        if (sheep->in_pile[card] && sheep->pile.cards[card].x == place.x &&
            sheep->pile.cards[card].y == place.y)
            return card;
    return NO_CARD;
}

/* Follows a new plan to its first triple, or until a card that was out of sight is in the way. */
static void play_turn(struct careful_player *player, struct sheep *sheep, struct sheep_line *line)
{
    struct sheep_line plan;
    sheep_show(sheep, &player->showing);
    sheep_pile_in_sight(sheep, &player->showing, &player->seen);
    make_plan(player, sheep_slot_of(sheep), &plan);
    for (int i = 0; i < plan.length; i++) {
        const int card = top_card_at(sheep, player->seen.cards[plan.cards[i]]);
        const int held = sheep->hand.slot_count;
        if (sheep_take(sheep, card) != ACCEPTED)
            return;
        line->cards[line->length++] = (int16_t)card;
        if (sheep->hand.slot_count < held)
            return;
    }
}

bool sheep_careful_wins(const struct sheep_pile *pile, const struct sheep_style *style,
                        uint64_t seed, struct sheep_line *line)
{
    struct careful_player *player = allocate(1, sizeof *player);
    player->style = style;
    player->random = random_from(seed);
    player->heuristic = (struct sheep_heuristic){
        .card_cost = style->card_cost, .kind_cost = style->kind_cost, .noise = style->noise};
    struct sheep *sheep = allocate(1, sizeof *sheep);
    sheep_init(sheep, pile);

    line->length = 0;
    while (sheep->state == STATE_PLAYING && line->length < pile->count)
        play_turn(player, sheep, line);
    const bool won = sheep->state == STATE_WON;
    free(sheep);
    free(player);
    return won;
}
