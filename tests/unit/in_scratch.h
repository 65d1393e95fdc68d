/* Unit tests that each begin with an empty `folder`. List them with IN_SCRATCH(). */
#ifndef TESTS_UNIT_IN_SCRATCH_H
#define TESTS_UNIT_IN_SCRATCH_H

#include "tools/scratch.h"
#include "unit/test.h"

static struct path folder;

static inline int make_folder(__attribute__((unused)) void **state)
{
    folder = scratch_make();
    return 0;
}

static inline int remove_folder(__attribute__((unused)) void **state)
{
    scratch_remove(folder.text);
    return 0;
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

#endif
