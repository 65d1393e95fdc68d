#include "text/nickname.h"
#include "text/text.h"
#include "unit/test.h"

#include <string.h>
#include <unistr.h>

static void expect_made(const char *typed, const char *expected)
{
    struct nickname nickname;
    const char *objection = nickname_make(span_of(typed), &nickname);
    if (objection)
        fail_msg("%s: %s", typed, objection);
    assert_string_equal(nickname.text, expected);
}

static void expect_refused(const char *typed, const char *reason)
{
    struct nickname nickname = {"untouched"};
    const char *objection = nickname_make(span_of(typed), &nickname);
    if (!objection || !strstr(objection, reason))
        fail_msg("%s: %s", typed, objection ? objection : "accepted");
    assert_string_equal(nickname.text, "untouched");
}

static void expect_each_refused(const uint32_t characters[], int count, const char *reason)
{
    for (int i = 0; i < count; i++) {
        char typed[8] = "a";
        const int length = u8_uctomb((uint8_t *)typed + 1, characters[i], 4);
        typed[1 + length] = 'b';
        expect_refused(typed, reason);
    }
}

static bool same(const char *a, const char *b)
{
    return nickname_same(span_of(a), span_of(b));
}

TEST(any_script_will_do)
{
    static const char *const names[] = {"Ann-Marie O'Hara",
                                        "Zoë",
                                        "Nguyễn",
                                        "Σοφία",
                                        "Наташа",
                                        "小羊",
                                        "ジョン・スミス",
                                        "김민준",
                                        "سارة",
                                        "דניאל",
                                        "प्रिया",
                                        "தமிழ்",
                                        "น้ำผึ้ง",
                                        "བཀྲ་ཤིས",
                                        "ნინო",
                                        "Անի",
                                        "ሰላም",
                                        "42",
                                        "🐑baa"};
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_made(names[i], names[i]);
}

TEST(it_is_trimmed_and_composed)
{
    expect_made(" \tAnn Lee ", "Ann Lee");
    expect_made("Zoe\u0308", "Zo\u00eb");
    expect_made("\u212b", "\u00c5");
    expect_made("\u1100\u1175\u11b7", "김");
}

TEST(it_is_cut_between_graphemes)
{
    expect_made("abcdefghijklmnopqrs", "abcdefghijklmnop");
    expect_made("一二三四五六七八九", "一二三四五六七八");
    expect_made("a一二三四五六七八", "a一二三四五六七");
    expect_made("abcdefghijklmnoq\u0303r", "abcdefghijklmnoq\u0303");
    expect_made("abcdefghijklmnoकि", "abcdefghijklmno");
    expect_made("abcdefghijklmno pq", "abcdefghijklmno");
}

TEST(control_bidirectional_and_invisible_characters_are_refused)
{
    static const uint32_t characters[] = {
        '\t',   '\n',   0x1b,    0x7f,    0x9b,           /* controls */
        0x061c, 0x200e, 0x202e,  0x2066,                  /* bidirectional */
        0x00a0, 0x2028, 0x3000,  0x2800,  0x3164,         /* blanks */
        0x00ad, 0x200b, 0x200d,  0xfeff,  0xfe0f, 0x034f, /* invisible */
        0xe000, 0xffff, 0xe0041, 0x50000,                 /* private, tags and unassigned */
    };
    expect_each_refused(characters, COUNT_OF(characters), "invisible");
}

TEST(what_terminals_measure_differently_is_refused)
{
    static const uint32_t characters[] = {
        0x00b7, 0x2026,  0x2500,  0x2605,  /* ambiguous */
        0x2764, 0x1f3fd, 0x1f1e8, 0x1f92a, /* text heart, skin tone, half a flag, a late face */
        0x1161, 0xff9e,                    /* parts of letters */
    };
    expect_each_refused(characters, COUNT_OF(characters), "disagree");
}

TEST(a_mark_needs_a_letter_and_cannot_pile_up)
{
    expect_refused("\u0301a", "disagree");
    expect_refused("\u093e", "disagree");
    expect_refused("a \u0301", "disagree");
    expect_refused("q\u0301\u0302\u0303", "disagree");
}

TEST(what_a_list_could_not_hold_is_refused)
{
    expect_refused("", "at least one");
    expect_refused("  ", "at least one");
    expect_refused("a#b", "#");
    expect_refused("caf\xe9", "UTF-8");
    expect_refused("\xed\xa0\x80", "UTF-8");

    struct phrase heavy = {""};
    for (int column = 0; column < NICKNAME_COLUMNS; column++)
        heavy = phrase("%s\U00011013\U00011038\U00011039", heavy.text);
    expect_refused(heavy.text, "too long");
}

TEST(names_are_compared_without_case_or_form)
{
    assert_true(same("Ann", "aNN"));
    assert_true(same("Straße", "STRASSE"));
    assert_true(same("ΟΔΥΣΣΕΥΣ", "οδυσσευς"));
    assert_true(same("Наташа", "НАТАША"));
    assert_true(same("Zo\u00cb", "zoe\u0308"));
    assert_true(same("Ａｎｎ", "ann"));
    assert_false(same("Zoë", "Zoe"));
    assert_false(same("Ann", "Anna"));
    assert_false(same("小羊", "小牛"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_script_will_do),
        cmocka_unit_test(it_is_trimmed_and_composed),
        cmocka_unit_test(it_is_cut_between_graphemes),
        cmocka_unit_test(control_bidirectional_and_invisible_characters_are_refused),
        cmocka_unit_test(what_terminals_measure_differently_is_refused),
        cmocka_unit_test(a_mark_needs_a_letter_and_cannot_pile_up),
        cmocka_unit_test(what_a_list_could_not_hold_is_refused),
        cmocka_unit_test(names_are_compared_without_case_or_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
