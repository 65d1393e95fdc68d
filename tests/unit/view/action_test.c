#include "store/disk.h"
#include "text/text.h"
#include "unit/test.h"
#include "view/action.h"
#include "view/event.h"

#include <string.h>

TEST(each_key_gives_its_own_action)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < COUNT_OF(action_infos[action].keys); i++)
            if (action_infos[action].keys[i] != 0)
                assert_int_equal(command_for_key(action_infos[action].keys[i]).action, action);
    assert_int_equal(command_for_key(0).action, ACTION_NONE);
    assert_int_equal(command_for_key(';').action, ACTION_NONE);
}

static uint32_t key_named(struct span name)
{
    static const struct {
        const char *name;
        uint32_t key;
    } names[] = {{"Space", ' '},
                 {"Enter", PRESS_ENTER},
                 {"Tab", PRESS_TAB},
                 {"Esc", PRESS_ESCAPE},
                 {"Ctrl-L", PRESS_CONTROL_L},
                 {"Left", PRESS_LEFT},
                 {"Right", PRESS_RIGHT},
                 {"Up", PRESS_UP},
                 {"Down", PRESS_DOWN},
                 {"Shift-Tab", PRESS_BACK_TAB},
                 {"Home", PRESS_HOME},
                 {"End", PRESS_END},
                 {"Shift-Left", PRESS_SHIFT_LEFT},
                 {"Shift-Right", PRESS_SHIFT_RIGHT},
                 {"Shift-Up", PRESS_SHIFT_UP},
                 {"Shift-Down", PRESS_SHIFT_DOWN},
                 {"PageUp", PRESS_PAGE_UP},
                 {"PageDown", PRESS_PAGE_DOWN}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (span_is(name, names[i].name))
            return names[i].key;
    span_split(&name, "\\&", &(struct span){0});
    assert_int_equal(name.length, 1);
    return (uint32_t)name.start[0];
}

/* The page lists keys as ".It Ic KEY , KEY", and uses Ic in a list's head for nothing else. */
static int read_listed_keys(uint32_t *keys, int most)
{
    const struct path page = path_of("man/peekabaa.6");
    struct buffer text = {0};
    struct lines lines;
    struct fault fault;
    int count = 0;
    assert_true(disk_read(page.text, 1 << 20, &text));
    assert_true(lines_open(&lines, buffer_span(&text), &fault));
    while (lines_next(&lines)) {
        if (!span_is(span_word(&lines.rest), ".It") || !span_is(span_word(&lines.rest), "Ic"))
            continue;
        for (; lines.rest.length > 0 && count < most; span_word(&lines.rest))
            keys[count++] = key_named(span_word(&lines.rest));
    }
    buffer_free(&text);
    return count;
}

TEST(the_manual_lists_every_key_and_no_other)
{
    uint32_t listed[200];
    const int count = read_listed_keys(listed, COUNT_OF(listed));
    for (int i = 0; i < count; i++)
        assert_int_not_equal(command_for_key(listed[i]).action, ACTION_NONE);
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < COUNT_OF(action_infos[action].keys); i++) {
            const uint32_t key = action_infos[action].keys[i];
            int index = 0;
            while (index < count && listed[index] != key)
                index++;
            if (key != 0 && index == count)
                fail_msg("the manual lacks a key for '%s'", action_infos[action].label);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_gives_its_own_action),
        cmocka_unit_test(the_manual_lists_every_key_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
