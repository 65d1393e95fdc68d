/* How long a hideout takes to deal, and how many snags it has for a player who proves all. */
#include "bench/measure.h"
#include "engine/seek/dealing/hideout.h"
#include "unit/engine/seek/snags.h"

#include <stdio.h>

enum { MOST_DEALS = 400, FIRST_SEED = 1000 };
static int count_shapes(struct recipe recipe)
{
    enum { DEALS = 80 };
    static struct seek_board board;
    uint64_t shapes[DEALS];
    int count = 0;
    for (int i = 0; i < DEALS; i++) {
        seek_deal_hideout(recipe, FIRST_SEED + (uint64_t)i, &board);
        shapes[count] = shape_of(&board);
        int same = 0;
        while (shapes[same] != shapes[count])
            same++;
        count += same == count;
    }
    return count;
}

static void measure(struct recipe recipe, int deals)
{
    static struct seek_board board;
    double times[MOST_DEALS];
    double snags[MOST_DEALS];
    for (int i = 0; i < deals; i++) {
        const double began = cpu_ms();
        const int start = seek_deal_hideout(recipe, FIRST_SEED + (uint64_t)i, &board);
        times[i] = cpu_ms() - began;
        snags[i] = count_snags(&board, start);
    }
    printf("%-8s %-22s median %5.1f ms, 99th %5.1f ms; snags: median %2.0f, from %.0f to %.0f\n",
           grade_names[recipe.grade - GRADE_EASY],
           recipe.names_ideas ? ideas_name(recipe.ideas).text : "as the seed chooses",
           percentile(times, deals, 50), percentile(times, deals, 99), percentile(snags, deals, 50),
           percentile(snags, deals, 1), percentile(snags, deals, 100));
}

int main(void)
{
    for (int grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++) {
        const struct recipe recipe = {.grade = (enum grade)grade};
        measure(recipe, MOST_DEALS);
        printf("%-8s %d shapes in 80 deals\n", grade_names[grade - GRADE_EASY],
               count_shapes(recipe));
    }
    for (unsigned ideas = 0; ideas <= HIDEOUT_IDEAS; ideas++)
        measure((struct recipe){GRADE_FIENDISH, true, ideas}, MOST_DEALS / 10);
    return 0;
}
