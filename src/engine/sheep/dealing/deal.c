#include "engine/sheep/dealing/deal.h"

#include "engine/basics.h"
#include "engine/sheep/dealing/layout.h"
#include "engine/sheep/dealing/test_players.h"

enum {
    DAILY_KINDS = 11,
    CARELESS_GAMES = 32,
    REFUSALS_PER_SLACK = 150, /* A recipe's bounds widen each time this many piles are refused. */
};

struct level_recipe {
    enum sheep_layout layout;
    int kinds;
    int cards;                  /* With 0 cards, the original game's counts are used. */
    int fewest_wins, most_wins; /* The careless player's wins must lie within these bounds. */
};

static const struct level_recipe levels[SHEEP_HIDING_LEVELS] = {
    {SHEEP_SCATTERED, 2, 0, 32, 32},
    {SHEEP_SCATTERED, 4, 0, 29, 31},
    {SHEEP_SCATTERED, 6, 0, 22, 29},
    {SHEEP_SCATTERED, 8, 0, 16, 24},
    {SHEEP_SCATTERED, 10, 0, 9, 15},
    {SHEEP_SCATTERED, 10, 81, 7, 11},
    {SHEEP_RINGS, 10, SHEEP_RINGS_CARDS, 4, 7},
    {SHEEP_SCATTERED, 10, 132, 3, 5},
    {SHEEP_BUTTERFLY, 10, SHEEP_BUTTERFLY_CARDS, 1, 2},
    {SHEEP_CASTLE, 10, SHEEP_CASTLE_CARDS, 0, 1},
};

static const struct level_recipe mound_daily = {SHEEP_MOUND, 14, SHEEP_MOUND_CARDS, 0, 0};

static void add_cards(struct sheep_pile *pile, int kind, int count)
{
    for (int i = 0; i < count; i++)
        pile->cards[pile->count++] = (struct sheep_card){.kind = (uint8_t)kind};
}

/* The original game's counts of 2 and 7 are unwinnable, so only a classic deal draws them. */
static void add_original_counts(struct sheep_pile *pile, int kinds, bool classic,
                                struct random *random)
{
    static const int counts[] = {3, 6, 9, 2, 7};
    const int choices = COUNT_OF(counts) - (classic ? 0 : 2);
    for (int kind = 0; kind < kinds; kind++)
        add_cards(pile, kind, counts[random_below(random, choices)]);
}

static void add_even_counts(struct sheep_pile *pile, const struct level_recipe *recipe,
                            struct random *random)
{
    for (int kind = random_below(random, recipe->kinds); pile->count < recipe->cards; kind++)
        add_cards(pile, kind % recipe->kinds, SHEEP_TRIPLE);
}

static void deal_at_random(const struct level_recipe *recipe, struct random *random,
                           struct sheep_pile *pile)
{
    pile->count = 0;
    if (recipe->cards == 0)
        add_original_counts(pile, recipe->kinds, false, random);
    else
        add_even_counts(pile, recipe, random);
    random_shuffle(random, pile->cards, pile->count, sizeof *pile->cards);
    sheep_lay_out(recipe->layout, random, pile);
}

static bool suits_careless_player(const struct sheep_pile *pile, int fewest_wins, int most_wins,
                                  struct random *random)
{
    struct sheep_problem *puzzle = allocate(1, sizeof *puzzle);
    sheep_problem_init(puzzle, pile);
    int wins = 0;
    bool possible = true;
    for (int to_play = CARELESS_GAMES - 1; possible && to_play >= 0; to_play--) {
        wins += sheep_careless_wins(puzzle, random);
        possible = wins <= most_wins && wins + to_play >= fewest_wins;
    }
    free(puzzle);
    return possible;
}

/*
 * Draws piles until one suits the careless player and the planner wins it. The bounds widen, so in
 * the end only the planner decides, and it wins one mound in ten and most other piles.
 */
static void deal_fairly(const struct level_recipe *recipe, struct random *random,
                        struct sheep_pile *pile, struct sheep_line *solution)
{
    for (int refused = 0;; refused++) {
        const int slack = refused / REFUSALS_PER_SLACK;
        deal_at_random(recipe, random, pile);
        if (suits_careless_player(pile, recipe->fewest_wins - slack, recipe->most_wins + slack,
                                  random) &&
            sheep_planner_wins(pile, solution))
            return;
    }
}

static void deal_shaped_daily(uint64_t day, struct random *random, struct sheep_pile *pile,
                              struct sheep_line *solution)
{
    const enum sheep_layout layout = (enum sheep_layout)(SHEEP_FIRST_SHAPE + day % SHEEP_SHAPES);
    const struct level_recipe recipe = {layout, DAILY_KINDS, SHEEP_SHAPE_CARDS, 0, 0};
    do
        deal_fairly(&recipe, random, pile, solution);
    while (!sheep_test_players_approve(pile));
}

static void deal_classic(int kinds, struct random *random, struct sheep_pile *pile,
                         struct sheep_line *solution)
{
    pile->count = solution->length = 0;
    add_original_counts(pile, kinds, true, random);
    sheep_lay_out(SHEEP_SCATTERED, random, pile);
}

static void deal_open(const struct sheep_options *options, struct random *random,
                      struct sheep_pile *pile, struct sheep_line *solution)
{
    const int index = options->level - SHEEP_HIDING_LEVELS - 1;
    solution->length = 0;
    if (options->mode == MODE_CLASSIC)
        sheep_open_pile_at_random(index, random, pile);
    else
        sheep_deal_open_pile(index, random, pile, solution);
}

void sheep_deal(const struct sheep_options *options, uint64_t seed, struct sheep_pile *pile,
                struct sheep_line *solution)
{
    struct random random = random_from(seed);
    if (options->mode == MODE_DAILY && seed > SHEEP_LAST_MOUND_DAY)
        deal_shaped_daily(seed, &random, pile, solution);
    else if (options->mode == MODE_DAILY)
        deal_fairly(&mound_daily, &random, pile, solution);
    else if (options->level > SHEEP_HIDING_LEVELS)
        deal_open(options, &random, pile, solution);
    else if (options->mode == MODE_CLASSIC)
        deal_classic(levels[options->level - 1].kinds, &random, pile, solution);
    else
        deal_fairly(&levels[options->level - 1], &random, pile, solution);
}

uint64_t sheep_deal_fresh(const struct sheep_options *options, uint64_t seed,
                          struct sheep_pile *pile, struct sheep_line *solution)
{
    for (;; seed++) {
        sheep_deal(options, seed, pile, solution);
        if (options->mode != MODE_FAIR || options->level > SHEEP_HIDING_LEVELS ||
            sheep_test_players_approve(pile))
            return seed;
    }
}
