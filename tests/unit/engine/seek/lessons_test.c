#include "engine/puzzle.h"

#include "engine/file/read.h"
#include "engine/seek/solving/judge.h"
#include "unit/engine/seek/cases.h"
#include "unit/test.h"

enum { SEEK_LESSON_COUNT = 8 };

enum { COUNTING, FLAGS, CHORDS, ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE, REDUCING };

static struct game *open_lesson(int index)
{
    struct fault fault;
    struct game *game = read_game(span_of(lesson_at(index)->board), &fault);
    assert_non_null(game);
    return game;
}

static struct pencil opening_of(const struct seek *seek)
{
    struct seek_sight sight;
    seek_look(seek, &sight);
    return pencil_of(&sight);
}

/* The digit of a number that touches no proved operator, and a space for any other tile. */
static int plain_digit(const struct pencil *pencil, int x, int y)
{
    const struct seek_grid grid = pencil->sight.grid;
    if (x < 0 || x >= grid.width || y < 0 || y >= grid.height)
        return ' ';
    const int tile = y * grid.width + x;
    const int number = (int)pencil->sight.numbers[tile];
    return number != SEEK_UNSEEN && still_needs(pencil, tile) == number ? '0' + number : ' ';
}

/* Whether `a` and `b` are neighbours in a straight line of numbers that reads as `pattern`. */
static bool in_pattern(const struct pencil *pencil, int a, int b, const char *pattern)
{
    const int width = pencil->sight.grid.width;
    const int dx = b % width - a % width;
    const int dy = b / width - a / width;
    bool found = false;
    for (int at = 0; abs(dx) + abs(dy) == 1 && pattern[at + 1] && !found; at++) {
        found = true;
        for (int i = 0; pattern[i]; i++)
            found &= plain_digit(pencil, a % width + (i - at) * dx, a / width + (i - at) * dy) ==
                     pattern[i];
    }
    return found;
}

static bool uses_idea(const struct pencil *pencil, int a, int b, int lesson)
{
    static const char *const patterns[] = {
        [ONE_ONE] = "11", [ONE_TWO] = "12", [ONE_TWO_ONE] = "121", [ONE_TWO_TWO_ONE] = "1221"};
    if (lesson == REDUCING)
        return still_needs(pencil, a) < pencil->sight.numbers[a] ||
               still_needs(pencil, b) < pencil->sight.numbers[b];
    return in_pattern(pencil, a, b, patterns[lesson]) || in_pattern(pencil, b, a, patterns[lesson]);
}

/* Plays with single numbers and with only those pairs that do, or do not, use the lesson's idea. */
static bool clears(const struct seek *seek, int lesson, bool with_idea)
{
    static struct pencil before;
    struct pencil pencil = opening_of(seek);
    const int tiles = seek_tile_count(seek->board.grid);
    while (play_single_numbers(&pencil, &seek->board) > 0) {
        bool marked = false;
        before = pencil;
        for (int a = 0; a < tiles; a++)
            for (int b = 0; b < a && before.sight.numbers[a] != SEEK_UNSEEN; b++)
                if (before.sight.numbers[b] != SEEK_UNSEEN &&
                    region(&before, a, b, true).count > 0 &&
                    uses_idea(&before, a, b, lesson) == with_idea)
                    marked |= mark_cases(&before, (int[]){a, b}, 2, &pencil);
        if (!marked)
            return false;
    }
    return true;
}

/* Makes the move if the judge calls it proved. */
static bool try_move(struct seek *seek, int tile, bool flag)
{
    struct seek_sight sight;
    seek_look(seek, &sight);
    if (seek->state != STATE_PLAYING || seek->marks[tile] != SEEK_HIDDEN)
        return false;
    struct seek_judgement judgement =
        flag ? seek_judge_flag(&sight, tile)
             : seek_judge_turn(&sight, (struct seek_tile_list){&tile, 1});
    seek_chain_free(&judgement.chain);
    return judgement.ruling == SEEK_MOVE_PROVED &&
           (flag ? seek_flag(seek, tile) : seek_turn(seek, tile)) == ACCEPTED;
}

