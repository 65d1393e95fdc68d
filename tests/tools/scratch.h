/* A folder of a test's own, and files in it. Whatever fails here ends the program. */
#ifndef TESTS_TOOLS_SCRATCH_H
#define TESTS_TOOLS_SCRATCH_H

#include "store/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static inline void scratch_require(bool succeeded, const char *path)
{
    if (!succeeded) {
        perror(path);
        exit(2);
    }
}

static inline struct path scratch_make(void)
{
    const char *chosen = getenv("TMPDIR");
    const struct path parent = path_of(chosen && chosen[0] ? chosen : "/tmp");
    struct path folder = path_add(parent.text, "/peekabaa-XXXXXX");
    scratch_require(mkdtemp(folder.text), folder.text);
    return folder;
}

static inline void scratch_remove(const char *folder)
{
    if (fork() == 0) {
        execlp("rm", "rm", "-rf", folder, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    scratch_require(wait(&status) > 0 && status == 0, folder);
}

/* `name` may have folders in it, which are made too. */
static inline void scratch_write(const char *folder, const char *name, const char *text)
{
    const struct path file = path_add(folder, "/%s", name);
    scratch_require(disk_replace(file.text, span_of(text), DISK_QUICK), file.text);
}

static inline bool scratch_has(const char *folder, const char *name)
{
    return access(path_add(folder, "/%s", name).text, F_OK) == 0;
}

/* The text lasts until the next call. */
static inline const char *scratch_read(const char *folder, const char *name)
{
    static struct buffer text;
    const struct path file = path_add(folder, "/%s", name);
    buffer_free(&text);
    scratch_require(disk_read(file.text, 1 << 24, &text), file.text);
    return text.length > 0 ? text.text : "";
}

#endif
