#include "engine/seek/rules/cast.h"
#include "engine/sheep/rules/pile.h"
#include "text/locale.h"
#include "unit/test.h"
#include "words/faces.h"

#include <string.h>
#include <uniwidth.h>

static const char *const catalogue[][2] = {
#include "zh_CN.inc"
};

TEST(no_translation_has_a_character_of_ambiguous_width)
{
    for (int i = 0; i < COUNT_OF(catalogue); i++) {
        for (struct span rest = span_of(catalogue[i][1]); rest.length > 0;) {
            const uint32_t character = text_next(&rest);
            if (character > 127 && uc_width(character, "UTF-8") != 2)
                fail_msg("U+%04X in '%s'", character, catalogue[i][1]);
        }
    }
}

TEST(translation_follows_the_language)
{
    language_use(LANGUAGE_CHINESE);
    assert_string_equal(tr("Hide and Seek"), "捉迷藏");
    assert_string_equal(tr("3BV"), "3BV");
    language_use(LANGUAGE_ENGLISH);
    assert_string_equal(tr("Hide and Seek"), "Hide and Seek");
}

TEST(the_locale_variables_choose_in_gettexts_order)
{
    static const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[5];
        enum language language;
        enum charset charset;
    } cases[] = {
        {{"", "", "", "", ""}, LANGUAGE_ENGLISH, CHARSET_UNSTATED},
        {{"", "", "", "", "zh_CN.UTF-8"}, LANGUAGE_CHINESE, CHARSET_UTF8},
        {{"", "", "UTF-8", "zh_CN", "C"}, LANGUAGE_CHINESE, CHARSET_UTF8},
        {{"", "en_GB.utf8", "", "zh_CN.UTF-8", ""}, LANGUAGE_ENGLISH, CHARSET_UTF8},
        {{"fr:zh_CN:en", "", "", "", "de_DE.UTF-8"}, LANGUAGE_CHINESE, CHARSET_UTF8},
        {{"en:zh", "", "", "", "zh_CN.UTF-8"}, LANGUAGE_ENGLISH, CHARSET_UTF8},
        {{"zh", "C", "", "", "zh_CN.UTF-8"}, LANGUAGE_ENGLISH, CHARSET_OTHER},
        {{"", "", "", "", "zh_CN.GBK"}, LANGUAGE_ENGLISH, CHARSET_OTHER},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int name = 0; name < COUNT_OF(names); name++)
            setenv(names[name], cases[i].values[name], 1);
        assert_int_equal(locale_language(), cases[i].language);
        assert_int_equal(client_charset(), cases[i].charset);
    }
}

TEST(a_guest_keeps_only_locales_with_utf8)
{
    setenv("LANGUAGE", "", 1);
    setenv("LC_MESSAGES", "", 1);
    setenv("LC_ALL", "C", 1);
    setenv("LC_CTYPE", "en_US.ISO-8859-1", 1);
    setenv("LANG", "zh_CN.UTF-8", 1);
    locale_distrust();
    assert_int_equal(client_charset(), CHARSET_UTF8);
    assert_int_equal(locale_language(), LANGUAGE_CHINESE);

    setenv("LANG", "zh_CN.GBK", 1);
    locale_distrust();
    assert_int_equal(client_charset(), CHARSET_UNSTATED);
    assert_int_equal(locale_language(), LANGUAGE_ENGLISH);
}

TEST(every_face_is_two_columns_wide_and_unlike_the_others)
{
    for (int look = 0; look < 4; look++) {
        const enum deck deck = (enum deck)(look / 2);
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            const struct phrase glyph = face_glyph(deck, kind, look % 2);
            assert_int_equal(text_width(glyph.text), 2);
            for (int other = 0; other < kind; other++) {
                assert_string_not_equal(glyph.text, face_glyph(deck, other, look % 2).text);
                assert_string_not_equal(face_name(deck, kind), face_name(deck, other));
            }
        }
    }
    static const struct seek_board board = {.grid = {1, 1}};
    const struct seek_cast cast = seek_cast(&board);
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        assert_int_equal(text_character_width(cast.order[i]->face), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_translation_has_a_character_of_ambiguous_width),
        cmocka_unit_test(translation_follows_the_language),
        cmocka_unit_test(the_locale_variables_choose_in_gettexts_order),
        cmocka_unit_test(a_guest_keeps_only_locales_with_utf8),
        cmocka_unit_test(every_face_is_two_columns_wide_and_unlike_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
