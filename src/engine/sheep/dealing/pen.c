/*
 * The dealer drafts a pen, and swaps its faces two at a time until it is as hard as its grade asks
 * and needs all its ideas. Any change here changes what seeds deal.
 */
#include "engine/sheep/dealing/pen.h"

#include "engine/basics.h"
#include "engine/sheep/dealing/pen_draft.h"
#include "engine/sheep/dealing/pen_layout.h"
#include "engine/sheep/dealing/pen_map.h"

#include <limits.h>

enum manner { THOUGHTLESS, HASTY, CAREFUL, PATIENT, MANNERS };

/*
 * The thoughtless grab triples, the hasty plan once for several takes, the careful plan after each,
 * and the patient plan far enough to show that thought wins the pen. There are two of each manner,
 * so that no pen is hard or easy for one distance of sight alone. None looks six takes ahead, since
 * that player is kept for measuring the grades.
 */
static const struct {
    enum manner manner;
    struct sheep_looker looker;
} players[] = {
    {THOUGHTLESS, {1, 1}}, {THOUGHTLESS, {3, 3}}, {HASTY, {5, 6}},    {HASTY, {7, 6}},
    {CAREFUL, {5, 1}},     {CAREFUL, {7, 1}},     {PATIENT, {11, 1}}, {PATIENT, {12, 1}},
};
enum { PLAYERS = COUNT_OF(players) };

struct range {
    int least, most;
};

struct standard {
    struct range triples, places, sleepers;
    struct range chances[MANNERS]; /* Each manner's chance of winning is in percent. */
};

static const struct standard standards[] = {
    [GRADE_EASY] = {{6, 8}, {4, 6}, {1, 1}, {{0, 40}, {85, 100}, {95, 100}, {95, 100}}},
    [GRADE_MEDIUM] = {{7, 9}, {4, 6}, {1, 2}, {{0, 25}, {40, 60}, {45, 70}, {80, 100}}},
    [GRADE_HARD] = {{8, 10}, {4, 6}, {1, 2}, {{0, 10}, {0, 25}, {12, 30}, {65, 100}}},
    [GRADE_FIENDISH] = {{10, 12}, {4, 6}, {2, 3}, {{0, 0}, {0, 0}, {0, 6}, {50, 100}}},
};

/* The index is the slot's number of places. A narrower slot can keep fewer kinds apart. */
static const int kinds[] = {[4] = 5, [5] = 6, [6] = 8, [7] = 11};

/* A pen with more positions has too many choices for a person to think through. */
enum { MOST_POSITIONS = 4000 };

/* Lifting any one limit must raise the players' chances by this many points, on average. */
enum { LIMIT_WORTH = 5 };

/*
 * Work is counted in steps. Mapping a position takes one, and beginning a map takes STEPS_TO_BEGIN.
 * So that an unlucky seed cannot take long, the chances may miss by one more point for every
 * STEPS_A_POINT steps.
 */
enum { STEPS_TO_BEGIN = 100, STEPS_A_DRAFT = 80000, STEPS_A_POINT = 200000 };

/*
 * A fault scores how far a pen is from its recipe. Each idle limit, which makes the pen no harder,
 * counts as 1, so missing the grade is always worse than having idle limits.
 */
enum { OFF_GRADE = 10, UNFIT = INT_MAX };

struct dealer {
    const struct standard *standard;
    struct sheep_setup *pen;
    struct sheep_map *map;
    struct random random;
    int64_t steps;
};

static int any_in(struct range range, struct random *random)
{
    return range.least + random_below(random, range.most - range.least + 1);
}

/* Returns false if the pen has `most` positions or more, or cannot be won. */
static bool find_chances(struct dealer *dealer, int most, int chances[PLAYERS])
{
    const int positions = sheep_map_pen(dealer->map, dealer->pen, most);
    dealer->steps += STEPS_TO_BEGIN + positions;
    if (positions == most || !sheep_map_can_be_won(dealer->map))
        return false;
    for (int player = 0; player < PLAYERS; player++)
        chances[player] = sheep_map_chance(dealer->map, players[player].looker);
    return true;
}

