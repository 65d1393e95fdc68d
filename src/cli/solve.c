#include "cli/game_cli.h"
#include "cli/tasks.h"
#include "engine/file/code.h"
#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/position.h"
#include "store/save.h"

#include <stdio.h>
#include <string.h>

static enum status solve_position(struct span text, const struct options *options,
                                  struct fault *fault)
{
    struct seek_sight sight;
    if (!seek_read_position(text, &sight, fault))
        return STATUS_BAD_INPUT;
    if (options->has_operators)
        sight.operators = options->operators;
    double chances[SEEK_MAX_TILES];
    const enum seek_odds_status status = seek_odds(&sight, BUDGET_SOLVE, chances);
    if (status == SEEK_NO_BOARD_FITS)
        return refuse_input(fault, "no board fits these numbers and this many operators");
    if (status == SEEK_TOO_HARD)
        return announce("unknown", STATUS_NO_VERDICT);
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++)
        if (sight.numbers[tile] == SEEK_UNSEEN)
            printf("%s %.9f\n", seek_tile_name(sight.grid, tile).text, chances[tile]);
    return STATUS_FINE;
}

static enum status solve_game(struct span text, const struct options *options, struct fault *fault)
{
    struct game *game = save_parse(text, fault);
    if (!game)
        return STATUS_BAD_INPUT;
    const enum status status = game_cli_of(game->setup.deal.kind)->solve(game, options, fault);
    game_free(game);
    return status;
}

static enum status solve_text(struct span text, const struct options *options, struct fault *fault)
{
    struct lines lines;
    if (!lines_open(&lines, text, fault) || !lines_next(&lines))
        return solve_game(text, options, fault);
    struct span rest = lines.rest;
    struct span width;
    uint64_t number;
    if (span_split_times(&rest, &width) && span_u64(width, &number))
        return solve_position(text, options, fault);
    if (looks_like_code(lines.rest) || span_is(span_word(&lines.rest), "peekabaa"))
        return solve_game(text, options, fault);
    fault_at(fault, lines.number,
             "solve reads a game file, which begins with 'peekabaa 1', or a minesweeper position "
             "(.mine), which begins with WIDTHxHEIGHTxOPERATORS");
    return STATUS_BAD_INPUT;
}

enum status run_solve(const struct options *options)
{
    options_warn_of_unused(options, OUTPUT_FOR_PROGRAMS);
    const bool from_input = strcmp(options->path, "-") == 0;
    struct buffer text = {0};
    struct fault fault;
    enum status status = STATUS_BAD_INPUT;
    if (save_read_text(from_input ? NULL : options->path, &text, &fault))
        status = solve_text(buffer_span(&text), options, &fault);
    buffer_free(&text);
    if (status == STATUS_BAD_INPUT)
        complain_of_file(from_input ? "standard input" : options->path, &fault);
    return status;
}
