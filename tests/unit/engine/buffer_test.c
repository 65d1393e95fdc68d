#include "engine/buffer.h"

#include "unit/test.h"

#include <string.h>

TEST(text_of_any_length_is_added_whole)
{
    for (int width = 1; width < 300; width++) {
        struct buffer buffer = {0};
        buffer_add(&buffer, span_of("<"));
        buffer_print(&buffer, "%*c", width, '>');
        assert_int_equal(buffer.length, width + 1);
        assert_int_equal(strlen(buffer.text), width + 1);
        assert_int_equal(buffer.text[width], '>');
        buffer_free(&buffer);
        assert_string_equal(buffer_span(&buffer).start, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_of_any_length_is_added_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
