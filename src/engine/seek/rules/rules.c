#include "engine/seek/rules/rules.h"

#include <stdlib.h>
#include <string.h>

void seek_init(struct seek *seek, struct seek_grid grid, struct seek_range told)
{
    memset(seek, 0, sizeof *seek);
    seek->board.grid = grid;
    seek->told = told;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            seek_row_toggle(&seek->hidden[y], x);
}

void seek_free(struct seek *seek)
{
    free(seek->changes);
    free(seek->flooded);
    seek->changes = NULL;
    seek->flooded = NULL;
}

static bool is_blank(const struct seek *seek, int tile)
{
    return seek_has_number(&seek->board, tile) && seek->numbers[tile] == 0;
}

static void toggle_tile(const struct seek *seek, struct seek_row *rows, int tile)
{
    seek_row_toggle(&rows[tile / seek->board.grid.width], tile % seek->board.grid.width);
}

/* Running counts spare a move from scanning the whole board. */
static void count_mark(struct seek *seek, int tile, int amount)
{
    const int operator_amount = seek->board.hides[tile] ? amount : 0;
    if (seek->marks[tile] == SEEK_FLAGGED) {
        seek->flags += amount;
        seek->right_flags += operator_amount;
    } else if (seek->marks[tile] == SEEK_TURNED) {
        seek->turned += amount;
        seek->operators_turned += operator_amount;
    }
}

static void set_mark(struct seek *seek, int tile, enum seek_mark mark)
{
    if ((seek->marks[tile] == SEEK_HIDDEN) != (mark == SEEK_HIDDEN))
        toggle_tile(seek, seek->hidden, tile);
    count_mark(seek, tile, -1);
    seek->marks[tile] = (uint8_t)mark;
    count_mark(seek, tile, +1);
}

void seek_place(struct seek *seek, const struct seek_board *board)
{
    seek->board = *board;
    seek->placed = true;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
        if (!board->hides[tile])
            continue;
        seek->operators++;
        seek->right_flags += seek->marks[tile] == SEEK_FLAGGED;
        const struct seek_neighbours around = seek_neighbours(board->grid, tile);
        for (int i = 0; i < around.count; i++)
            seek->numbers[around.tiles[i]]++;
    }
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
        if (is_blank(seek, tile))
            toggle_tile(seek, seek->blanks, tile);
        /* Marking a gap as turned keeps it out of floods, chords and the tiles left to turn. */
        if (board->traits[tile] & TILE_GAP) {
            set_mark(seek, tile, SEEK_TURNED);
            seek->gaps++;
        }
    }
}

static void change(struct seek *seek, int tile, enum seek_mark mark)
{
    seek->changes = reserve(seek->changes, &seek->change_capacity, seek->change_count + 1,
                            sizeof *seek->changes);
    seek->changes[seek->change_count++] =
        (struct seek_change){.tile = (int16_t)tile, .was = seek->marks[tile]};
    set_mark(seek, tile, mark);
}

static enum state judge(const struct seek *seek)
{
    if (!seek->placed)
        return STATE_PLAYING;
    if (seek->operators_turned > 0)
        return STATE_LOST;
    const bool cleared = seek->turned + seek->operators == seek_tile_count(seek->board.grid);
    const bool found = seek->flags == seek->operators && seek->right_flags == seek->operators;
    return cleared || found ? STATE_WON : STATE_PLAYING;
}

static enum refusal finish_move(struct seek *seek, size_t first_change)
{
    seek->changes[first_change].begins_move = true;
    seek->state = judge(seek);
    return ACCEPTED;
}

static enum refusal check_move(const struct seek *seek, int tile)
{
    if (seek->state != STATE_PLAYING)
        return REFUSED_OVER;
    return tile >= 0 && tile < seek_tile_count(seek->board.grid) ? ACCEPTED : REFUSED_NO_TILE;
}

static int count_marks(const struct seek *seek, int clue, enum seek_mark mark)
{
    int count = 0;
    FOR_EACH_TILE_OF (tile, seek->board.grid, &seek->board.sums, clue)
        count += seek->marks[tile] == mark;
    return count;
}

int seek_count_around(const struct seek *seek, int tile, enum seek_mark mark)
{
    return count_marks(seek, tile, mark);
}

int seek_count_in_sum(const struct seek *seek, int sum, enum seek_mark mark)
{
    return count_marks(seek, seek_tile_count(seek->board.grid) + sum, mark);
}

