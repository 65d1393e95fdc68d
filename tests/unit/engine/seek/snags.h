/* Counts a board's snags by the rules and the exact odds, so that it shares nothing with the
 * dealer. */
#ifndef TESTS_UNIT_ENGINE_SEEK_SNAGS_H
#define TESTS_UNIT_ENGINE_SEEK_SNAGS_H

#include "engine/random.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/odds.h"

enum { NEEDS_A_GUESS = -1 };

/* What is `found` to hide an operator is kept apart from the flags, which would win the game. */
static inline bool settle_by_one_clue(struct seek *seek, bool *found)
{
    const struct seek_board *board = &seek->board;
    for (int clue = 0; clue < seek_tile_count(board->grid) + board->sums.count; clue++) {
        const struct seek_sum *sum = seek_sum_of(board->grid, &board->sums, clue);
        if (!sum && seek_side_of(seek, clue) != SIDE_NUMBER)
            continue;
        int lacks = sum ? sum->operators : seek->numbers[clue];
        int open = 0;
        FOR_EACH_TILE_OF (tile, board->grid, &board->sums, clue) {
            lacks -= found[tile];
            open += !found[tile] && seek->marks[tile] == SEEK_HIDDEN;
        }
        if (open == 0 || (lacks != 0 && lacks != open))
            continue;
        FOR_EACH_TILE_OF (tile, board->grid, &board->sums, clue) {
            found[tile] |= lacks > 0 && seek->marks[tile] == SEEK_HIDDEN;
            if (!found[tile] && seek->marks[tile] == SEEK_HIDDEN)
                seek_turn(seek, tile);
        }
        return true;
    }
    return false;
}

/* Settles all that the clues in sight prove without the total. False if no safe tile is among it.
 */
static inline bool settle_all_that_is_proved(struct seek *seek, bool *found)
{
    static struct seek_sight sight;
    static double chances[SEEK_MAX_TILES];
    const int turned = seek->turned;
    seek_look(seek, &sight);
    sight.operators = (struct seek_range){0, seek_tile_count(sight.grid)};
    if (seek_odds(&sight, BUDGET_SOLVE, chances) != SEEK_SOLVED)
        return false;
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++) {
        found[tile] = chances[tile] == 1;
        if (chances[tile] == 0 && seek->marks[tile] == SEEK_HIDDEN)
            seek_turn(seek, tile);
    }
    return seek->turned > turned;
}

/* How often no single clue settles a tile in the rest of the game, or NEEDS_A_GUESS. */
static inline int count_stops_in(struct seek *seek)
{
    bool found[SEEK_MAX_TILES] = {false};
    int snags = 0;
    while (seek->state == STATE_PLAYING) {
        if (settle_by_one_clue(seek, found))
            continue;
        if (!settle_all_that_is_proved(seek, found))
            return NEEDS_A_GUESS;
        snags++;
    }
    return seek->state == STATE_WON ? snags : NEEDS_A_GUESS;
}

static inline int count_snags(const struct seek_board *board, int start)
{
    static struct seek seek;
    const int operators = seek_operator_count(board);
    seek_init(&seek, board->grid, (struct seek_range){operators, operators});
    seek_place(&seek, board);
    seek_turn(&seek, start);
    const int snags = count_stops_in(&seek);
    seek_free(&seek);
    return snags;
}

/* A digest of the board's size and gaps. */
static inline uint64_t shape_of(const struct seek_board *board)
{
    uint64_t shape = (uint64_t)board->grid.width;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        shape = random_mix(shape + 1 + (board->traits[tile] & TILE_GAP));
    return shape;
}

#endif
