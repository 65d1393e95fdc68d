/* Times the odds for expert games, each stopped where the player has to guess. */
#include "bench/measure.h"
#include "engine/seek/dealing/deal.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/odds.h"

#include <stdio.h>

enum { POSITIONS = 1000, EXPERT = 3 };

static double chances[SEEK_MAX_TILES];

/* Tpools all that is certain. If nothing is, makes a good and lucky guess and returns false. */
static bool play_certain_tiles(struct seek *game, const struct seek_sight *sight)
{
    int guess = NO_TILE;
    bool certain = false;
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++) {
        if (sight->numbers[tile] != SEEK_UNSEEN || game->board.hides[tile])
            continue;
        if (chances[tile] == 0) {
            seek_turn(game, tile);
            certain = true;
        }
        if (guess == NO_TILE || chances[tile] < chances[guess])
            guess = tile;
    }
    if (!certain)
        seek_turn(game, guess);
    return certain;
}

/* Finds the first guess with a quarter to three quarters of the safe tiles turned, if any. */
static bool reach_position(uint64_t seed, struct seek_sight *sight)
{
    const struct seek_options options = {seek_presets[EXPERT].grid, seek_presets[EXPERT].operators,
                                         .classic = true};
    struct seek_board board;
    struct seek game;
    seek_deal(&options, seed, NO_TILE, &board);
    seek_init(&game, options.grid, options.operators);
    seek_place(&game, &board);

    const int safe = seek_tile_count(options.grid) - game.operators;
    bool found = false;
    while (!found && game.turned < safe * 3 / 4) {
        const bool midway = game.turned >= safe / 4;
        seek_look(&game, sight);
        if (seek_odds(sight, BUDGET_PLAY, chances) != SEEK_SOLVED)
            abort();
        found = !play_certain_tiles(&game, sight) && midway;
    }
    seek_free(&game);
    return found;
}

int main(void)
{
    static double samples[POSITIONS];
    struct seek_sight sight;
    uint64_t seed = 0;
    for (int i = 0; i < POSITIONS; i++) {
        while (!reach_position(seed++, &sight))
            continue;
        const double start = cpu_ms();
        seek_odds(&sight, BUDGET_PLAY, chances);
        samples[i] = cpu_ms() - start;
    }
    printf("seek odds, %d mid-game expert positions: ", POSITIONS);
    printf("median %.3f ms (target 0.2), ", percentile(samples, POSITIONS, 50));
    printf("99th percentile %.3f ms (target 2)\n", percentile(samples, POSITIONS, 99));
    return 0;
}
