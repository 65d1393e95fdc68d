#include "engine/kinds/seek.h"

#include "engine/daily.h"
#include "engine/kinds/seek_guesses.h"
#include "engine/random.h"
#include "engine/seek/dealing/hideout.h"
#include "engine/seek/rules/cast.h"

static struct seek_options options_of(const struct deal *deal)
{
    return (struct seek_options){.grid = deal->seek.grid,
                                 .operators = deal->seek.operators,
                                 .classic = deal_modes[deal->mode].is_unfair,
                                 .logic = deal->seek.logic};
}

static void choose_preset(struct deal *deal, int preset)
{
    deal->seek = (struct seek_request){.grid = seek_presets[preset].grid,
                                       .operators = seek_presets[preset].operators,
                                       .start = NO_TILE};
}

static int find_preset(const struct deal *deal)
{
    const struct seek_options options = options_of(deal);
    return seek_find_preset(&options);
}

static void generalize(struct deal *deal)
{
    deal->seek.start = NO_TILE;
}

static enum refusal deal_board(const struct deal *deal, int first, struct seek_board *board)
{
    static const enum refusal refusals[] = {[SEEK_DEALT] = ACCEPTED,
                                            [SEEK_NO_ROOM] = REFUSED_NO_ROOM,
                                            [SEEK_TOO_DENSE] = REFUSED_TOO_DENSE,
                                            [SEEK_NO_FAIR_BOARD] = REFUSED_TOO_CRAMPED,
                                            [SEEK_NO_SUCH_LOGIC] = REFUSED_NO_SUCH_LOGIC};
    const struct seek_options options = options_of(deal);
    return refusals[seek_deal(&options, daily_seed(deal), first, board)];
}

static enum refusal deal_setup(struct setup *setup)
{
    struct deal *deal = &setup->deal;
    struct seek_board *board = &setup->seek.board;
    setup->seek.first = NO_TILE;
    if (deal_modes[deal->mode].is_dated) {
        struct random random = random_from(~daily_seed(deal));
        deal->seek.start = random_below(&random, seek_tile_count(deal->seek.grid));
    }
    setup->dealt = deal_modes[deal->mode].is_unfair || deal->seek.start != NO_TILE;
    if (setup->dealt)
        return deal_board(deal, deal->seek.start, board);
    /* On a small board, a start in the middle can leave too little room where a corner does not. */
    if (deal_board(deal, seek_middle(deal->seek.grid), board) == ACCEPTED)
        return ACCEPTED;
    return deal_board(deal, 0, board);
}

static void deal_hideout(struct setup *setup, uint64_t seed)
{
    struct seek_board *board = &setup->seek.board;
    const int start = seek_deal_hideout(setup->deal.recipe, seed, board);
    const int operators = seek_operator_count(board);
    setup->deal.seek = (struct seek_request){
        .grid = board->grid, .operators = {operators, operators}, .start = start};
    setup->seek.first = NO_TILE;
}

static unsigned ideas_in(const struct setup *setup)
{
    return seek_ideas_in(&setup->seek.board);
}

static bool is_slow_to_deal(const struct deal *deal)
{
    enum { QUICK_TILES = 1000 };
    /* A custom board may be searched at length for a logic level that it cannot have. */
    return seek_tile_count(deal->seek.grid) > QUICK_TILES ||
           (deal->seek.logic != SEEK_LOGIC_ANY && find_preset(deal) == NO_PRESET);
}

bool seek_deal_from(struct setup *setup, int first)
{
    struct seek_board board;
    if (deal_board(&setup->deal, first, &board) != ACCEPTED)
        return false;
    setup->seek = (struct seek_setup){board, first};
    setup->dealt = true;
    return true;
}

static int start_tile(const struct setup *setup)
{
    return setup->deal.seek.start;
}

int seek_opening_tile(const struct setup *setup)
{
    return start_tile(setup) != NO_TILE ? start_tile(setup) : setup->seek.first;
}

/* A board is free of guesses only from the tile that it was dealt for. */
static void prepare_retry(struct setup *setup)
{
    setup->deal.seek.start = seek_opening_tile(setup);
    setup->seek.first = NO_TILE;
}

static int tile_count(const struct setup *setup)
{
    return seek_tile_count(setup->deal.seek.grid);
}

static void begin(struct game *game)
{
    const struct setup *setup = &game->setup;
    seek_init(&game->seek, setup->deal.seek.grid, setup->deal.seek.operators);
    game->seek.keeps_secrets = deal_is_puzzle(&setup->deal);
    /*
     * Flags that were set before the first turn dealt the board could not win the game. The board
     * is placed just as late when a save is read back, so that they still cannot.
     */
    if (setup->dealt && setup->seek.first == NO_TILE)
        seek_place(&game->seek, &setup->seek.board);
    if (setup->deal.journey_number > 0)
        game->seek.board.host = category_of(&setup->deal)->puzzle->face;
    if (start_tile(setup) == NO_TILE)
        return;
    seek_turn(&game->seek, start_tile(setup));
    for (int tile = 0; tile < tile_count(setup); tile++)
        if (setup->seek.board.traits[tile] & TILE_START && game->seek.marks[tile] == SEEK_HIDDEN)
            seek_turn(&game->seek, tile);
}

static void release(struct game *game)
{
    seek_free(&game->seek);
}

