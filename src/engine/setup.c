#include "engine/setup.h"

#include "engine/random.h"

const char *const game_kind_names[GAME_KINDS] = {"seek", "sheep"};

struct deal deal_default(enum game_kind kind)
{
    return (struct deal){.kind = kind,
                         .seeded = true,
                         .grid = seek_presets[0].grid,
                         .operators = seek_presets[0].operators,
                         .start = NO_TILE,
                         .level = kind == GAME_SHEEP ? 1 : 0};
}

static struct seek_options seek_options_of(const struct deal *deal)
{
    return (struct seek_options){deal->grid, deal->operators, deal->classic};
}

int deal_preset(const struct deal *deal)
{
    const struct seek_options options = seek_options_of(deal);
    return deal->kind == GAME_SEEK ? seek_find_preset(&options) : NO_PRESET;
}

/* Day 20812 must not be the board that `--seed 20812` deals. */
static uint64_t seek_seed(const struct deal *deal)
{
    return deal->daily ? random_mix(~deal->seed) : deal->seed;
}

static enum seek_dealing deal_board(const struct deal *deal, int first, struct seek_board *board)
{
    const struct seek_options options = seek_options_of(deal);
    return seek_deal(&options, seek_seed(deal), first, board);
}

static enum seek_dealing deal_seek(struct setup *setup)
{
    struct deal *deal = &setup->deal;
    if (deal->daily) {
        struct random random = random_from(~seek_seed(deal));
        deal->start = random_below(&random, seek_tile_count(deal->grid));
    }
    setup->dealt = deal->classic || deal->start != NO_TILE;
    if (setup->dealt)
        return deal_board(deal, deal->start, &setup->board);
    /* On a small board, a blank in the middle can leave no room where one in a corner does. */
    if (deal_board(deal, seek_middle(deal->grid), &setup->board) == SEEK_DEALT)
        return SEEK_DEALT;
    return deal_board(deal, 0, &setup->board);
}

enum seek_dealing setup_deal(struct setup *setup, const struct deal *deal)
{
    setup->deal = *deal;
    setup->first = NO_TILE;
    if (deal->kind == GAME_SEEK)
        return deal_seek(setup);

    const struct sheep_options options = {deal->level, deal->classic, deal->daily};
    sheep_deal(&options, deal->seed, &setup->pile, &setup->solution);
    setup->dealt = true;
    if (deal->daily)
        setup->deal.level = 0;
    return SEEK_DEALT;
}

enum seek_dealing setup_deal_from(struct setup *setup, int first)
{
    struct seek_board board;
    const enum seek_dealing dealing = deal_board(&setup->deal, first, &board);
    if (dealing == SEEK_DEALT) {
        setup->board = board;
        setup->dealt = true;
        setup->first = first;
    }
    return dealing;
}

int setup_opening_tile(const struct setup *setup)
{
    return setup->deal.start != NO_TILE ? setup->deal.start : setup->first;
}

void setup_for_retry(struct setup *setup)
{
    /* A file's board stays one, or winning it again would clear whatever level it claims. */
    if (setup->deal.origin != ORIGIN_FILE)
        setup->deal.origin = ORIGIN_RETRY;
    setup->deal.start = setup_opening_tile(setup);
    setup->first = NO_TILE;
}
