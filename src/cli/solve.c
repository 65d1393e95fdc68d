#include "engine/sheep/solve.h"
#include "cli/tools.h"
#include "engine/file/read.h"
#include "engine/seek/odds.h"
#include "engine/seek/position.h"
#include "engine/seek/verdict.h"
#include "store/save.h"

#include <stdio.h>
#include <string.h>

static enum status announce(const char *verdict, enum status status)
{
    puts(verdict);
    return status;
}

static enum status refuse(struct fault *fault, const char *cause)
{
    fault_at(fault, 0, "%s", cause);
    return STATUS_BAD_INPUT;
}

static enum status solve_position(struct span text, const struct options *options,
                                  struct fault *fault)
{
    struct seek_sight sight;
    if (!seek_read_position(text, &sight, fault))
        return STATUS_BAD_INPUT;
    if (options->has_operators)
        sight.operators = options->deal.operators;
    double chances[SEEK_MAX_TILES];
    const enum seek_reckoning reckoning = seek_odds(&sight, BUDGET_SOLVE, chances);
    if (reckoning == SEEK_NO_BOARD_FITS)
        return refuse(fault, "no board fits these numbers and this many operators");
    if (reckoning == SEEK_TOO_HARD)
        return announce("unknown", STATUS_NO_VERDICT);
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++)
        if (sight.numbers[tile] == SEEK_UNSEEN)
            printf("%s %.9f\n", seek_tile_name(sight.grid, tile).text, chances[tile]);
    return STATUS_FINE;
}

static enum status solve_board(const struct setup *setup, struct fault *fault)
{
    const int start = setup_opening_tile(setup);
    if (start == NO_TILE)
        return refuse(fault, "the board needs a 'start' line, naming the tile to begin from");
    switch (seek_verdict(&setup->board, start)) {
    case SEEK_NO_GUESS:
        return announce("no guess", STATUS_FINE);
    case SEEK_NEEDS_A_GUESS:
        return announce("needs a guess", STATUS_NEGATIVE);
    default:
        return announce("unknown", STATUS_NO_VERDICT);
    }
}

static enum status solve_pile(const struct sheep *sheep)
{
    struct sheep_line line;
    const enum sheep_verdict verdict = sheep_solve(sheep, &line);
    if (verdict == SHEEP_UNWINNABLE)
        return announce("unwinnable", STATUS_NEGATIVE);
    if (verdict == SHEEP_UNKNOWN)
        return announce("unknown", STATUS_NO_VERDICT);
    puts("winnable");
    for (int i = 0; i < line.length; i++)
        printf("%s%d", i > 0 ? " " : "", line.cards[i] + 1);
    putchar('\n');
    return STATUS_FINE;
}

static enum status solve_game(struct span text, const struct options *options, struct fault *fault)
{
    struct game *game = read_game(text, fault);
    enum status status = STATUS_BAD_INPUT;
    if (game && game->setup.deal.kind == GAME_SEEK)
        status = solve_board(&game->setup, fault);
    else if (game && options->has_operators)
        status = refuse(fault, "--operators does not apply to a pile");
    else if (game)
        status = solve_pile(&game->sheep);
    game_free(game);
    return status;
}

/* A position begins with its width, and a game file with a word. */
static bool is_position(struct span text)
{
    struct lines lines;
    struct fault fault;
    return lines_open(&lines, text, &fault) && lines_next(&lines) && lines.rest.start[0] >= '0' &&
           lines.rest.start[0] <= '9';
}

enum status run_solve(const struct options *options)
{
    const bool from_input = strcmp(options->path, "-") == 0;
    const struct path file = path_of(options->path);
    struct buffer text = {0};
    struct fault fault;
    enum status status = STATUS_BAD_INPUT;
    if (save_read_text(from_input ? NULL : &file, &text, &fault)) {
        const struct span input = buffer_span(&text);
        status = is_position(input) ? solve_position(input, options, &fault)
                                    : solve_game(input, options, &fault);
    }
    buffer_free(&text);
    if (status == STATUS_BAD_INPUT)
        complain_of_file(from_input ? "standard input" : options->path, &fault);
    return status;
}
