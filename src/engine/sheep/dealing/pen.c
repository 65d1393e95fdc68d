/* Drafts pens until simulated players find one as hard as its grade asks, and in need of its ideas.
 */
#include "engine/sheep/dealing/pen.h"

#include "engine/sheep/dealing/foresight.h"
#include "engine/sheep/dealing/pen_draft.h"
#include "engine/sheep/dealing/pen_layout.h"
#include "engine/sheep/solving/puzzle.h"

enum { GAMES = 12, DRAFTS_A_ROUND = 500, HARDER_BY = 3 };

struct range {
    int least, most;
};

struct standard {
    struct range triples, places, sleepers;
    struct range thoughtless_wins, hasty_wins; /* of GAMES */
};

static const struct standard standards[] = {
    [GRADE_EASY] = {{6, 8}, {4, 6}, {1, 1}, {0, 3}, {12, 12}},
    [GRADE_MEDIUM] = {{7, 9}, {4, 6}, {1, 2}, {0, 2}, {6, 8}},
    [GRADE_HARD] = {{8, 10}, {4, 6}, {1, 2}, {0, 1}, {2, 3}},
    [GRADE_FIENDISH] = {{9, 11}, {5, 6}, {2, 3}, {0, 0}, {0, 0}},
};

static const int most_kinds[] = {[4] = 5, [5] = 6, [6] = 8, [7] = 11};

/* They differ in taste, so that no pen is hard or easy for one way of thinking alone. */
enum { PANEL = 3 };
static const struct sheep_foresight thoughtless[PANEL] = {
    {1, 1, 30, 10, 0}, {1, 1, 20, 25, 2}, {2, 2, 30, 10, 0}};
static const struct sheep_foresight hasty[PANEL] = {
    {8, 4, 30, 0, 0}, {8, 5, 30, 3, 0}, {8, 7, 30, 0, 1}};
static const struct sheep_foresight patient = {24, 12, 30, 5, 2};

static int any_in(struct range range, struct random *random)
{
    return range.least + random_below(random, range.most - range.least + 1);
}

static bool wins_within(const struct sheep_pile *pile, const struct sheep_limits *limits,
                        const struct sheep_foresight *panel, struct range wanted,
                        struct random *random)
{
    int wins = 0;
    for (int left = GAMES - 1; left >= 0; left--) {
        struct sheep_line line;
        wins += sheep_foresight_wins(pile, limits, panel[left % PANEL], random, &line);
        if (wins > wanted.most || wins + left < wanted.least)
            return false;
    }
    return true;
}

bool sheep_can_deal_pen(struct recipe recipe)
{
    return recipe.grade != NO_GRADE;
}

void sheep_deal_pen(struct recipe recipe, uint64_t seed, struct sheep_setup *setup)
{
    static const unsigned choices[] = {IDEA_NARROW, IDEA_SLEEPERS, PEN_IDEAS};
    struct random random = random_from(seed);
    const unsigned ideas =
        recipe.names_ideas ? recipe.ideas : choices[random_below(&random, COUNT_OF(choices))];
    struct standard standard = standards[recipe.grade];
    for (int drafts = 1;; drafts++) {
        if (drafts % DRAFTS_A_ROUND == 0) {
            standard.hasty_wins.least--;
            standard.hasty_wins.most++;
        }
        struct sheep_pen_plan plan;
        plan.places = ideas & IDEA_NARROW ? any_in(standard.places, &random) : SHEEP_SLOT_SIZE;
        plan.sleepers = ideas & IDEA_SLEEPERS ? any_in(standard.sleepers, &random) : 0;
        plan.kinds = most_kinds[plan.places];
        const int triples = any_in(standard.triples, &random) + !(ideas & IDEA_NARROW);
        sheep_lay_out_pen(SHEEP_TRIPLE * triples, &random, &setup->pile);
        if (sheep_draft_pen(plan, &random, setup) &&
            wins_within(&setup->pile, &setup->limits, thoughtless, standard.thoughtless_wins,
                        &random) &&
            wins_within(&setup->pile, &setup->limits, hasty, standard.hasty_wins, &random) &&
            sheep_foresight_wins(&setup->pile, &setup->limits, patient, &random, &setup->solution))
            return;
    }
}
