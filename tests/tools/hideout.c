/*
 * hideout STUCK SHY NUMBERS SEED <SHAPE: prints rows for hideouts.txt that have the gaps and starts
 * of SHAPE and that many shy tiles. No single number settles anything STUCK times, and no step
 * needs more than NUMBERS numbers. It changes a tile or two at a time, and keeps whatever is no
 * worse.
 */
#include "engine/random.h"
#include "engine/seek/dealing/hideouts.h"
#include "engine/seek/dealing/logic.h"
#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/diagram.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 2000000, TRIES_A_START = 60000, LEAST_PERCENT = 16, MOST_PERCENT = 25 };

struct goal {
    int stuck, shy, numbers, start;
};

/* Returns whether anything was proved. */
static bool take_all_that_is_provable(struct seek_deduction *deduction)
{
    struct seek_frontier frontier = seek_frontier_of(deduction);
    bool found = false;
    for (int i = 0; i < frontier.component_count; i++) {
        const struct seek_component component = frontier.components[i];
        struct seek_quota quota = seek_quota_of(BUDGET_PLAY);
        struct seek_diagram diagram;
        const bool built =
            seek_diagram_build(deduction, component, &quota, &diagram) == SEEK_SOLVED;
        for (int layer = 0; built && layer < component.count; layer++) {
            const enum seek_fact fact = seek_diagram_fact(&diagram, layer);
            if (fact != FACT_UNKNOWN)
                seek_set_fact(deduction, component.tiles[layer], fact);
            found |= fact != FACT_UNKNOWN;
        }
        seek_diagram_free(&diagram);
    }
    seek_frontier_free(&frontier);
    return found;
}

static int faults_of_makeup(const struct seek_board *board, struct goal goal)
{
    int tiles = 0;
    int shy = 0;
    int faults = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
        tiles += board->traits[tile] != TILE_GAP;
        shy += board->traits[tile] == TILE_SHY;
        if (tile == goal.start || board->traits[tile] == TILE_START)
            faults += seek_number(board, tile);
    }
    const int operators = seek_operator_count(board);
    return faults + abs(shy - goal.shy) +
           abs(operators -
               clamp(operators, tiles * LEAST_PERCENT / 100, tiles * MOST_PERCENT / 100));
}

/* 0 for a board that will do. */
static int distance(const struct seek_board *board, struct goal goal)
{
    struct seek_playout playout = seek_playout_of(board, goal.start);
    int stuck = 0;
    seek_playout_restart(&playout);
    playout.deduction.no_pairs = true;
    while (!seek_playout_run(&playout) && take_all_that_is_provable(&playout.deduction))
        stuck++;
    const int left = playout.safe_left;
    seek_playout_free(&playout);
    const bool is_explained =
        left == 0 &&
        seek_logic_shortfall(board, goal.start, (enum seek_logic)goal.numbers) != SEEK_UNCLEARED;
    return 2 * faults_of_makeup(board, goal) + (is_explained ? abs(stuck - goal.stuck) : 40 + left);
}

static void change(struct seek_board *board, struct goal goal, struct random *random)
{
    const int tile = random_below(random, seek_tile_count(board->grid));
    if (tile != goal.start && !(board->traits[tile] & (TILE_GAP | TILE_START)))
        seek_set_tile(board, tile, "..*?"[random_below(random, 4)]);
}

static void print(const struct seek_board *board, int start)
{
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        printf("%c%s",
               tile == start || board->traits[tile] == TILE_START
                   ? 'o'
                   : seek_tile_character(board, tile),
               (tile + 1) % board->grid.width == 0 ? "\n" : "");
}

static int number_in(const char *word)
{
    return (int)strtol(word, NULL, 10);
}

int main(int argc, char *argv[])
{
    static char text[SEEK_MAX_SIDE][SEEK_MAX_SIDE + 2];
    static struct seek_board best;
    static struct seek_board next;
    const char *rows[SEEK_MAX_SIDE];
    int height = 0;
    for (; argc == 5 && height < SEEK_MAX_SIDE && fgets(text[height], sizeof text[0], stdin);
         height++)
        rows[height] = text[height];
    if (height == 0) {
        fputs("usage: hideout STUCK SHY NUMBERS SEED <SHAPE\n", stderr);
        return 2;
    }
    const struct sheet_block shape = {rows, (int)strcspn(rows[0], "\n"), height};
    const struct goal goal = {number_in(argv[1]), number_in(argv[2]), number_in(argv[3]),
                              seek_board_of_rows(shape, &best)};
    struct random random = random_from((uint64_t)number_in(argv[4]));
    int least = INT32_MAX;
    for (int tries = 0; least > 0 && tries < MOST_TRIES; tries++) {
        if (tries % TRIES_A_START == 0) {
            seek_board_of_rows(shape, &best);
            least = INT32_MAX;
        }
        next = best;
        for (int changes = 1 + random_below(&random, 3); changes > 0; changes--)
            change(&next, goal, &random);
        const int found = distance(&next, goal);
        if (found <= least) {
            least = found;
            best = next;
        }
    }
    print(&best, goal.start);
    return least > 0;
}
