/* How hard fresh pens are for players that did not choose them, and how long they take to deal. */
#include "bench/measure.h"
#include "engine/sheep/dealing/pen.h"
#include "unit/engine/sheep/play.h"

#include <stdio.h>
#include <string.h>

enum {
    DEALS = 200,
    SHAPE_DEALS = 80,
    GAMES = 10,
    TAKES = 6,
    WON = -1,
    LOST = 99,
    MEMORY = 1 << 18
};

enum { CARELESS, BARE, REPLANS, FOLLOWS, COLUMNS };

static struct sheep sheep;

/* The cards that have left the pile settle what the slot holds, so they name a position. */
struct memory {
    uint64_t key;
    int emptiest;
};
static struct memory memories[MEMORY];

static struct memory *recall(uint64_t taken, int takes, uint64_t *key)
{
    *key = taken << 8 | (uint64_t)(takes + 1);
    return &memories[random_mix(*key) % MEMORY];
}

/* The fewest cards that the slot can hold after so many more takes, trying every order. */
static int emptiest(uint64_t taken, int takes)
{
    int next[TAKES + 1] = {0}; /* the card to try at each depth */
    int best[TAKES + 1] = {LOST};
    for (int depth = 0;;) {
        uint64_t key;
        struct memory *memory = recall(taken, takes - depth, &key);
        if (sheep.state != STATE_PLAYING) {
            best[depth] = sheep.state == STATE_WON ? WON : LOST;
        } else if (depth == takes) {
            best[depth] = sheep.hand.slot_count;
        } else if (memory->key == key) {
            best[depth] = memory->emptiest;
        } else {
            while (next[depth] < sheep.pile.count && !sheep_is_free(&sheep, next[depth]))
                next[depth]++;
            if (next[depth] < sheep.pile.count) {
                taken |= (uint64_t)1 << next[depth];
                sheep_take(&sheep, next[depth++]);
                next[depth] = 0;
                best[depth] = LOST;
                continue;
            }
            *memory = (struct memory){key, best[depth]};
        }
        if (depth-- == 0)
            return best[0];
        sheep_undo(&sheep);
        taken ^= (uint64_t)1 << next[depth]++;
        best[depth] = smaller(best[depth], best[depth + 1]);
    }
}

/* The game must be in play, so that some card is free. */
static int best_card(uint64_t taken, int takes, struct random *random)
{
    int best = 0;
    for (int card = 0, least = LOST, ties = 0; card < sheep.pile.count; card++) {
        if (sheep_take(&sheep, card) != ACCEPTED)
            continue;
        const int left = emptiest(taken | (uint64_t)1 << card, takes - 1);
        sheep_undo(&sheep);
        ties = left < least ? 1 : ties + (left == least);
        best = left <= least && random_below(random, ties) == 0 ? card : best;
        least = smaller(least, left);
    }
    return best;
}

/* It looks six takes ahead for the emptiest slot, and makes `stride` of them before looking again.
 */
static int six_takes_wins(const struct sheep *start, int stride, struct random *random)
{
    int wins = 0;
    memset(memories, 0, sizeof memories);
    for (int game = 0; game < GAMES; game++) {
        uint64_t taken = 0;
        for (sheep = *start; sheep.state == STATE_PLAYING;) {
            const int card = best_card(taken, TAKES - sheep.step_count % stride, random);
            taken |= (uint64_t)1 << card;
            sheep_take(&sheep, card);
        }
        wins += sheep.state == STATE_WON;
    }
    return wins;
}

/* The same for two piles whose cards lie at the same points, whichever are on top. */
static uint64_t outline(const struct sheep_pile *pile)
{
    uint64_t sum = 0;
    for (int card = 0; card < pile->count; card++)
        sum += random_mix((uint64_t)(pile->cards[card].x << 8 | pile->cards[card].y) + 1);
    return sum;
}

static int count_distinct(const uint64_t *values, int count)
{
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (values[first] != values[i])
            first++;
        distinct += first == i;
    }
    return distinct;
}

static void measure(struct recipe recipe)
{
    static struct sheep_setup setup;
    static struct sheep start;
    struct random random = random_from(UINT64_MAX);
    double times[DEALS];
    uint64_t outlines[DEALS];
    int cards = 0;
    int wins[COLUMNS] = {0};
    for (int seed = 0; seed < DEALS; seed++) {
        const double began = cpu_ms();
        sheep_deal_pen(recipe, (uint64_t)seed, &setup);
        times[seed] = cpu_ms() - began;
        outlines[seed] = outline(&setup.pile);
        cards += setup.pile.count;
        sheep_init(&start, &setup.pile);
        sheep_limit(&start, &setup.limits);
        wins[CARELESS] += careless_wins(&start, GAMES, &random);
        wins[REPLANS] += six_takes_wins(&start, 1, &random);
        wins[FOLLOWS] += six_takes_wins(&start, TAKES, &random);
        sheep_limit(&start, &(struct sheep_limits){0});
        wins[BARE] += careless_wins(&start, GAMES, &random);
    }
    printf("%-9s %-16s %5.1f %6d", grade_names[recipe.grade - GRADE_EASY],
           recipe.names_ideas ? ideas_name(recipe.ideas).text : "by the seed",
           (double)cards / DEALS, count_distinct(outlines, SHAPE_DEALS));
    for (int i = 0; i < COUNT_OF(wins); i++)
        printf(" %7d%%", 100 * wins[i] / (DEALS * GAMES));
    printf(" %7.0f %7.0f\n", percentile(times, DEALS, 50), percentile(times, DEALS, 99));
}

int main(void)
{
    static const unsigned named[] = {0, IDEA_NARROW, IDEA_SLEEPERS, PEN_IDEAS};
    puts("Grade     Ideas            cards shapes careless     bare  replans  follows  p50 ms  p99 "
         "ms");
    for (enum grade grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++) {
        measure((struct recipe){.grade = grade});
        for (int i = 0; i < COUNT_OF(named); i++)
            measure((struct recipe){grade, true, named[i]});
    }
    return 0;
}
