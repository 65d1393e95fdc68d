#include "engine/random.h"
#include "unit/view/reading.h"

static const struct style plain = {DEFAULT_COLOR, DEFAULT_COLOR, 0};

static struct canvas blank(int width, int height)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, width, height);
    canvas_clear(&canvas, plain);
    return canvas;
}

static void expect_row_and_free(struct canvas *canvas, const char *expected)
{
    assert_string_equal(picture_row(canvas, 0), expected);
    canvas_free(canvas);
}

TEST(drawing_on_either_half_of_an_emoji_blanks_the_other)
{
    struct canvas canvas = blank(6, 1);
    canvas_text(&canvas, 0, 0, "🐑🐑🐑", plain);
    canvas_put(&canvas, 1, 0, 'a', plain);
    canvas_put(&canvas, 4, 0, 'b', plain);
    expect_row_and_free(&canvas, " a🐑b ");
}

TEST(an_emoji_across_two_others_blanks_both)
{
    struct canvas canvas = blank(4, 1);
    canvas_text(&canvas, 0, 0, "🐑🐑", plain);
    canvas_text(&canvas, 1, 0, "🚩", plain);
    expect_row_and_free(&canvas, " 🚩 ");
}

TEST(an_emoji_that_the_clip_would_cut_is_left_out)
{
    struct canvas canvas = blank(8, 1);
    canvas_fill(&canvas, canvas_area(&canvas), '.', plain);
    canvas_clip(&canvas, (struct area){2, 0, 4, 1});
    canvas_text(&canvas, 1, 0, "🐑ab🐑", plain);
    expect_row_and_free(&canvas, ".. ab ..");
}

TEST(marks_join_the_letter_before_them)
{
    struct canvas canvas = blank(4, 1);
    assert_int_equal(canvas_text(&canvas, 0, 0, "น้ำe\xcc\x81", plain), 3);
    expect_row_and_free(&canvas, "น้ำe\xcc\x81 ");
}

TEST(control_codes_and_broken_text_become_question_marks)
{
    struct canvas canvas = blank(7, 1);
    canvas_text(&canvas, 0, 0, "\033[m\a\xc2\x9b\xff", plain);
    expect_row_and_free(&canvas, "?[m??? ");
}

TEST(a_click_goes_to_what_was_drawn_last)
{
    struct canvas canvas = blank(4, 1);
    canvas_bind(&canvas, (struct area){0, 0, 3, 1}, (struct command){ACTION_POINT, 7});
    canvas_bind(&canvas, (struct area){1, 0, 3, 1}, (struct command){ACTION_POINT, 9999});
    canvas_put(&canvas, 3, 0, 'x', plain);
    assert_int_equal(canvas_command_at(&canvas, 0, 0).value, 7);
    assert_int_equal(canvas_command_at(&canvas, 1, 0).value, 9999);
    assert_int_equal(canvas_command_at(&canvas, 3, 0).action, ACTION_NONE);
    assert_int_equal(canvas_command_at(&canvas, 4, -1).action, ACTION_NONE);
    canvas_free(&canvas);
}

TEST(no_scribbling_leaves_half_a_character)
{
    static const char *const scraps[] = {"🐑", "a", "羊羊x", "\xcc\x81", "x🚩\xcc\x81", "  "};
    struct random random = random_from(1);
    struct canvas canvas = blank(9, 2);
    for (int i = 0; i < 20000; i++) {
        const int x = random_below(&random, 13) - 2;
        const int y = random_below(&random, 4) - 1;
        canvas_clip(&canvas,
                    (struct area){random_below(&random, 4) - 1, 0, random_below(&random, 12), 2});
        canvas_text(&canvas, x, y, scraps[random_below(&random, COUNT_OF(scraps))], plain);
        assert_no_halves(&canvas);
    }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_on_either_half_of_an_emoji_blanks_the_other),
        cmocka_unit_test(an_emoji_across_two_others_blanks_both),
        cmocka_unit_test(an_emoji_that_the_clip_would_cut_is_left_out),
        cmocka_unit_test(marks_join_the_letter_before_them),
        cmocka_unit_test(control_codes_and_broken_text_become_question_marks),
        cmocka_unit_test(a_click_goes_to_what_was_drawn_last),
        cmocka_unit_test(no_scribbling_leaves_half_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
