/* How hard fresh deals of Sheep are for players that did not choose them, and how long they take.
 */
#include "bench/measure.h"
#include "bench/sheep_player.h"
#include "engine/sheep/dealing/deal.h"

#include <stdio.h>

enum { LEVEL_DEALS = 100, MOST_DEALS = 400, DAYS = 365, CAREFUL_GAMES = 8, CARELESS_GAMES = 40 };

static const struct player_style styles[] = {
    {.width = 16, .depth = 9, .per_pair = 15, .per_card_under = 4},
    {.width = 6, .depth = 6, .per_pair = 25, .per_card_under = 2},
};

struct totals {
    int cards, careless_wins;
    int wins[COUNT_OF(styles)];
    int under_half[COUNT_OF(styles)]; /* piles of which it won less than half its games */
};

static void play(const struct sheep *sheep, struct random *random, struct totals *totals)
{
    totals->cards += sheep->pile.count;
    totals->careless_wins += careless_wins(sheep, CARELESS_GAMES, random);
    for (int i = 0; i < COUNT_OF(styles); i++) {
        const int wins = player_wins(&styles[i], sheep, CAREFUL_GAMES, random);
        totals->wins[i] += wins;
        totals->under_half[i] += 2 * wins < CAREFUL_GAMES;
    }
}

/* False if a deal's solution does not win. */
static bool measure(const char *name, struct sheep_options options, uint64_t seed, int deals)
{
    static struct sheep sheep;
    double times[MOST_DEALS];
    struct random random = random_from(UINT64_MAX);
    struct totals totals = {0};
    for (int i = 0; i < deals; i++) {
        struct sheep_pile pile;
        struct sheep_line solution;
        const double start = cpu_ms();
        seed = sheep_deal_fresh(&options, seed, &pile, &solution) + 1;
        times[i] = cpu_ms() - start;
        sheep_init(&sheep, &pile);
        if (!line_wins(&sheep, &solution))
            return false;
        play(&sheep, &random, &totals);
    }
    printf("%-9s %5d %6.1f %7.2f%%", name, deals, (double)totals.cards / deals,
           100.0 * totals.careless_wins / (deals * CARELESS_GAMES));
    for (int i = 0; i < COUNT_OF(styles); i++)
        printf(" %6.1f%% %5d", 100.0 * totals.wins[i] / (deals * CAREFUL_GAMES),
               totals.under_half[i]);
    printf(" %7.1f %7.1f %7.1f\n", percentile(times, deals, 50), percentile(times, deals, 99),
           percentile(times, deals, 100));
    return true;
}

int main(void)
{
    bool sound = true;
    puts("Sheep     deals  cards careless careful <half   hasty <half  p50 ms  p99 ms  max ms");
    for (int level = 1; sound && level <= SHEEP_HIDING_LEVELS; level++) {
        char name[32];
        snprintf(name, sizeof name, "level %d", level);
        sound = measure(name, (struct sheep_options){.level = level}, 0,
                        level == SHEEP_HIDING_LEVELS ? MOST_DEALS : LEVEL_DEALS);
    }
    const struct sheep_options daily = {.mode = MODE_DAILY};
    if (sound && measure("old daily", daily, SHEEP_LAST_MOUND_DAY + 1 - LEVEL_DEALS, LEVEL_DEALS) &&
        measure("daily", daily, SHEEP_LAST_MOUND_DAY + 1, DAYS))
        return EXIT_SUCCESS;
    fputs("a solution does not win\n", stderr);
    return EXIT_FAILURE;
}
