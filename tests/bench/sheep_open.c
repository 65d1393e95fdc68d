/* How hard the open piles are for players that did not choose them, and how long they take to deal.
 */
#include "bench/measure.h"
#include "bench/sheep_player.h"
#include "engine/sheep/dealing/deal.h"
#include <stdio.h>

enum { DEALS = 200, PLAYED = 60, PRESSED = 5 };

static const struct player_style styles[] = {
    {.width = 6, .depth = 3, .per_pair = 25, .per_card_under = 2},
    {.width = 6, .depth = 6, .per_pair = 25, .per_card_under = 2},
    {.width = 64, .depth = 14, .per_pair = 15, .per_card_under = 4}};

/* The most cards in the slot in the last third of a game that is won; else 0. */
static int play(const struct player_style *style, const struct sheep_pile *pile,
                struct random *random)
{
    static struct sheep sheep;
    int fullest = 1;
    sheep_init(&sheep, pile);
    while (sheep_take(&sheep, player_choose(style, &sheep, random)) == ACCEPTED)
        if (3 * sheep.step_count > 2 * pile->count)
            fullest = larger(fullest, sheep.hand.slot_count);
    return sheep.state == STATE_WON ? fullest : 0;
}

int main(void)
{
    puts("Level cards    6x3    6x6  64x14 pressed  p50 ms  p99 ms");
    for (int level = SHEEP_HIDING_LEVELS + 1; level <= SHEEP_LEVELS; level++) {
        struct random random = random_from(UINT64_MAX);
        struct sheep_pile pile;
        double times[DEALS];
        int wins[COUNT_OF(styles)] = {0};
        int pressed = 0;
        for (int seed = 0; seed < DEALS; seed++) {
            struct sheep_line solution;
            const double start = cpu_ms();
            sheep_deal(&(struct sheep_options){level, MODE_FAIR}, (uint64_t)seed, &pile, &solution);
            times[seed] = cpu_ms() - start;
            for (int i = 0; i < COUNT_OF(styles) && seed < PLAYED; i++) {
                const int fullest = play(&styles[i], &pile, &random);
                wins[i] += fullest > 0;
                pressed += i == COUNT_OF(styles) - 1 && fullest >= PRESSED;
            }
        }
        printf("%5d %5d", level, pile.count);
        for (int i = 0; i < COUNT_OF(styles); i++)
            printf(" %5d%%", 100 * wins[i] / PLAYED);
        printf(" %6d%% %7.0f %7.0f\n", 100 * pressed / larger(wins[COUNT_OF(styles) - 1], 1),
               percentile(times, DEALS, 50), percentile(times, DEALS, 99));
    }
    return 0;
}