static enum refusal check_sum(const struct seek *seek, int sum)
{
    if (seek->state != STATE_PLAYING)
        return REFUSED_OVER;
    if (seek_count_in_sum(seek, sum, SEEK_HIDDEN) == 0)
        return REFUSED_COUNT_DONE;
    if (seek_count_in_sum(seek, sum, SEEK_FLAGGED) != seek->board.sums.all[sum].operators)
        return REFUSED_COUNT_FLAGS;
    return ACCEPTED;
}

static enum refusal check_tile(const struct seek *seek, int tile)
{
    const enum refusal refusal = check_move(seek, tile);
    if (refusal != ACCEPTED || seek->marks[tile] == SEEK_HIDDEN)
        return refusal;
    if (seek->marks[tile] == SEEK_FLAGGED)
        return REFUSED_FLAGGED;
    if (!seek_has_number(&seek->board, tile))
        return seek->board.traits[tile] & TILE_GAP ? REFUSED_NO_TILE : REFUSED_SHY;
    if (seek_count_around(seek, tile, SEEK_HIDDEN) == 0)
        return REFUSED_CHORD_DONE;
    if (seek_count_around(seek, tile, SEEK_FLAGGED) != seek->numbers[tile])
        return REFUSED_CHORD_FLAGS;
    return ACCEPTED;
}

static enum refusal check_turn(const struct seek *seek, int target)
{
    const int sum = target - seek_tile_count(seek->board.grid);
    return sum >= 0 && sum < seek->board.sums.count ? check_sum(seek, sum)
                                                    : check_tile(seek, target);
}

int seek_tiles_to_turn(const struct seek *seek, int target, int tiles[SEEK_MAX_TILES])
{
    if (check_turn(seek, target) != ACCEPTED)
        return 0;
    if (target < seek_tile_count(seek->board.grid) && seek->marks[target] == SEEK_HIDDEN) {
        tiles[0] = target;
        return 1;
    }
    int count = 0;
    FOR_EACH_TILE_OF (tile, seek->board.grid, &seek->board.sums, target)
        if (seek->marks[tile] == SEEK_HIDDEN)
            tiles[count++] = tile;
    return count;
}

/* Returns a word whose byte i, in memory order, is bit i of `bits`. */
static uint64_t bits_to_bytes(uint8_t bits)
{
    static const union {
        uint8_t bytes[8];
        uint64_t word;
    } bit_of_byte = {{1, 2, 4, 8, 16, 32, 64, 128}};
    const uint64_t ones = 0x0101010101010101U;
    return ((bits * ones & bit_of_byte.word) + 0x7f * ones) >> 7 & ones;
}

/* Turns the row's tiles if they are hidden, and hides them if they are turned. */
static void toggle_row(struct seek *seek, const struct seek_flooded_row *row)
{
    const int row_start = row->y * seek->board.grid.width;
    for (int word = 0; word < COUNT_OF(row->tiles.words); word++) {
        seek->hidden[row->y].words[word] ^= row->tiles.words[word];
        int tile = row_start + 64 * word;
        for (uint64_t bits = row->tiles.words[word]; bits != 0; bits >>= 8, tile += 8) {
            uint64_t marks;
            memcpy(&marks, &seek->marks[tile], sizeof marks);
            marks ^= bits_to_bytes((uint8_t)bits) * (SEEK_HIDDEN ^ SEEK_TURNED);
            memcpy(&seek->marks[tile], &marks, sizeof marks);
        }
    }
}

/* `move` is the index of the move's first change. */
static void flood(struct seek *seek, size_t move, struct seek_tile_list starts)
{
    struct seek_tile_set turned;
    seek_flood(seek->board.grid, seek->hidden, seek->blanks, starts, &turned);
    seek->flooded = reserve(seek->flooded, &seek->flooded_capacity,
                            seek->flooded_count + (size_t)(turned.bottom - turned.top + 1),
                            sizeof *seek->flooded);
    for (int y = turned.top; y <= turned.bottom; y++) {
        struct seek_flooded_row *row = &seek->flooded[seek->flooded_count++];
        *row = (struct seek_flooded_row){turned.rows[y], y, seek_row_count(turned.rows[y]), move};
        toggle_row(seek, row);
        seek->turned += row->count;
    }
}

enum refusal seek_turn(struct seek *seek, int target)
{
    int tiles[SEEK_MAX_TILES];
    const int count = seek_tiles_to_turn(seek, target, tiles);
    if (count == 0)
        return check_turn(seek, target);

