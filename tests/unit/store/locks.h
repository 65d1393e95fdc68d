/* Another process that sits on the lock of a file in the test's folder. */
#ifndef TESTS_UNIT_STORE_LOCKS_H
#define TESTS_UNIT_STORE_LOCKS_H

#include "unit/store/files.h"

#include <sys/wait.h>

struct holder {
    pid_t process;
    int leash; /* it lets go when this is closed */
};

static inline struct holder hold_lock(const char *name)
{
    int ready[2] = {-1, -1};
    int leash[2] = {-1, -1};
    char byte = 0;
    assert_true(pipe(ready) == 0 && pipe(leash) == 0);
    const pid_t process = fork();
    if (process == 0) {
        const struct path file = in_folder(name);
        close(leash[1]);
        _exit(disk_lock(file.text) < 0 || write(ready[1], &byte, 1) != 1 ||
              read(leash[0], &byte, 1));
    }
    close(ready[1]);
    close(leash[0]);
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    return (struct holder){process, leash[1]};
}

static inline void release(struct holder holder)
{
    close(holder.leash);
    waitpid(holder.process, NULL, 0);
}

#endif
