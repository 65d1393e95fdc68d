#include "engine/file/seek_sums.h"

static bool has_sum(const struct seek_sums *sums, enum seek_sum_kind kind, int index)
{
    for (int i = 0; i < sums->count; i++)
        if (sums->all[i].kind == kind && sums->all[i].index == index)
            return true;
    return false;
}

/* A row or column that the file names twice gets only one sum. */
static void add_sum(struct seek_board *board, enum seek_sum_kind kind, int index)
{
    struct seek_sums *sums = &board->sums;
    if (has_sum(sums, kind, index))
        return;
    sums->all[sums->count] = (struct seek_sum){kind, index, 0};
    FOR_EACH_TILE_OF (tile, board->grid, sums, seek_tile_count(board->grid) + sums->count)
        sums->all[sums->count].operators += board->hides[tile];
    sums->count++;
}

static bool read_count(const struct clauses *clauses, struct clause clause,
                       struct seek_board *board)
{
    struct span rest = clause.value;
    const struct span word = span_word(&rest);
    const int column = seek_parse_column(board->grid, rest);
    int row;
    if (span_is(word, "row") && span_int(rest, 1, board->grid.height, &row))
        add_sum(board, SUM_ROW, row - 1);
    else if (span_is(word, "column") && column >= 0)
        add_sum(board, SUM_COLUMN, column);
    else
        return clauses_refuse(clauses, clause, "'row N' or 'column X', on the board");
    return true;
}

static bool read_patch(const struct clauses *clauses, struct clause clause, int index,
                       struct seek_board *board)
{
    if (index == SEEK_MAX_PATCHES)
        return fault_at(clauses->fault, clause.line, "a board has at most %d patches",
                        SEEK_MAX_PATCHES);
    struct span rest = clause.value;
    do {
        clause.value = span_word(&rest);
        const int tile = seek_parse_tile(board->grid, clause.value);
        if (tile == NO_TILE)
            return clauses_refuse(clauses, clause, "tiles of the board");
        if (board->sums.patches[tile] != 0 && board->sums.patches[tile] != index + 1)
            return fault_at(clauses->fault, clause.line, "%s is in two patches",
                            seek_tile_name(board->grid, tile).text);
        board->sums.patches[tile] = (uint8_t)(index + 1);
    } while (rest.length > 0);
    add_sum(board, SUM_PATCH, index);
    return true;
}

bool seek_read_sums(const struct clauses *clauses, struct seek_board *board)
{
    for (const struct clause *count = NULL; clauses_next(clauses, "count", &count);)
        if (!read_count(clauses, *count, board))
            return false;
    int patches = 0;
    for (const struct clause *patch = NULL; clauses_next(clauses, "patch", &patch);)
        if (!read_patch(clauses, *patch, patches++, board))
            return false;
    return true;
}

static void code_lines(struct coder *coder, struct seek_board *board, enum seek_sum_kind kind,
                       int lines)
{
    for (int index = 0; index < lines; index++)
        if (coder_pass(coder, has_sum(&board->sums, kind, index), 2))
            add_sum(board, kind, index);
}

void seek_code_sums(struct coder *coder, struct seek_board *board)
{
    code_lines(coder, board, SUM_ROW, board->grid.height);
    code_lines(coder, board, SUM_COLUMN, board->grid.width);
    int patches = 0;
    while (has_sum(&board->sums, SUM_PATCH, patches))
        patches++;
    patches = coder_pass(coder, patches, SEEK_MAX_PATCHES + 1);
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        board->sums.patches[tile] =
            (uint8_t)coder_pass(coder, board->sums.patches[tile], patches + 1);
    for (int index = 0; index < patches; index++)
        add_sum(board, SUM_PATCH, index);
}

void seek_write_sums(struct buffer *out, const struct seek_board *board)
{
    for (int i = 0; i < board->sums.count; i++) {
        const struct seek_sum sum = board->sums.all[i];
        if (sum.kind == SUM_ROW) {
            buffer_print(out, "count row %d\n", sum.index + 1);
        } else if (sum.kind == SUM_COLUMN) {
            buffer_print(out, "count column %s\n", seek_column_name(sum.index).text);
        } else {
            buffer_print(out, "patch");
            FOR_EACH_TILE_OF (tile, board->grid, &board->sums, seek_tile_count(board->grid) + i)
                buffer_print(out, " %s", seek_tile_name(board->grid, tile).text);
            buffer_print(out, "\n");
        }
    }
}
