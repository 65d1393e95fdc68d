/* This module reads and writes a Seek board, in a game file or in a code. */
#include "engine/kinds/seek.h"
#include "engine/dealer.h"
#include "engine/file/format.h"
#include "engine/file/seek_sums.h"
#include "engine/file/write.h"

#include <string.h>

static bool read_tile(const struct clauses *clauses, struct clause clause, struct seek_grid grid,
                      int *tile)
{
    *tile = seek_parse_tile(grid, clause.value);
    return !clause.line || *tile != NO_TILE ||
           clauses_refuse(clauses, clause, "a tile of the board, such as a1");
}

static bool read_row(const struct clauses *clauses, const struct clause *row, int y,
                     struct seek_board *board)
{
    const int width = board->grid.width;
    for (size_t x = 0; x < row->value.length; x++) {
        const char character = row->value.start[x];
        if (!character || !strchr(clauses->version == 1 ? ".*" : ".*?-", character))
            return fault_at(clauses->fault, row->line, "a row is made of %s, not '%s'",
                            clauses->version == 1 ? ". and *" : ". * ? and -",
                            span_quote((struct span){row->value.start + x, 1}).text);
    }
    if (row->value.length != (size_t)width)
        return fault_at(clauses->fault, row->line, "the row has %zu tiles, but the width is %d",
                        row->value.length, width);
    for (int x = 0; x < width; x++)
        seek_set_tile(board, y * width + x, row->value.start[x]);
    return true;
}

static bool has_safe_tile(const struct seek_board *board)
{
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (!board->hides[tile] && board->traits[tile] != TILE_GAP)
            return true;
    return false;
}

/* `more` is what follows the first tile of the start line. */
static bool read_more_starts(const struct clauses *clauses, struct span more, struct setup *setup)
{
    struct seek_board *board = &setup->seek.board;
    const struct clause clause = clauses_get(clauses, "start");
    const int first = seek_opening_tile(setup);
    if (first != NO_TILE && board->traits[first] & TILE_GAP)
        return fault_at(clauses->fault, larger(clause.line, clauses_get(clauses, "first").line),
                        "the game cannot begin on a gap");
    while (more.length > 0) {
        const int tile = seek_parse_tile(board->grid, span_word(&more));
        if (tile == NO_TILE || board->hides[tile] || board->hides[first] ||
            board->traits[tile] & TILE_GAP)
            return clauses_refuse(clauses, clause, "safe tiles of the board");
        board->traits[tile] |= TILE_START;
    }
    return true;
}

static bool read_rows(const struct clauses *clauses, struct seek_board *board)
{
    const struct seek_grid grid = board->grid;
    int rows = 0;
    for (const struct clause *row = NULL; clauses_next(clauses, "row", &row);) {
        if (rows == SEEK_MAX_SIDE)
            return fault_at(clauses->fault, row->line, "a board has at most 100 rows");
        if (rows++ == grid.height)
            return fault_at(clauses->fault, row->line, "the board has only %d rows", grid.height);
        if (!read_row(clauses, row, rows - 1, board))
            return false;
        if (rows == grid.height && !has_safe_tile(board))
            return fault_at(clauses->fault, row->line, "no tile is safe");
    }
    return rows == grid.height ||
           fault_at(clauses->fault, clauses->last_line, "rows are missing: %d of %d are here", rows,
                    grid.height);
}

static bool check_operators(const struct clauses *clauses, struct setup *setup)
{
    struct seek_range *told = &setup->deal.seek.operators;
    const int count = seek_operator_count(&setup->seek.board);
    const int line = clauses_get(clauses, "operators").line;
    if (!line)
        *told = (struct seek_range){count, count};
    if (count < told->least || count > told->most)
        return fault_at(clauses->fault, line, "operators says %s, but the rows hide %d",
                        seek_range_name(*told).text, count);
    return true;
}

