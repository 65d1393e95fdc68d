#include "cli/hosting/programs.h"
#include "engine/basics.h"
#include "text/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static struct path resolved_if_runnable(const char *file)
{
    char *resolved = access(file, X_OK) == 0 ? realpath(file, NULL) : NULL;
    const struct path found = path_of(resolved ? resolved : "");
    free(resolved);
    return found;
}

struct path program_find(const char *name)
{
    if (strchr(name, '/'))
        return resolved_if_runnable(name);

    struct buffer places = {0};
    const char *path = getenv("PATH");
    buffer_print(&places, "%s:/usr/sbin:/usr/local/sbin", path ? path : "");
    struct path found = {""};
    for (const char *place = strtok(places.text, ":"); place && !found.text[0];
         place = strtok(NULL, ":"))
        found = resolved_if_runnable(path_add(place, "/%s", name).text);
    buffer_free(&places);
    return found;
}

pid_t program_start(const char *const words[], int input, int output, int errors)
{
    const int streams[] = {input, output, errors};
    posix_spawn_file_actions_t actions;
    pid_t child;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < COUNT_OF(streams); stream++) {
        if (streams[stream] < 0)
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    const int failure =
        posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? child : -1;
}

/*
 * The watchdog waits for end of file on a pipe that only this process can write, and never closes.
 * The watchdog is a shell, so that it survives a host who kills every process called peekabaa.
 */
pid_t program_start_watchdog(pid_t child)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const struct phrase script = phrase("read -r line; kill %ld", (long)child);
    const pid_t watchdog =
        program_start((const char *[]){"/bin/sh", "-c", script.text, NULL}, ends[0], -1, -1);
    close(ends[0]);
    return watchdog;
}

bool program_run(const char *const words[], struct buffer *out)
{
    enum { MOST_BYTES = 1 << 24 };
    int ends[2];
    int status = 1;
    if (pipe(ends) != 0)
        return false;
    const pid_t child = program_start(words, -1, ends[1], -1);
    close(ends[1]);
    disk_read_from(ends[0], MOST_BYTES, out);
    close(ends[0]);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
