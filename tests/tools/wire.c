/*
 * wire COMMAND...: stands at the far end of a command's terminal, for what tmux is too well
 * behaved to do. It answers nothing by itself, and reads only when told to. The bytes that it
 * reads go to standard output, and its status is the command's, as a shell would give it.
 *
 * It follows a script on standard input, a step a line, in which \e stands for Esc and \f for
 * Ctrl-L:
 *     size COLUMNS ROWS   resizes the terminal, which is 80x24 at first
 *     start               starts the command
 *     see TEXT            reads until TEXT comes, after whatever was last seen
 *     send TEXT           in one write, and waits until the command has read it
 *     hold COUNT MS TEXT  sends TEXT so often at that interval, whether or not it is being read
 *     kill NUMBER         sends that signal
 *     hang-up             drops the link
 *     stall               never reads again
 * Then it reads on, unless stalled, until the command ends.
 */
#include "tools/pty.h"

#include "engine/basics.h"
#include "store/clock.h"

#include <signal.h>

/* The limit only keeps a failure from hanging. The status is that of timeout(1). */
enum { GIVE_UP_SECONDS = 30, GAVE_UP = 124 };

struct wire {
    struct pty pty;
    char **command;
    bool listening;
    char heard[1 << 20];
    size_t heard_count, seen_count;
};

/* False once the command has gone. */
static bool listen_for(struct wire *wire, int wait_ms)
{
    char *fresh = wire->heard + wire->heard_count;
    const int count =
        pty_read(&wire->pty, fresh, sizeof wire->heard - wire->heard_count - 1, wait_ms);
    if (count > 0) {
        fwrite(fresh, 1, (size_t)count, stdout);
        fflush(stdout);
        wire->heard_count += (size_t)count;
    }
    return count >= 0;
}

static void listen_until(struct wire *wire, int64_t moment_ms)
{
    while (now_ms() < moment_ms)
        listen_for(wire, ms_until(moment_ms));
}

static void step_size(struct wire *wire, const char *numbers)
{
    char *rows;
    const long columns = strtol(numbers, &rows, 10);
    pty_resize(&wire->pty, (int)columns, (int)strtol(rows, NULL, 10));
}

static void step_start(struct wire *wire, __attribute__((unused)) const char *nothing)
{
    pty_start(&wire->pty, wire->command);
}

/* Padding for slow terminals is made of NULs, which would end a search for a string. */
static void step_see(struct wire *wire, const char *text)
{
    const size_t length = strlen(text);
    for (;; wire->seen_count++) {
        while (wire->seen_count + length > wire->heard_count)
            pty_require(listen_for(wire, -1), text);
        if (memcmp(wire->heard + wire->seen_count, text, length) == 0)
            break;
    }
    wire->seen_count += length;
}

static void step_send(struct wire *wire, const char *text)
{
    struct pollfd unread = {open(ptsname(wire->pty.master), O_RDONLY | O_NOCTTY), POLLIN, 0};
    pty_send(&wire->pty, text);
    while (poll(&unread, 1, 0) > 0 && unread.revents == POLLIN)
        listen_for(wire, 1);
    close(unread.fd);
}

static void step_hold(struct wire *wire, const char *argument)
{
    char *rest;
    const long count = strtol(argument, &rest, 10);
    const long interval_ms = strtol(rest, &rest, 10);
    for (long i = 0; i < count; i++) {
        pty_send(&wire->pty, rest + 1);
        listen_until(wire, now_ms() + interval_ms);
    }
}

static void step_kill(struct wire *wire, const char *number)
{
    pty_require(wire->pty.child > 0 && kill(wire->pty.child, (int)strtol(number, NULL, 10)) == 0,
                "kill");
}

static void step_stall(struct wire *wire, __attribute__((unused)) const char *nothing)
{
    wire->listening = false;
}

static void step_hang_up(struct wire *wire, const char *nothing)
{
    step_stall(wire, nothing);
    close(wire->pty.master);
}

static void give_up(__attribute__((unused)) int number)
{
    _exit(GAVE_UP);
}

static void expand(char *text, const char *pair, char byte)
{
    for (char *found = strstr(text, pair); found; found = strstr(found, pair)) {
        memmove(found, found + 1, strlen(found));
        *found = byte;
    }
}

static void follow(struct wire *wire, char *line)
{
    static const struct {
        const char *name;
        void (*take)(struct wire *wire, const char *argument);
    } steps[] = {{"size ", step_size},  {"start", step_start}, {"see ", step_see},
                 {"send ", step_send},  {"kill ", step_kill},  {"hang-up", step_hang_up},
                 {"stall", step_stall}, {"hold ", step_hold}};
    line[strcspn(line, "\n")] = '\0';
    fprintf(stderr, "wire: %s\n", line);
    expand(line, "\\e", '\033');
    expand(line, "\\f", '\f');
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (strncmp(line, steps[i].name, strlen(steps[i].name)) == 0) {
            steps[i].take(wire, line + strlen(steps[i].name));
            return;
        }
    }
    pty_require(false, "no such step");
}

int main(int argc, char *argv[])
{
    static struct wire wire = {.listening = true};
    pty_require(argc > 1, "no command");
    wire.command = argv + 1;
    wire.pty = pty_open(80, 24);
    signal(SIGALRM, give_up);
    alarm(GIVE_UP_SECONDS);

    for (char line[1024]; fgets(line, sizeof line, stdin);)
        follow(&wire, line);
    while (wire.listening)
        wire.listening = listen_for(&wire, -1);
    int status;
    pty_require(waitpid(wire.pty.child, &status, 0) > 0, "waitpid");
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