    const size_t first = seek->change_count;
    struct seek_tile_list blanks = {tiles, 0};
    for (int i = 0; i < count; i++) {
        change(seek, tiles[i], SEEK_TURNED);
        if (is_blank(seek, tiles[i]))
            blanks.tiles[blanks.count++] = tiles[i];
    }
    if (blanks.count > 0)
        flood(seek, first, blanks);
    return finish_move(seek, first);
}

enum refusal seek_flag(struct seek *seek, int tile)
{
    const enum refusal refusal = check_move(seek, tile);
    if (refusal != ACCEPTED)
        return refusal;
    if (seek->marks[tile] == SEEK_TURNED)
        return seek->board.traits[tile] & TILE_GAP ? REFUSED_NO_TILE : REFUSED_TURNED;
    change(seek, tile, seek->marks[tile] == SEEK_FLAGGED ? SEEK_HIDDEN : SEEK_FLAGGED);
    return finish_move(seek, seek->change_count - 1);
}

static size_t last_move_start(const struct seek *seek)
{
    size_t first = seek->change_count - 1;
    while (!seek->changes[first].begins_move)
        first--;
    return first;
}

void seek_undo(struct seek *seek)
{
    const size_t first = last_move_start(seek);
    while (seek->flooded_count > 0 && seek->flooded[seek->flooded_count - 1].move == first) {
        const struct seek_flooded_row *row = &seek->flooded[--seek->flooded_count];
        toggle_row(seek, row);
        seek->turned -= row->count;
    }
    while (seek->change_count > first) {
        const struct seek_change undone = seek->changes[--seek->change_count];
        set_mark(seek, undone.tile, (enum seek_mark)undone.was);
    }
    seek->state = STATE_PLAYING;
}

static void hide_last_move(const struct seek *seek, struct seek_sight *sight)
{
    const size_t first = last_move_start(seek);
    for (size_t i = first; i < seek->change_count; i++)
        sight->numbers[seek->changes[i].tile] = SEEK_UNSEEN;
    for (size_t i = seek->flooded_count; i > 0 && seek->flooded[i - 1].move == first; i--) {
        const struct seek_flooded_row *row = &seek->flooded[i - 1];
        for (int x = 0; x < sight->grid.width; x++)
            if (seek_row_has(row->tiles, x))
                sight->numbers[row->y * sight->grid.width + x] = SEEK_UNSEEN;
    }
}

void seek_look(const struct seek *seek, struct seek_sight *sight)
{
    sight->grid = seek->board.grid;
    sight->operators = seek->told;
    sight->gaps = seek->gaps;
    sight->sums = seek->board.sums;
    memset(sight->numbers, SEEK_UNSEEN, sizeof sight->numbers);
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (seek->marks[tile] == SEEK_TURNED)
            sight->numbers[tile] =
                (int8_t)(seek_has_number(&seek->board, tile) ? seek->numbers[tile]
                                                             : SEEK_NO_NUMBER);
    if (seek->state == STATE_LOST)
        hide_last_move(seek, sight);
}

enum seek_side seek_side_of(const struct seek *seek, int tile)
{
    const enum seek_mark mark = (enum seek_mark)seek->marks[tile];
    const bool shows_all =
        seek->state == STATE_WON || (seek->state == STATE_LOST && !seek->keeps_secrets);
    if (mark == SEEK_TURNED && seek->board.hides[tile])
        return SIDE_FATAL;
    if (shows_all && seek->board.hides[tile])
        return mark == SEEK_FLAGGED || seek->state == STATE_WON ? SIDE_FOUND : SIDE_OPERATOR;
    if (mark == SEEK_FLAGGED)
        return shows_all ? SIDE_WRONG_FLAG : SIDE_FLAG;
    if (mark == SEEK_HIDDEN)
        return SIDE_HIDDEN;
    if (seek_has_number(&seek->board, tile))
        return SIDE_NUMBER;
    return seek->board.traits[tile] & TILE_GAP ? SIDE_GAP : SIDE_SHY;
}

int seek_fatal_tile(const struct seek *seek)
{
    if (seek->state == STATE_LOST)
        for (size_t i = last_move_start(seek); i < seek->change_count; i++)
            if (seek->board.hides[seek->changes[i].tile])
                return seek->changes[i].tile;
    return NO_TILE;
}

int seek_solved_clicks(const struct seek *seek)
{
    bool turned[SEEK_MAX_TILES];
    for (int tile = 0; tile < SEEK_MAX_TILES; tile++)
        turned[tile] = seek->marks[tile] == SEEK_TURNED;
    return seek_clicks_among(&seek->board, turned);
}
