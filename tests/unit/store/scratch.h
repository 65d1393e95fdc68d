/* An empty folder for each test, which is also its home, and the files in it. */
#ifndef TESTS_UNIT_STORE_SCRATCH_H
#define TESTS_UNIT_STORE_SCRATCH_H

#include "store/disk.h"
#include "unit/test.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static struct path scratch;

static inline int make_scratch(__attribute__((unused)) void **state)
{
    const char *folder = getenv("TMPDIR");
    const struct path base = path_of(folder && folder[0] ? folder : "/tmp");
    scratch = path_add(&base, "/peekabaa-XXXXXX");
    return !mkdtemp(scratch.text) || setenv("HOME", scratch.text, 1) ||
           setenv("XDG_STATE_HOME", scratch.text, 1) || setenv("XDG_CONFIG_HOME", scratch.text, 1);
}

static inline int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                               __attribute__((unused)) int type,
                               __attribute__((unused)) struct FTW *place)
{
    return remove(path);
}

static inline int remove_scratch(__attribute__((unused)) void **state)
{
    return nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, make_scratch, remove_scratch)

static inline struct path in_scratch(const char *name)
{
    return path_add(&scratch, "/%s", name);
}

static inline void put_file(const char *name, const char *text)
{
    const struct path file = in_scratch(name);
    assert_true(disk_replace(&file, span_of(text), DISK_QUICK));
}

static inline void expect_file(const char *name, const char *text)
{
    const struct path file = in_scratch(name);
    struct buffer found = {0};
    assert_true(disk_read(&file, 1 << 20, &found));
    assert_string_equal(buffer_span(&found).start, text);
    buffer_free(&found);
}

static inline int count_files(const char *pattern)
{
    glob_t found = {0};
    glob(in_scratch(pattern).text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

#endif
