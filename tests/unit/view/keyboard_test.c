#include "view/keyboard.h"

#include "unit/test.h"
#include "view/event.h"

static void check(const uint32_t *typed, const char *keys)
{
    char meant[64] = "";
    for (int i = 0; typed[i] != 0; i++) {
        assert_in_range(keyboard_meaning(typed[i]), 1, 0x7f);
        meant[i] = (char)keyboard_meaning(typed[i]);
    }
    assert_string_equal(meant, keys);
}

TEST(capitals_are_small_letters_but_for_u)
{
    check(U"FQLuU", "fqluU");
    check(U"АЙДгГ", "fqluU");
    check(U"ΦΣθΘ", "fsuU");
}

TEST(an_input_methods_forms_are_their_keys)
{
    check(U"ｆＦｕＵ？\u3000１＋－［］", "ffuU? 1+-[]");
    check(U"【】「」｢｣ーう", "[][][]-u");
    check(U"٣۷๕", "375");
}

/* The ends of the three rows show any slip in between. */
TEST(other_alphabets_go_by_the_place_of_the_key)
{
    check(U"йзхъфдяь", "qp[]alzm");
    check(U"ії", "s]");
    check(U"ςπαλζμ", "wpalzm");
    check(U"ქპალზმ", "qpalzm");
    check(U"קפשךזצ", "epalzm");
    check(U"ضحجشمئة", "qp[alzm");
    check(U"چیظپ؟", "]dzm?");
    check(U"ौजडोतस", "qp[alm");
    check(U"ๆยบลฟสผท", "qp[]alzm");
    check(U"ㅂㅔㅁㅣㅋㅡㄲ", "qpalzmr");
    check(U"ㄆㄣㄇㄠㄈㄩ", "qpalzm");
}

TEST(a_letter_that_layouts_disagree_on_is_left_alone)
{
    const uint32_t dal = 0x62f; /* ] in Arabic, and n in Persian */
    assert_int_equal(keyboard_meaning(dal), dal);
}

TEST(everything_else_is_itself)
{
    for (uint32_t key = 0; key <= PRESS_SHIFT_DOWN; key++) {
        const uint32_t meant = keyboard_meaning(key);
        if ((key < 0x80 && (key < 'A' || key > 'Z')) || key >= PRESS_LEFT || meant >= 0x80)
            assert_int_equal(meant, key);
        assert_int_equal(keyboard_meaning(meant), meant);
        assert_true(meant != 0 || key == 0);
    }
    assert_int_equal(keyboard_meaning(U'É'), U'É');
    assert_int_equal(keyboard_meaning(U'羊'), U'羊');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_are_small_letters_but_for_u),
        cmocka_unit_test(an_input_methods_forms_are_their_keys),
        cmocka_unit_test(other_alphabets_go_by_the_place_of_the_key),
        cmocka_unit_test(a_letter_that_layouts_disagree_on_is_left_alone),
        cmocka_unit_test(everything_else_is_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