/* Returns whether lifting a limit has made the pen clearly easier than the chances `before`. */
static bool has_become_easier(struct dealer *dealer, const int before[PLAYERS])
{
    int chances[PLAYERS];
    if (!find_chances(dealer, SHEEP_MAP_POSITIONS, chances))
        return false;
    int gain = 0;
    for (int player = 0; player < PLAYERS; player++)
        gain += chances[player] - before[player];
    return gain >= LIMIT_WORTH * PLAYERS;
}

/* Tries the pen with each sleeper awake in turn, and with one more place in a narrow slot. */
static int count_idle_limits(struct dealer *dealer, const int chances[PLAYERS])
{
    struct sheep_limits *limits = &dealer->pen->limits;
    int idle = 0;
    for (int card = 0; card < dealer->pen->pile.count; card++) {
        const int16_t sleep = limits->sleeps[card];
        limits->sleeps[card] = 0;
        idle += sleep > 0 && !has_become_easier(dealer, chances);
        limits->sleeps[card] = sleep;
    }
    if (limits->closed_places > 0) {
        limits->closed_places--;
        idle += !has_become_easier(dealer, chances);
        limits->closed_places++;
    }
    return idle;
}

/* Returns the pen's fault, or 0 if it has none. Limits are slow to try, so they come last. */
static int measure_shortfall(struct dealer *dealer)
{
    int chances[PLAYERS];
    if (!find_chances(dealer, MOST_POSITIONS, chances))
        return UNFIT;
    int miss = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const struct range wanted = dealer->standard->chances[players[player].manner];
        miss += larger(0, larger(wanted.least - chances[player], chances[player] - wanted.most));
    }
    if (miss > dealer->steps / STEPS_A_POINT)
        return OFF_GRADE + miss;
    return count_idle_limits(dealer, chances);
}

static void swap_faces(struct sheep_card *a, struct sheep_card *b)
{
    const uint8_t kind = a->kind;
    a->kind = b->kind;
    b->kind = kind;
}

/*
 * Swaps faces, and keeps each swap that does no harm. Returns false if the draft is unfit or has
 * used up its steps.
 */
static bool refine(struct dealer *dealer)
{
    struct sheep_pile *pile = &dealer->pen->pile;
    const int64_t last_step = dealer->steps + STEPS_A_DRAFT;
    int fault = measure_shortfall(dealer);
    while (fault != 0 && fault != UNFIT && dealer->steps < last_step) {
        struct sheep_card *a = &pile->cards[random_below(&dealer->random, pile->count)];
        struct sheep_card *b = &pile->cards[random_below(&dealer->random, pile->count)];
        if (a->kind == b->kind)
            continue;
        swap_faces(a, b);
        const int new_fault = measure_shortfall(dealer);
        if (new_fault <= fault)
            fault = new_fault;
        else
            swap_faces(a, b);
    }
    return fault == 0;
}

static bool draft(struct dealer *dealer, unsigned ideas)
{
    const struct standard *standard = dealer->standard;
    struct random *random = &dealer->random;
    struct sheep_pen_plan plan;
    plan.places = ideas & IDEA_NARROW ? any_in(standard->places, random) : SHEEP_SLOT_SIZE;
    plan.sleepers = ideas & IDEA_SLEEPERS ? any_in(standard->sleepers, random) : 0;
    plan.kinds = kinds[plan.places];
    sheep_lay_out_pen(SHEEP_TRIPLE * any_in(standard->triples, random), random, &dealer->pen->pile);
    return sheep_draft_pen(plan, random, dealer->pen);
}

void sheep_deal_pen(struct recipe recipe, uint64_t seed, struct sheep_setup *setup)
{
    static const unsigned choices[] = {IDEA_NARROW, IDEA_SLEEPERS, PEN_IDEAS};
    struct dealer dealer = {&standards[recipe.grade], setup, sheep_map_new(), random_from(seed), 0};
    const unsigned ideas = recipe.names_ideas
                               ? recipe.ideas
                               : choices[random_below(&dealer.random, COUNT_OF(choices))];
    while (!draft(&dealer, ideas) || !refine(&dealer))
        continue;
    sheep_map_pen(dealer.map, setup, MOST_POSITIONS);
    sheep_map_solution(dealer.map, &setup->solution);
    free(dealer.map);
}
