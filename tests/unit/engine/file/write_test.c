#include "engine/file/write.h"

#include "unit/engine/games.h"

static void expect_to_read_back(const struct game *game, const struct buffer *text)
{
    struct game *again = game_from(text->text);
    assert_true(same_game(again, game));
    game_free(again);
}

TEST(a_save_is_written_just_so)
{
    struct game *game =
        game_from(BOARD "seed 9\nid 7\nclassic\ndaily\nturn d1 8ms\nundo\ncounted\n");
    struct buffer text = {0};
    write_game(&text, game);
    assert_string_equal(text.text,
                        "peekabaa 2\ngame seek\nholds 3 rows\nid 7\norigin file\nseed 9\n"
                        "daily\nsize 4x3\noperators 2\n"
                        "row ...*\nrow ....\nrow ...*\nend\n"
                        "assisted 8ms\ncounted 8ms\nturn d1 8ms\nundo 8ms\n");
    buffer_free(&text);
    game_free(game);
}

/* As a save is kept: a line a move, but written anew when the first turn deals the board. */
static void keep_up(struct buffer *text, const struct game *game, struct written *written,
                    bool was_dealt)
{
    if (game->setup.dealt == was_dealt) {
        write_progress(text, game, written);
    } else {
        text->length = 0;
        *written = write_game(text, game);
    }
}

static struct game *play_and_save(uint64_t seed, int tries, struct buffer *text)
{
    struct random random = random_from(seed);
    struct game *game = varied_game(seed);
    game->id = seed + 1;
    struct written written = write_game(text, game);
    for (int i = 0; i < tries; i++) {
        const bool was_dealt = game->setup.dealt;
        try_random_move(game, &random);
        game->came_ended = game->first_end != STATE_PLAYING;
        keep_up(text, game, &written, was_dealt);
    }
    return game;
}

TEST(random_play_reads_back_the_same_whether_appended_or_written_whole)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        struct buffer text = {0};
        struct game *game = play_and_save(seed, (int)(seed / 6 * (seed / 6)), &text);
        expect_to_read_back(game, &text);
        text.length = 0;
        write_game(&text, game);
        expect_to_read_back(game, &text);
        buffer_free(&text);
        game_free(game);
    }
}

static void check_earlier(const struct game *part, const struct game *whole)
{
    assert_true(same_setup(&part->setup, &whole->setup));
    assert_true(part->id == whole->id && begins_with(whole, part));
    struct game *then = game_copy(whole, part->move_count);
    assert_true(same_position(part, then));
    game_free(then);
}

/* With `notes_first`, no move may come back without the notes. */
static void check_every_cut(const struct game *whole, struct span text, bool notes_first)
{
    const size_t board_length = (size_t)(strstr(text.start, "\nend\n") - text.start) + 4;
    int moves = 0;
    for (size_t length = 0; length <= text.length; length++) {
        struct fault fault;
        struct game *part = read_game((struct span){text.start, length}, &fault);
        assert_int_equal(part != NULL, length >= board_length);
        if (!part)
            continue;
        check_earlier(part, whole);
        assert_in_range(part->move_count, moves, moves + 1);
        moves = part->move_count;
        if (notes_first && moves > 0)
            assert_true(part->assisted == whole->assisted && part->came_ended == whole->came_ended);
        game_free(part);
    }
    assert_int_equal(moves, whole->move_count);
}

TEST(a_save_cut_at_any_byte_is_refused_or_is_the_same_game_earlier)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct buffer text = {0};
        struct game *game = play_and_save(seed, seed == 2 ? 0 : 80, &text);
        check_every_cut(game, buffer_span(&text), false);
        text.length = 0;
        write_game(&text, game);
        check_every_cut(game, buffer_span(&text), true);
        buffer_free(&text);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_is_written_just_so),
        cmocka_unit_test(random_play_reads_back_the_same_whether_appended_or_written_whole),
        cmocka_unit_test(a_save_cut_at_any_byte_is_refused_or_is_the_same_game_earlier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
