#include "term/signals.h"

#include "engine/basics.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static int pipe_ends[2] = {-1, -1};
static void (*rescue_terminal)(void);
static volatile sig_atomic_t ending_signal, continued;

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void note(int number)
{
    const int reason = errno;
    const char byte = (char)number;
    /* A full pipe has signals enough in it. */
    const ssize_t written = write(pipe_ends[1], &byte, 1);
    (void)written;
    errno = reason;
}

static void note_ending(int number)
{
    note(number);
    signals_force_end_after(SIGNALS_GRACE_MS);
    ending_signal = number;
}

/* A stopped job is not told when its window changes. */
static void note_continuing(__attribute__((unused)) int number)
{
    continued = true;
    note(SIGWINCH);
}

static void crash(int number)
{
    rescue_terminal();
    signals_die_of(number == SIGALRM && ending_signal ? (int)ending_signal : number);
}

void signals_catch(void (*rescue)(void), bool may_suspend)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1};
    static const int crashes[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                  SIGSYS,  SIGQUIT, SIGXCPU, SIGUSR2, SIGALRM};
    static char spare_stack[1 << 16]; /* A crash may have used up the real stack. */
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    rescue_terminal = rescue;
    if (pipe(pipe_ends) == 0)
        for (int end = 0; end < 2; end++)
            fcntl(pipe_ends[end], F_SETFL, O_NONBLOCK);

    for (int i = 0; i < COUNT_OF(endings); i++)
        set_handler(endings[i], note_ending);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        set_handler(crashes[i], crash);
    set_handler(SIGWINCH, note);
    set_handler(SIGCONT, note_continuing);
    set_handler(SIGTSTP, may_suspend ? note : SIG_IGN);
}

int signals_descriptor(void)
{
    return pipe_ends[0];
}

int signals_take(void)
{
    char byte;
    return read(pipe_ends[0], &byte, 1) == 1 ? byte : 0;
}

bool signals_take_continued(void)
{
    if (!continued)
        return false;
    continued = false;
    return true;
}

void signals_force_end_after(int64_t delay_ms)
{
    const struct timeval delay = {(time_t)(delay_ms / 1000), (suseconds_t)(delay_ms % 1000 * 1000)};
    if (!ending_signal)
        setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void signals_suspend(void)
{
    set_handler(SIGTSTP, SIG_DFL);
    do
        kill(0, SIGTSTP);
    while (!ending_signal && is_in_background());
    set_handler(SIGTSTP, note);
}

void signals_die_of(int number)
{
    set_handler(number, SIG_DFL);
    raise(number);
}