static bool deal_from_seed(const struct clauses *clauses, struct setup *setup)
{
    const struct deal deal = setup->deal;
    return setup_deal(setup, &deal) == ACCEPTED ||
           fault_at(clauses->fault, clauses_get(clauses, "seed").line,
                    "no board can be dealt with this size and these operators");
}

static bool read_logic(const struct clauses *clauses, struct deal *deal)
{
    const struct clause clause = clauses_get(clauses, "logic");
    const int logic = span_find(clause.value, seek_logic_names, SEEK_LOGIC_COUNT);
    if (logic >= 0 && deal->mode == MODE_FAIR)
        deal->seek.logic = (enum seek_logic)logic;
    return logic >= 0 || !clause.line || clauses_refuse(clauses, clause, "easy, medium or hard");
}

static bool read_board(const struct clauses *clauses, struct setup *setup)
{
    struct seek_request *request = &setup->deal.seek;
    const struct clause size = clauses_get(clauses, "size");
    const struct clause operators = clauses_get(clauses, "operators");
    if (!size.line)
        return fault_at(clauses->fault, clauses->last_line, "the size is missing");
    if (!seek_parse_grid(size.value, &request->grid))
        return clauses_refuse(clauses, size, "WxH, each from 1 to 100");
    if (operators.line && !seek_parse_range(operators.value, &request->operators))
        return clauses_refuse(clauses, operators, "N or MIN-MAX, up to 10000");
    struct clause start = clauses_get(clauses, "start");
    struct span more_starts = clauses->version > 1 ? start.value : span_of("");
    if (clauses->version > 1)
        start.value = span_word(&more_starts);
    if (!read_logic(clauses, &setup->deal) ||
        !read_tile(clauses, start, request->grid, &request->start) ||
        !read_tile(clauses, clauses_get(clauses, "first"), request->grid, &setup->seek.first))
        return false;
    if (request->start != NO_TILE && setup->seek.first != NO_TILE)
        return fault_at(clauses->fault, clauses_get(clauses, "first").line,
                        "first cannot go with start");
    if (!clauses_get(clauses, "row").line && setup->deal.seeded && !deal_is_puzzle(&setup->deal) &&
        operators.line && more_starts.length == 0 && !clauses_count(clauses, "count") &&
        !clauses_count(clauses, "patch"))
        return deal_from_seed(clauses, setup);
    setup->seek.board.grid = request->grid;
    if (!read_rows(clauses, &setup->seek.board) || !read_more_starts(clauses, more_starts, setup) ||
        !check_operators(clauses, setup) || !seek_read_sums(clauses, &setup->seek.board))
        return false;
    if (!deal_is_puzzle(&setup->deal) && seek_ideas_in(&setup->seek.board) != 0)
        setup->deal.mode = MODE_PUZZLE;
    return true;
}

static int row_count(const struct setup *setup)
{
    return setup->dealt ? setup->deal.seek.grid.height : 0;
}

static int first_version(const struct setup *setup)
{
    if (setup->dealt && setup->seek.board.sums.count > 0)
        return 3;
    for (int tile = 0; tile < row_count(setup) * setup->deal.seek.grid.width; tile++)
        if (setup->seek.board.traits[tile])
            return 2;
    return setup->deal.journey_number > 0 ? 2 : 1;
}

static void write_starts(struct buffer *out, const struct setup *setup)
{
    const struct seek_board *board = &setup->seek.board;
    buffer_print(out, "start %s", seek_tile_name(board->grid, setup->deal.seek.start).text);
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (board->traits[tile] & TILE_START)
            buffer_print(out, " %s", seek_tile_name(board->grid, tile).text);
    buffer_print(out, "\n");
}

