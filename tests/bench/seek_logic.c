/* Times dealing at each logic level, and judging every turn of expert games. */
#include "bench/measure.h"
#include "engine/random.h"
#include "engine/seek/dealing/deal.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/judge.h"

#include <stdio.h>

enum { PRESET_DEALS = 500, CUSTOM_DEALS = 5, GAMES = 20, EXPERT = 3 };

/* Every other deal starts in the corner, which is the slowest, and the rest start anywhere. */
static void time_deals(struct seek_grid grid, struct seek_range operators, int deals)
{
    static double samples[PRESET_DEALS];
    static struct seek_board board;
    struct random random = random_from(1);
    printf("%3dx%-3d %-6s", grid.width, grid.height, seek_range_name(operators).text);
    for (int logic = SEEK_LOGIC_EASY; logic < SEEK_LOGIC_COUNT; logic++) {
        const struct seek_options options = {grid, operators, false, (enum seek_logic)logic};
        int refused = 0;
        for (int i = 0; i < deals; i++) {
            const int first = i % 2 ? 0 : random_below(&random, seek_tile_count(grid));
            const double start = cpu_ms();
            refused += seek_deal(&options, (uint64_t)i, first, &board) != SEEK_DEALT;
            samples[i] = cpu_ms() - start;
        }
        printf("  %-6s %7.1f %7.1f %d", seek_logic_names[logic], percentile(samples, deals, 50),
               percentile(samples, deals, 99), refused);
    }
    putchar('\n');
}

/* Turns the safe tiles in a random order, so that guesses are far more common than in real play. */
static double time_review(uint64_t seed)
{
    static struct seek game;
    static struct seek_board board;
    static struct seek_sight sight;
    const struct seek_options options = {.grid = seek_presets[EXPERT].grid,
                                         .operators = seek_presets[EXPERT].operators};
    struct random random = random_from(seed);
    seek_deal(&options, seed, 0, &board);
    seek_init(&game, options.grid, options.operators);
    seek_place(&game, &board);
    const double start = cpu_ms();
    while (game.state == STATE_PLAYING) {
        const int tile = random_below(&random, seek_tile_count(options.grid));
        if (board.hides[tile] || game.marks[tile] == SEEK_TURNED)
            continue;
        const struct seek_tile_list tiles = {(int[]){tile}, 1};
        seek_look(&game, &sight);
        struct seek_judgement judgement = seek_judge_turn(&sight, tiles);
        seek_chain_free(&judgement.chain);
        seek_turn(&game, tile);
    }
    seek_free(&game);
    return cpu_ms() - start;
}

int main(void)
{
    puts("Seek logic levels: median and 99th percentile in CPU ms, and deals refused");
    for (int i = 0; i < SEEK_PRESET_COUNT; i++)
        time_deals(seek_presets[i].grid, seek_presets[i].operators, PRESET_DEALS);
    time_deals((struct seek_grid){30, 16}, (struct seek_range){160, 160}, CUSTOM_DEALS);
    time_deals((struct seek_grid){100, 100}, (struct seek_range){2000, 2000}, CUSTOM_DEALS);

    double samples[GAMES];
    for (int i = 0; i < GAMES; i++)
        samples[i] = time_review((uint64_t)i);
    printf("review of a whole expert game: median %.0f ms, ", percentile(samples, GAMES, 50));
    printf("slowest of %d %.0f ms\n", GAMES, percentile(samples, GAMES, 100));
    return 0;
}
