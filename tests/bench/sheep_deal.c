/* How hard the fair deals of Sheep are, and how long they take to deal. */
#include "bench/measure.h"
#include "engine/sheep/deal.h"
#include "unit/engine/sheep/play.h"

#include <stdio.h>

enum { LEVEL_DEALS = 500, DAYS = 365, FIRST_DAY = 20812, CARELESS_GAMES = 40 };

/* False if a deal's solution does not win. */
static bool measure(const char *name, struct sheep_options options, uint64_t first_seed, int deals)
{
    static struct sheep sheep;
    double times[LEVEL_DEALS];
    struct random random = random_from(UINT64_MAX);
    int cards = 0;
    int wins = 0;
    for (int i = 0; i < deals; i++) {
        struct sheep_pile pile;
        struct sheep_line solution;
        const double start = cpu_ms();
        sheep_deal(&options, first_seed + (uint64_t)i, &pile, &solution);
        times[i] = cpu_ms() - start;
        sheep_init(&sheep, &pile);
        if (!line_wins(&sheep, &solution))
            return false;
        cards += pile.count;
        wins += careless_wins(&sheep, CARELESS_GAMES, &random);
    }
    printf("%-8s %5d %6.1f %12.2f%% %8.1f %8.1f %8.1f\n", name, deals, (double)cards / deals,
           100.0 * wins / (deals * CARELESS_GAMES), percentile(times, deals, 50),
           percentile(times, deals, 99), percentile(times, deals, 100));
    return true;
}

int main(void)
{
    bool sound = true;
    puts("Sheep    deals  cards careless wins   p50 ms   p99 ms   max ms");
    for (int level = 1; sound && level <= SHEEP_LEVELS; level++) {
        char name[32];
        snprintf(name, sizeof name, "level %d", level);
        sound = measure(name, (struct sheep_options){.level = level}, 0, LEVEL_DEALS);
    }
    if (sound && measure("daily", (struct sheep_options){.daily = true}, FIRST_DAY, DAYS))
        return EXIT_SUCCESS;
    fputs("a solution does not win\n", stderr);
    return EXIT_FAILURE;
}
