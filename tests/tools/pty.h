/* A program on a pseudo-terminal, seen from where the terminal or sshd would stand. */
#ifndef TESTS_TOOLS_PTY_H
#define TESTS_TOOLS_PTY_H

#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct pty {
    int master;
    pid_t child;
};

/* A test or benchmark has nothing to report without its terminal. */
static inline void pty_require(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        exit(2);
    }
}

static inline void pty_resize(const struct pty *pty, int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    pty_require(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "TIOCSWINSZ");
}

/* With nothing running on it yet. */
static inline struct pty pty_open(int columns, int rows)
{
    const struct pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    pty_require(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0, "pty");
    /* A child that held this end open would keep the link from ever dropping. */
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    pty_resize(&pty, columns, rows);
    return pty;
}

/* In a session of its own, with the caller's environment. `command` ends with NULL. */
static inline void pty_start(struct pty *pty, char *const command[])
{
    const int slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty->child = fork();
    pty_require(slave >= 0 && pty->child >= 0, "fork");
    if (pty->child == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(slave, stream);
        execvp(command[0], command);
        perror(command[0]);
        _exit(127);
    }
    close(slave);
}

static inline void pty_send(const struct pty *pty, const char *text)
{
    pty_require(write(pty->master, text, strlen(text)) == (ssize_t)strlen(text), "write");
}

/* Returns how many bytes came: 0 if none did in time, and -1 once the program has gone. */
static inline int pty_read(const struct pty *pty, char *bytes, size_t room, int wait_ms)
{
    struct pollfd output = {.fd = pty->master, .events = POLLIN};
    if (poll(&output, 1, wait_ms) <= 0)
        return 0;
    const ssize_t count = read(pty->master, bytes, room);
    return count > 0 ? (int)count : -1;
}

/* Discards output until there has been none for `quiet_ms`, and returns how much it was. */
static inline long pty_drain(const struct pty *pty, int quiet_ms)
{
    char bytes[4096];
    long total = 0;
    for (int count; (count = pty_read(pty, bytes, sizeof bytes, quiet_ms)) > 0;)
        total += count;
    return total;
}

/* Drops the link and waits for the program to end. Returns its status, as waitpid() gives it. */
static inline int pty_hang_up(const struct pty *pty)
{
    int status = 0;
    close(pty->master);
    waitpid(pty->child, &status, 0);
    return status;
}

#endif
