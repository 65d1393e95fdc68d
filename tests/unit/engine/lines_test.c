#include "engine/lines.h"

#include "unit/test.h"

#include <string.h>

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})

static void expect_span(struct span span, const char *text)
{
    assert_int_equal(span.length, strlen(text));
    assert_memory_equal(span.start, text, span.length);
}

static void expect_line(struct lines *lines, int number, const char *text, bool terminated)
{
    assert_true(lines_next(lines));
    assert_int_equal(lines->number, number);
    expect_span(lines->rest, text);
    assert_int_equal(lines->terminated, terminated);
}

TEST(lines_are_numbered_whatever_ends_them)
{
    struct lines lines;
    struct fault fault;
    assert_true(
        lines_open(&lines, span_of("\xef\xbb\xbfone\r\n\n # no\r\t two 2 # x\nsix"), &fault));
    expect_line(&lines, 1, "one", true);
    expect_line(&lines, 4, "two 2", true);
    expect_line(&lines, 5, "six", false);
    assert_false(lines_next(&lines));
}

TEST(wide_encodings_are_named)
{
    const struct {
        struct span text;
        const char *name;
    } cases[] = {{BYTES("\xff\xfep\0"), "UTF-16"},  {BYTES("\xfe\xff\0p"), "UTF-16"},
                 {BYTES("p\0q\0"), "UTF-16"},       {BYTES("\0p\0q"), "UTF-16"},
                 {BYTES("\xff\xfe\0\0"), "UTF-32"}, {BYTES("\0\0\xfe\xff"), "UTF-32"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct lines lines;
        struct fault fault;
        assert_false(lines_open(&lines, cases[i].text, &fault));
        assert_non_null(strstr(fault.cause, cases[i].name));
    }
}

TEST(words_come_off_one_at_a_time)
{
    struct span rest = span_of(" card\t1  2 ");
    expect_span(span_word(&rest), "card");
    expect_span(rest, "1  2");
    expect_span(span_word(&rest), "1");
    expect_span(span_word(&rest), "2");
    expect_span(span_word(&rest), "");
}

TEST(a_split_takes_the_first_separator_or_changes_nothing)
{
    struct span rest = span_of("a = b=c");
    struct span before;
    assert_true(span_split(&rest, "=", &before));
    expect_span(before, "a");
    assert_false(span_split(&rest, "-", &before));
    expect_span(rest, "b=c");
}

TEST(the_three_multiplication_signs_can_be_mixed)
{
    struct span rest = span_of("1X2 × 3x4");
    struct span before;
    for (char digit[] = "1"; digit[0] < '4'; digit[0]++) {
        assert_true(span_split_times(&rest, &before));
        expect_span(before, digit);
    }
    assert_false(span_split_times(&rest, &before));
    expect_span(rest, "4");
}

TEST(words_match_whole_and_in_any_case)
{
    const char *const words[] = {"undo", "redo"};
    assert_int_equal(span_find(span_of("ReDo"), words, 2), 1);
    assert_int_equal(span_find(span_of("red"), words, 2), -1);
    assert_int_equal(span_find(span_of("redone"), words, 2), -1);
    assert_int_equal(span_find(BYTES("redo\0"), words, 2), -1);
}

TEST(numbers_are_digits_alone_and_never_wrap)
{
    uint64_t wide = 0;
    assert_true(span_u64(span_of("18446744073709551615"), &wide));
    const char *const bad[] = {"", "-1", "+1", "1.0", "0x1", "1 ", "18446744073709551616"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(span_u64(span_of(bad[i]), &wide));
    assert_true(wide == UINT64_MAX);

    int narrow = 0;
    assert_true(span_int(span_of("007"), 7, 7, &narrow));
    assert_false(span_int(span_of("1"), 2, 9, &narrow));
    assert_false(span_int(span_of("10"), 2, 9, &narrow));
    assert_false(span_int(span_of("4294967299"), 2, 9, &narrow));
    assert_int_equal(narrow, 7);
}

TEST(a_quote_is_short_and_printable)
{
    assert_string_equal(span_quote(BYTES("a\033[m\0\x7f\x9b")).text, "a?[m???");
    assert_string_equal(span_quote(span_of("abcdefghijklmnopqrstuvwxyz0123456789")).text,
                        "abcdefghijklmnopqrstuvwxyz01...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_numbered_whatever_ends_them),
        cmocka_unit_test(wide_encodings_are_named),
        cmocka_unit_test(words_come_off_one_at_a_time),
        cmocka_unit_test(a_split_takes_the_first_separator_or_changes_nothing),
        cmocka_unit_test(the_three_multiplication_signs_can_be_mixed),
        cmocka_unit_test(words_match_whole_and_in_any_case),
        cmocka_unit_test(numbers_are_digits_alone_and_never_wrap),
        cmocka_unit_test(a_quote_is_short_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