static void play_proved_moves(struct seek *seek, bool with_flags)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
            moved |= try_move(seek, tile, false) || (with_flags && try_move(seek, tile, true));
    }
}

TEST(every_lesson_is_small_and_is_won_without_a_guess)
{
    for (int i = 0; i < SEEK_LESSON_COUNT; i++) {
        struct game *game = open_lesson(i);
        struct seek *seek = &game->seek;
        assert_in_range(strlen(lesson_at(i)->story), 1, 150);
        assert_true(seek->board.grid.width <= 9 && seek->board.grid.height <= 6);
        assert_true(seek->turned > 1 && seek->state == STATE_PLAYING);
        play_proved_moves(seek, true);
        assert_int_equal(seek->state, STATE_WON);
        game_free(game);
    }
}

TEST(counting_needs_only_one_number_at_a_time)
{
    struct game *game = open_lesson(COUNTING);
    struct pencil pencil = opening_of(&game->seek);
    assert_int_equal(play_single_numbers(&pencil, &game->seek.board), 0);
    game_free(game);
}

TEST(the_lesson_on_flags_cannot_be_won_without_them)
{
    struct game *game = open_lesson(FLAGS);
    struct seek *seek = &game->seek;
    struct pencil pencil = opening_of(seek);
    play_single_numbers(&pencil, &seek->board);
    assert_memory_equal(pencil.hides, seek->board.hides, sizeof pencil.hides);
    play_proved_moves(seek, false);
    assert_int_equal(seek->state, STATE_PLAYING);
    game_free(game);
}

/* Flags what one number proves, and otherwise only chords. Returns how many moves that took. */
static int play_with_chords(struct seek *seek)
{
    int moves = 0;
    for (int before = -1; moves > before;) {
        before = moves;
        for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
            moves += seek->marks[tile] == SEEK_TURNED && seek_turn(seek, tile) == ACCEPTED;
        const struct pencil pencil = opening_of(seek);
        for (int tile = 0; tile < seek_tile_count(seek->board.grid) && moves == before; tile++) {
            const struct seek_neighbours hidden = region(&pencil, tile, tile, true);
            for (int i = 0; hidden.count == pencil.sight.numbers[tile] && i < hidden.count; i++)
                moves += seek->marks[hidden.tiles[i]] == SEEK_HIDDEN &&
                         seek_flag(seek, hidden.tiles[i]) == ACCEPTED;
        }
    }
    return moves;
}

TEST(chords_win_their_lesson_in_fewer_moves_than_turns_can)
{
    struct game *game = open_lesson(CHORDS);
    const int turns = seek_least_clicks(&game->seek.board) - seek_solved_clicks(&game->seek);
    assert_true(play_with_chords(&game->seek) < turns);
    assert_int_equal(game->seek.state, STATE_WON);
    game_free(game);
}

TEST(each_pattern_is_needed_at_once_and_is_enough)
{
    for (int lesson = ONE_ONE; lesson <= REDUCING; lesson++) {
        struct game *game = open_lesson(lesson);
        const struct seek *seek = &game->seek;
        struct pencil pencil = opening_of(seek);
        assert_int_equal(play_single_numbers(&pencil, &seek->board) + seek->turned +
                             seek->operators,
                         seek_tile_count(seek->board.grid));
        assert_true(clears(seek, lesson, true));
        assert_false(clears(seek, lesson, false));
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_is_small_and_is_won_without_a_guess),
        cmocka_unit_test(counting_needs_only_one_number_at_a_time),
        cmocka_unit_test(the_lesson_on_flags_cannot_be_won_without_them),
        cmocka_unit_test(chords_win_their_lesson_in_fewer_moves_than_turns_can),
        cmocka_unit_test(each_pattern_is_needed_at_once_and_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
