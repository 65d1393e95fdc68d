#include "cli/hosting/entry_code.h"
#include "unit/test.h"

#include <string.h>
#include <unistd.h>

#define CODE "babab-dodod-fifif-gugug"

/* The input stays open, like that of a guest who has stopped typing. */
static bool read_typed(const char *typed, struct entry_code *code)
{
    enum { PATIENCE_MS = 500 };
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], typed, strlen(typed)), strlen(typed));
    const bool is_read = entry_code_read(ends[0], PATIENCE_MS, code);
    close(ends[0]);
    close(ends[1]);
    return is_read;
}

TEST(a_code_is_read_as_a_phone_or_a_paste_gives_it)
{
    static const char *const lines[] = {CODE "\n", "\r\n Babab dodod FIFIF gugug.\r\n",
                                        "bababdododfififgugug\n",
                                        "ssh -t -p 2222 ann@127.0.0.1 " CODE "\n"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        struct entry_code code;
        assert_true(read_typed(lines[i], &code));
        assert_string_equal(code.text, CODE);
    }
}

TEST(the_wait_for_a_line_ends)
{
    struct entry_code code;
    assert_false(read_typed("\nbabab", &code));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_is_read_as_a_phone_or_a_paste_gives_it),
        cmocka_unit_test(the_wait_for_a_line_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
