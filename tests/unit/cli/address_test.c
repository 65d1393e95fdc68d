#include "cli/hosting/address.h"
#include "unit/test.h"

#include <arpa/inet.h>

TEST(the_line_has_the_address_that_was_asked_for)
{
    assert_string_equal(address_for_friends("10.8.0.1").text, "10.8.0.1");
}

/* It only reads the machine's list of addresses, and listens on none. */
TEST(every_address_becomes_one_in_figures_that_can_be_dialled)
{
    struct in_addr four;
    struct in6_addr six;
    assert_int_equal(inet_pton(AF_INET, address_for_friends(NULL).text, &four), 1);
    assert_int_not_equal(four.s_addr, 0);
    assert_string_equal(address_for_friends("0.0.0.0").text, address_for_friends(NULL).text);
    assert_int_equal(inet_pton(AF_INET6, address_for_friends("::").text, &six), 1);
    assert_string_not_equal(address_for_friends("::").text, "::");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_has_the_address_that_was_asked_for),
        cmocka_unit_test(every_address_becomes_one_in_figures_that_can_be_dialled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
