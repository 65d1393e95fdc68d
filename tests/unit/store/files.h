/* Files in a test's folder, by their names within it. */
#ifndef TESTS_UNIT_STORE_FILES_H
#define TESTS_UNIT_STORE_FILES_H

#include "unit/in_scratch.h"

#include <glob.h>

static inline struct path in_folder(const char *name)
{
    return path_add(folder.text, "/%s", name);
}

static inline void put_file(const char *name, const char *text)
{
    scratch_write(folder.text, name, text);
}

static inline void expect_file(const char *name, const char *text)
{
    assert_string_equal(scratch_read(folder.text, name), text);
}

static inline int count_files(const char *pattern)
{
    glob_t found = {0};
    glob(in_folder(pattern).text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

#endif
