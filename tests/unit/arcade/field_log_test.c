#include "arcade/field_plots.h"
#include "engine/random.h"
#include "engine/seek/solving/verdict.h"
#include "store/arcade/field_log.h"
#include "unit/engine/seek/snags.h"
#include "unit/in_scratch.h"

#include <string.h>

static struct field_log first, second;

static void deal(struct field_log *log, uint64_t seed)
{
    struct buffer text = {0};
    field_log_deal(&text, seed, 7, 3);
    field_log_free(log);
    field_log_read(log, buffer_span(&text));
    buffer_free(&text);
}

static void log_event(enum field_event event, int tile, uint64_t player, size_t cut)
{
    struct buffer line = {0};
    field_write_event(&line, 100, event, tile, player);
    line.length -= cut;
    buffer_print(&line, "%s", cut > 0 ? "\n" : "");
    field_log_read(&first, buffer_span(&line));
    buffer_free(&line);
}

static int hidden_tile(bool hides)
{
    int tile = 0;
    while (first.game->seek.marks[tile] != SEEK_HIDDEN ||
           first.game->seek.board.hides[tile] != hides)
        tile++;
    return tile;
}

static int tiles_of(const struct field_log *log, uint64_t player)
{
    int index = 0;
    while (index < log->count && log->workers[index].player != player)
        index++;
    assert_true(index < log->count);
    return log->workers[index].tiles;
}

/* Copies one plot to a board of its own. Returns its start. */
static int cut_out(int plot, struct seek_board *alone)
{
    const struct seek_board *board = &first.game->seek.board;
    const struct seek_part part = seek_plot_part(board->grid, plot);
    int start = NO_TILE;
    *alone = (struct seek_board){.grid = {part.width, part.height}};
    for (int i = 0; i < part.width * part.height; i++) {
        const int tile = (part.y + i / part.width) * board->grid.width + part.x + i % part.width;
        alone->hides[i] = board->hides[tile];
        alone->traits[i] = board->traits[tile] & (TILE_SHY | TILE_GAP);
        if (i % part.width == part.width - 1 || i / part.width == part.height - 1)
            assert_int_equal(alone->traits[i], TILE_GAP);
        if (board->traits[tile] & TILE_START || tile == game_start_target(first.game))
            start = i;
    }
    return start;
}

TEST(a_field_is_fifteen_hideouts_that_are_hardest_in_the_middle)
{
    enum { PLOTS = 15, MIDDLE = 7 };
    static struct seek_board alone;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        deal(&first, seed);
        assert_int_equal(seek_tile_count(seek_plots(first.game->seek.board.grid)), PLOTS);
        assert_int_equal(field_log_number(&first, 9), 3);
        assert_int_equal(first.count, 0);
        int thoughtful = 0;
        for (int plot = 0; plot < PLOTS; plot++) {
            const int start = cut_out(plot, &alone);
            const int snags = count_snags(&alone, start);
            assert_true(seek_ideas_in(&alone) & IDEA_SHY);
            assert_int_not_equal(snags, NEEDS_A_GUESS);
            assert_true(plot == MIDDLE ? snags >= 7 : plot > 0 || snags <= 1);
            assert_int_equal(seek_plot_of(first.game->seek.board.grid, field_work_in(&first, plot)),
                             plot);
            thoughtful += snags >= 2;
        }
        assert_true(2 * thoughtful > PLOTS);
    }
}

TEST(two_who_flag_one_tile_do_not_cancel_out)
{
    deal(&first, 1);
    const int tile = hidden_tile(true);
    log_event(FIELD_FLAG, tile, 1, 0);
    log_event(FIELD_FLAG, tile, 2, 0);
    assert_int_equal(first.game->seek.marks[tile], SEEK_FLAGGED);
    log_event(FIELD_UNFLAG, tile, 1, 0);
    log_event(FIELD_UNFLAG, tile, 2, 0);
    assert_int_equal(first.game->seek.marks[tile], SEEK_HIDDEN);
}

TEST(a_late_turn_is_no_chord_and_no_turn_can_lose)
{
    deal(&first, 1);
    const struct seek *seek = &first.game->seek;
    const int turned = seek->turned;
    log_event(FIELD_TURN, hidden_tile(true), 1, 0);
    for (int tile = 0; tile < 65 * 20; tile++)
        if (seek->board.hides[tile])
            log_event(FIELD_FLAG, tile, 1, 0);
    for (int tile = 0; tile < 65 * 30; tile++)
        if (seek->marks[tile] == SEEK_TURNED)
            log_event(FIELD_TURN, tile, 1, 0);
    assert_int_equal(seek->turned, turned);
    assert_int_equal(game_state(first.game), STATE_PLAYING);
}

TEST(a_line_that_a_full_disk_cut_short_does_nothing)
{
    deal(&first, 1);
    for (size_t cut = 2; cut < 30; cut++)
        log_event(FIELD_FLAG, hidden_tile(true), 123456789, cut);
    assert_int_equal(first.game->seek.flags + first.count, 0);
}

TEST(a_full_log_takes_no_more_and_condenses_to_the_same_board)
{
    struct random random = random_from(3);
    struct buffer text = {0};
    deal(&first, 2);
    while (first.lines < FIELD_MOST_LINES) {
        const int tile = random_below(&random, 65 * 20);
        const enum field_event event = random_below(&random, 2) ? FIELD_FLAG : FIELD_UNFLAG;
        log_event(first.game->seek.board.hides[tile] ? event : FIELD_TURN, tile,
                  1 + (uint64_t)random_below(&random, 3), 0);
    }
    const int flags = first.game->seek.flags;
    log_event(FIELD_FLAG, hidden_tile(true), 1, 0);
    assert_int_equal(first.game->seek.flags, flags);

    field_log_condense(&text, &first);
    field_log_read(&second, buffer_span(&text));
    assert_in_range(second.lines, 1, 65 * 30);
    assert_int_equal(second.began_at, 100);
    assert_memory_equal(first.game->seek.marks, second.game->seek.marks,
                        sizeof first.game->seek.marks);
    for (uint64_t player = 1; player <= 3; player++)
        assert_int_equal(tiles_of(&first, player), tiles_of(&second, player));
    assert_int_equal(second.day_count, 0);
    buffer_free(&text);
}

TEST(a_mistake_leaves_a_flag_so_that_nobody_repeats_it)
{
    deal(&first, 1);
    const int tile = hidden_tile(true);
    log_event(FIELD_MISS, tile, 1, 0);
    log_event(FIELD_MISS, tile, 2, 0);
    assert_int_equal(first.game->seek.marks[tile], SEEK_FLAGGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_is_fifteen_hideouts_that_are_hardest_in_the_middle),
        cmocka_unit_test(two_who_flag_one_tile_do_not_cancel_out),
        cmocka_unit_test(a_late_turn_is_no_chord_and_no_turn_can_lose),
        cmocka_unit_test(a_line_that_a_full_disk_cut_short_does_nothing),
        cmocka_unit_test(a_full_log_takes_no_more_and_condenses_to_the_same_board),
        cmocka_unit_test(a_mistake_leaves_a_flag_so_that_nobody_repeats_it),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    field_log_free(&first);
    field_log_free(&second);
    return failures;
}
