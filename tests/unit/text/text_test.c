#include "text/text.h"
#include "unit/test.h"

static void assert_span(struct span span, const char *expected)
{
    assert_string_equal(phrase("%.*s", (int)span.length, span.start).text, expected);
}

TEST(widths_are_in_columns)
{
    assert_int_equal(text_width("a羊🐑e\xcc\x81"), 6);
    assert_string_equal(text_pad("羊", 4).text, "羊  ");
    assert_string_equal(text_pad("羊", -3).text, " 羊");
}

TEST(a_cut_keeps_graphemes_whole)
{
    assert_span(text_cut(span_of("a羊b"), 2), "a");
    assert_span(text_cut(span_of("e\xcc\x81x"), 1), "e\xcc\x81");
    assert_span(text_cut(span_of("abc"), 0), "");
}

TEST(english_wraps_between_words_and_never_inside_an_option)
{
    struct span text = span_of("Use fewer, or --classic.");
    assert_span(text_wrap(&text, 10), "Use fewer,");
    assert_span(text_wrap(&text, 10), "or");
    assert_span(text_wrap(&text, 10), "--classic.");
    assert_int_equal(text.length, 0);
}

TEST(chinese_wraps_anywhere_but_before_a_stop)
{
    struct span text = span_of("卡槽满了。再来");
    assert_span(text_wrap(&text, 8), "卡槽满");
    assert_span(text_wrap(&text, 8), "了。再来");
}

TEST(wrapping_ends_however_narrow_the_room)
{
    assert_int_equal(text_wrapped_rows("羊羊 abcd", 0), 4);
    assert_int_equal(text_wrapped_rows("", 5), 0);
}

TEST(a_phrase_holds_no_control_codes)
{
    const char right_to_left_override[] = {'\xe2', '\x80', '\xae', '\0'};
    assert_string_equal(
        phrase("%s%s", "\033]0;x\a\n\x7f\xc2\x9b\xff羊", right_to_left_override).text,
        "?]0;x?????羊?");
}

TEST(an_overlong_phrase_is_cut_and_stays_valid)
{
    const struct phrase cut = phrase("%*s羊", (int)sizeof cut.text - 2, "");
    assert_int_equal(cut.text[sizeof cut.text - 2], '?');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_are_in_columns),
        cmocka_unit_test(a_cut_keeps_graphemes_whole),
        cmocka_unit_test(english_wraps_between_words_and_never_inside_an_option),
        cmocka_unit_test(chinese_wraps_anywhere_but_before_a_stop),
        cmocka_unit_test(wrapping_ends_however_narrow_the_room),
        cmocka_unit_test(a_phrase_holds_no_control_codes),
        cmocka_unit_test(an_overlong_phrase_is_cut_and_stays_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
