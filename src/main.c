#include "cli/tasks.h"
#include "term/terminal.h"
#include "text/locale.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* A save file would otherwise get a closed stream's descriptor, and receive its output. */
static void plug_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

static void end_without_memory(void)
{
    terminal_rescue();
    complain("out of memory");
    _exit(STATUS_NO_MEMORY);
}

static enum status run(const struct options *options, const char *program_name)
{
    switch (options->task) {
    case TASK_HELP:
        options_print_help();
        return STATUS_FINE;
    case TASK_VERSION:
        puts("peekabaa " VERSION);
        return STATUS_FINE;
    case TASK_DEAL:
        return run_deal(options);
    case TASK_SOLVE:
        return run_solve(options);
    case TASK_CODE:
        return run_code(options);
    case TASK_SERVE:
        return run_serve(options, program_name);
    case TASK_INVITE:
        return run_invite(options);
    case TASK_GUESTS:
        return run_guests(options);
    case TASK_REMOVE:
        return run_remove(options);
    case TASK_HOST:
        locale_distrust();
        return run_host(options);
    default:
        return run_visit(options);
    }
}

int main(int argc, char *argv[])
{
    /* A write past the limit on file size should fail as on a full disk, and not kill the game. */
    signal(SIGXFSZ, SIG_IGN);
    plug_closed_streams();
    on_out_of_memory(end_without_memory);
    struct options options;
    struct fault fault;
    if (!options_parse(&options, argc - 1, argv + 1, &fault))
        return (int)complain(fault.cause);
    const enum status status = run(&options, argv[0]);
    if (fflush(stdout) != 0 || ferror(stdout))
        return (int)complain("the output could not be written");
    return (int)status;
}
