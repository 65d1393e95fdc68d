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

TEST(the_line_has_no_alias_of_the_loopback_and_no_interface_that_is_down)
{
    enum { WORKING = INTERFACE_UP | INTERFACE_RUNNING, COUNT = 6 };
    static const struct {
        const char *address;
        unsigned flags;
    } machine[COUNT] = {{"127.0.0.1", WORKING | INTERFACE_LOOPBACK},
                        {"10.255.255.254", WORKING | INTERFACE_LOOPBACK},
                        {"172.17.0.1", INTERFACE_UP},
                        {"10.0.0.5", 0},
                        {"169.254.3.4", WORKING},
                        {"192.168.1.20", WORKING}};
    struct sockaddr_in addresses[COUNT];
    struct ifaddrs interfaces[COUNT];
    for (int i = 0; i < COUNT; i++) {
        addresses[i] = (struct sockaddr_in){.sin_family = AF_INET};
        assert_int_equal(inet_pton(AF_INET, machine[i].address, &addresses[i].sin_addr), 1);
        interfaces[i] = (struct ifaddrs){.ifa_next = i + 1 < COUNT ? &interfaces[i + 1] : NULL,
                                         .ifa_flags = machine[i].flags,
                                         .ifa_addr = (struct sockaddr *)&addresses[i]};
    }
    assert_string_equal(address_among(interfaces, AF_INET).text, "192.168.1.20");
    assert_string_equal(address_among(interfaces, AF_INET6).text, "::1");
    interfaces[COUNT - 1].ifa_addr = NULL;
    assert_string_equal(address_among(interfaces, AF_INET).text, "127.0.0.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_has_the_address_that_was_asked_for),
        cmocka_unit_test(every_address_becomes_one_in_figures_that_can_be_dialled),
        cmocka_unit_test(the_line_has_no_alias_of_the_loopback_and_no_interface_that_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
