/* cmocka, with the headers that it needs included first. */
#ifndef TESTS_UNIT_TEST_H
#define TESTS_UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka hands each test a state, which these tests do without. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#endif
