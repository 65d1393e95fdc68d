#include "term/link.h"

#include "unit/test.h"

TEST(a_silent_terminal_is_asked_once_and_never_waited_for)
{
    struct link link = {0};
    assert_true(link_may_ask(&link));
    link_note_question(&link, 1);
    link_forget_lost(&link, 1 + LINK_LOST_MS);
    assert_false(link_may_ask(&link));
    assert_int_equal(link_deadline(&link), 0);
}

TEST(a_terminal_that_answers_only_once_can_never_hold_frames_back)
{
    struct link link = {0};
    link_note_question(&link, 1);
    assert_true(link_take_answer(&link, 2));
    assert_true(link_may_ask(&link));
    link_note_question(&link, 3);
    assert_false(link_may_ask(&link));
}

TEST(an_answer_to_no_question_counts_for_nothing)
{
    struct link link = {0};
    assert_false(link_take_answer(&link, 1));
    assert_int_equal(link.answers, 0);
    assert_int_equal(link.owed, 0);
}

TEST(receipts_are_lost_only_after_a_long_silence)
{
    struct link link = {0};
    for (int i = 0; i < 4; i++)
        link_note_question(&link, 1);
    assert_true(link_take_answer(&link, 100));
    assert_true(link_take_answer(&link, 100));
    assert_true(link_may_ask(&link));

    link_forget_lost(&link, 99 + LINK_LOST_MS);
    assert_int_equal(link.owed, 2);
    link_forget_lost(&link, 100 + LINK_LOST_MS);
    assert_int_equal(link.owed, 0);
    assert_false(link_is_trusted(&link));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_silent_terminal_is_asked_once_and_never_waited_for),
        cmocka_unit_test(a_terminal_that_answers_only_once_can_never_hold_frames_back),
        cmocka_unit_test(an_answer_to_no_question_counts_for_nothing),
        cmocka_unit_test(receipts_are_lost_only_after_a_long_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