static void write_board(struct buffer *out, const struct setup *setup, int version)
{
    const struct seek_request *request = &setup->deal.seek;
    const struct seek_grid grid = request->grid;
    buffer_print(out, "size %dx%d\noperators %s", grid.width, grid.height,
                 seek_range_name(request->operators).text);
    /* Version 1 has no `logic` keyword, so there the logic level is written as a comment. */
    if (request->logic != SEEK_LOGIC_ANY)
        buffer_print(out, "%slogic %s", version == 1 ? " # " : "\n",
                     seek_logic_names[request->logic]);
    buffer_add(out, span_of("\n"));
    write_puzzle(out, &setup->deal);
    if (request->start != NO_TILE)
        write_starts(out, setup);
    if (setup->seek.first != NO_TILE)
        buffer_print(out, "first %s\n", seek_tile_name(grid, setup->seek.first).text);
    for (int y = 0; y < row_count(setup); y++) {
        char row[SEEK_MAX_SIDE + 1];
        for (int x = 0; x < grid.width; x++)
            row[x] = seek_tile_character(&setup->seek.board, y * grid.width + x);
        row[grid.width] = '\n';
        buffer_add(out, span_of("row "));
        buffer_add(out, (struct span){row, (size_t)grid.width + 1});
    }
    if (setup->dealt)
        seek_write_sums(out, &setup->seek.board);
}

/*
 * A tile is coded as an index into `characters`. Only . and ? can be turned as the game begins, so
 * they appear again at the end to stand for starting tiles.
 */
static void code_tile(struct coder *coder, struct seek_board *board, int tile)
{
    static const char characters[] = ".?*-.?";
    enum { FIRST_TURNED = 4 };
    const int plain = (int)(strchr(characters, seek_tile_character(board, tile)) - characters);
    const int sort =
        coder_pass(coder, plain + (board->traits[tile] & TILE_START ? FIRST_TURNED : 0),
                   sizeof characters - 1);
    seek_set_tile(board, tile, characters[sort]);
    if (sort >= FIRST_TURNED)
        board->traits[tile] |= TILE_START;
}

static void code_board(struct coder *coder, struct setup *setup)
{
    struct seek_request *request = &setup->deal.seek;
    struct seek_board *board = &setup->seek.board;
    request->grid.width = 1 + coder_pass(coder, request->grid.width - 1, SEEK_MAX_SIDE);
    request->grid.height = 1 + coder_pass(coder, request->grid.height - 1, SEEK_MAX_SIDE);
    request->operators.least = coder_pass(coder, request->operators.least, SEEK_MAX_TILES + 1);
    request->operators.most = coder_pass(coder, request->operators.most, SEEK_MAX_TILES + 1);
    board->grid = request->grid;
    request->start =
        coder_pass(coder, seek_opening_tile(setup) + 1, seek_tile_count(board->grid) + 1) - 1;
    setup->seek.first = NO_TILE;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        code_tile(coder, board, tile);
    seek_code_sums(coder, board);
}

static int read_tile_name(const struct setup *setup, struct span name)
{
    const struct seek_grid grid = setup->deal.seek.grid;
    const int tile = seek_parse_tile(grid, name);
    return tile != NO_TILE ? tile : seek_parse_sum(grid, &setup->seek.board.sums, name);
}

static void write_tile_name(struct buffer *out, const struct setup *setup, int target)
{
    const struct seek_grid grid = setup->deal.seek.grid;
    const struct seek_sum *sum = seek_sum_of(grid, &setup->seek.board.sums, target);
    buffer_add(out, span_of((sum ? seek_sum_name(sum) : seek_tile_name(grid, target)).text));
}

static const char *const keywords[] = {"size",  "operators", "logic", "hideout", "start",
                                       "first", "row",       "count", "patch"};

const struct board_format seek_format = {
    .keywords = keywords,
    .keyword_count = COUNT_OF(keywords),
    .puzzle = "hideout",
    .repeated = "row",
    .unit = "rows",
    .line_count = row_count,
    .first_version = first_version,
    .read = read_board,
    .write = write_board,
    .code = code_board,
    .read_target = read_tile_name,
    .write_target = write_tile_name,
};