static enum refusal turn(struct game *game, int tile)
{
    struct seek *seek = &game->seek;
    struct setup *setup = &game->setup;
    if (!seek->placed) {
        if (tile < 0 || tile >= tile_count(setup))
            return REFUSED_NO_TILE;
        if (seek->marks[tile] == SEEK_FLAGGED)
            return REFUSED_FLAGGED;
        if (!setup->dealt && !seek_deal_from(setup, tile))
            return REFUSED_NO_FAIR_BOARD;
        seek_place(seek, &setup->seek.board);
    }
    return seek_turn(seek, tile);
}

static enum refusal apply(struct game *game, struct move move)
{
    if (move.kind == MOVE_TURN)
        return turn(game, move.target);
    return move.kind == MOVE_FLAG ? seek_flag(&game->seek, move.target) : REFUSED_OTHER_GAME;
}

static void undo(struct game *game)
{
    seek_undo(&game->seek);
}

static enum state state(const struct game *game)
{
    return game->seek.state;
}

static bool is_blank(const struct game *game)
{
    return game->seek.turned == 0 && !(game->seek.placed && game->move_count > 0);
}

struct seek_statistics seek_statistics(const struct game *game)
{
    const int least = seek_least_clicks(&game->seek.board);
    const int solved = game->seek.state == STATE_WON ? least : seek_solved_clicks(&game->seek);
    const int clicks =
        larger(game->move_count + game->wasted + (start_tile(&game->setup) != NO_TILE), 1);
    const uint32_t time_ms = game_time_ms(game);
    return (struct seek_statistics){.least_clicks = least,
                                    .solved_clicks = solved,
                                    .clicks_a_second = time_ms > 0 ? solved * 1000.0 / time_ms : 0,
                                    .efficiency = (100 * solved + clicks / 2) / clicks};
}

static struct progress progress(const struct game *game)
{
    /* A board that is won by flags is solved too. */
    const int total = seek_least_clicks(&game->seek.board);
    return (struct progress){
        game->seek.state == STATE_WON ? total : seek_solved_clicks(&game->seek), total};
}

static int faces_on_board(const struct game *game, uint32_t faces[GAME_MAX_FACES])
{
    _Static_assert((int)SEEK_CAST_SIZE <= GAME_MAX_FACES, "the whole cast may be on a board");
    const struct seek_cast cast = seek_cast(&game->seek.board);
    const int count = smaller(game->seek.operators, SEEK_CAST_SIZE);
    for (int i = 0; i < count; i++)
        faces[i] = seek_cast_member(&cast, i)->face;
    return count;
}

/*
 * The total is one less than the fewest safe tiles that the told range of operators allows. The
 * figure therefore reaches its top before the last tile is turned, whatever the real count, and so
 * does not give a secret count away.
 */
static int percent_shown(const struct game *game)
{
    const struct seek *seek = &game->seek;
    const int safe_on_every_board = tile_count(&game->setup) - seek->gaps - seek->told.most;
    return 100 * (seek->turned - seek->gaps) / larger(safe_on_every_board - 1, 1);
}

static void start_in_the_middle(struct deal *deal)
{
    if (deal->seek.start == NO_TILE)
        deal->seek.start = seek_middle(deal->seek.grid);
}

static int variant_of(const struct deal *deal)
{
    return (int)deal->seek.logic;
}

/* clang-format off */
#define PRESET(name, preset, logic) \
    {"seek-" name, GAME_SEEK, MODE_FAIR, preset, logic, (logic) == SEEK_LOGIC_ANY ? ALWAYS_LISTED : 0, NULL}
#define BY_LOGIC(name, preset) PRESET(name "-easy", preset, SEEK_LOGIC_EASY), \
    PRESET(name "-medium", preset, SEEK_LOGIC_MEDIUM), PRESET(name "-hard", preset, SEEK_LOGIC_HARD)

static const struct category categories[] = {
    PRESET("secret", 0, 0), PRESET("beginner", 1, 0), PRESET("intermediate", 2, 0),
    PRESET("expert", 3, 0),
    {"seek-daily", GAME_SEEK, MODE_DAILY, NO_PRESET, 0, ALWAYS_LISTED, NULL},
    {"seek-other", GAME_SEEK, MODE_FAIR, NO_PRESET, 0, ALWAYS_LISTED, NULL},
    BY_LOGIC("secret", 0), BY_LOGIC("beginner", 1), BY_LOGIC("intermediate", 2),
    BY_LOGIC("expert", 3),
    GRADE_CATEGORIES("seek-hideout", GAME_SEEK),
};
/* clang-format on */

const struct game_rules seek_rules = {
    .categories = categories,
    .category_count = COUNT_OF(categories),
    .preset_count = SEEK_PRESET_COUNT,
    .measure = "3bv",
    .choose_preset = choose_preset,
    .find_preset = find_preset,
    .percent_shown = percent_shown,
    .complete = start_in_the_middle,
    .variant = variant_of,
    .generalize = generalize,
    .deal = deal_setup,
    .prepare_retry = prepare_retry,
    .is_slow_to_deal = is_slow_to_deal,
    .target_count = tile_count,
    .begin = begin,
    .release = release,
    .apply = apply,
    .undo = undo,
    .state = state,
    .is_blank = is_blank,
    .progress = progress,
    .start_target = start_tile,
    .first_guess = seek_first_guess,
    .faces = faces_on_board,
    .possible_ideas = HIDEOUT_IDEAS,
    .deal_puzzle = deal_hideout,
    .ideas_in = ideas_in,
};
