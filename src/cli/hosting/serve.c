/* The `serve` command runs the system's sshd with the arcade's own files, and so needs no root. */
#include "cli/hosting/address.h"
#include "cli/hosting/chat_line.h"
#include "cli/hosting/door.h"
#include "cli/hosting/friends.h"
#include "cli/hosting/lookout.h"
#include "cli/hosting/programs.h"
#include "cli/hosting/sshd_config.h"
#include "cli/hosting/trial.h"
#include "cli/tasks.h"
#include "store/arcade/arcade.h"
#include "store/arcade/members.h"
#include "store/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

struct serving {
    const struct options *options;
    const struct passwd *account;
    struct ssh_folder ssh;
    struct door door;
    struct phrase fingerprint;
};

static volatile sig_atomic_t is_closing;

static void close_arcade(__attribute__((unused)) int number)
{
    is_closing = true;
}

/* If SIGHUP was ignored it stays ignored, so that nohup works. */
static void catch_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++)
        if (signal(signals[i], SIG_IGN) != SIG_IGN || signals[i] != SIGHUP)
            sigaction(signals[i], &(struct sigaction){.sa_handler = close_arcade}, NULL);
    signal(SIGPIPE, SIG_IGN);
}

/* Returns the host key's fingerprint, or an empty phrase. It makes the key if there is none. */
static struct phrase host_fingerprint(const struct ssh_folder *ssh)
{
    const char *key = ssh->host_key.text;
    struct buffer text = {0};
    if (!disk_has(ssh->host_key.text))
        program_run((const char *[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C",
                                     "peekabaa", "-f", key, NULL},
                    &text);
    const bool is_read =
        program_run((const char *[]){"ssh-keygen", "-y", "-f", key, NULL}, &text) &&
        disk_replace(path_add(ssh->host_key.text, ".pub").text, buffer_span(&text), DISK_QUICK);
    const struct key_list list = friends_identify(ssh, buffer_span(&text));
    const struct phrase fingerprint =
        is_read && list.count > 0 ? list.keys[0].fingerprint : (struct phrase){""};
    free(list.keys);
    buffer_free(&text);
    return fingerprint;
}

static pid_t start_sshd(const struct options *options, const char *sshd,
                        const struct ssh_folder *ssh, int log)
{
    const struct phrase port = phrase("%d", options->port);
    const struct phrase listen =
        phrase("-oListenAddress=%s", options->listen ? options->listen : "");
    const char *words[] = {sshd,
                           "-D",
                           "-e",
                           "-f",
                           ssh->config.text,
                           "-h",
                           ssh->host_key.text,
                           "-p",
                           port.text,
                           options->listen ? listen.text : NULL,
                           NULL};
    return program_start(words, -1, log, log);
}

static void print_line_for_friends(const struct serving *serving)
{
    printf("\n    %s\n\n", chat_line(&serving->ssh).text);
}

static void print_opening(const struct serving *serving)
{
    static const char *const terms[] = {
        [DOOR_INVITED] = "Let a friend in with: peekabaa invite DIR KEY.pub",
        [DOOR_CODE] = "Any key that brings the code gets in, and needs it no more.",
        [DOOR_OPEN] = "Any key gets in, so use an account that owns nothing else."};
    const struct phrase folder = phrase("%s", serving->ssh.arcade.text);
    puts("The arcade is open. Send your friends this line:");
    print_line_for_friends(serving);
    printf("%s\nA friend who has no SSH key runs ssh-keygen first.\n"
           "The arcade's fingerprint is %s\n"
           "Guests run under your account, %s, confined to the game.\n"
           "To play too, in another terminal: peekabaa host %s --player " DOOR_HOST_ID "\n"
           "Ctrl-C closes it, with every game saved.\n",
           terms[serving->door.kind], serving->fingerprint.text, serving->account->pw_name,
           strpbrk(folder.text, SHELL_SPECIALS) ? "DIR" : folder.text);
}

/* Returns whether sshd is still running. */
static bool stay_open(struct serving *serving, pid_t sshd, int line)
{
    struct lookout lookout = {.ssh = &serving->ssh, .line = line};
    bool is_running = true;
    print_opening(serving);
    while (!is_closing && is_running) {
        lookout_watch(&lookout);
        door_review(&serving->ssh);
        const struct door door = door_read(&serving->ssh);
        if (door.kind == DOOR_CODE && strcmp(door.code.text, serving->door.code.text) != 0) {
            serving->door = door;
            puts("The code has changed. Those who have come need none, and others need this line:");
            print_line_for_friends(serving);
        }
        is_running = waitpid(sshd, NULL, WNOHANG) == 0;
    }
    lookout_free(&lookout);
    return is_running;
}

/*
 * sshd's process for each connection holds the log open, so the log ends when the last guest has
 * saved and been told why. A service manager kills whatever `serve` leaves behind.
 */
static void await_departures(int line)
{
    enum { PATIENCE_MS = 2000 };
    const int64_t deadline_ms = now_ms() + PATIENCE_MS;
    char bytes[1 << 10];
    while (now_ms() < deadline_ms &&
           poll(&(struct pollfd){line, POLLIN, 0}, 1, ms_until(deadline_ms)) > 0 &&
           read(line, bytes, sizeof bytes) > 0)
        continue;
}

/* Each guest's process outlives sshd, so the guests are dismissed once sshd has ended. */
static enum status serve(struct serving *serving, const char *program, struct arcade *arcade)
{
    const struct path pipe = arcade_host_pipe(arcade->folder.text);
    unlink(pipe.text);
    const int line = mkfifo(pipe.text, S_IRUSR | S_IWUSR) == 0
                         ? open(pipe.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
                         : -1;
    const int log = open(pipe.text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    catch_signals();
    const pid_t sshd = log >= 0 ? start_sshd(serving->options, program, &serving->ssh, log) : -1;
    if (sshd < 0)
        return complain(phrase("sshd could not be run: %s", strerror(errno)).text);
    close(log);
    const pid_t watchdog = program_start_watchdog(sshd);

    struct fault fault = {0, "sshd has stopped"};
    const bool is_open =
        trial_visit(&serving->ssh, serving->options, serving->account, line, &fault);
    if ((!is_open || stay_open(serving, sshd, line)) && kill(sshd, SIGTERM) == 0)
        waitpid(sshd, NULL, 0);
    if (watchdog > 0 && kill(watchdog, SIGKILL) == 0)
        waitpid(watchdog, NULL, 0);
    unlink(pipe.text);
    arcade_read_limits(arcade, NULL);
    if (is_open) {
        members_dismiss_all(arcade->folder.text, arcade->limits.seats);
        await_departures(line);
    }
    if (is_open && is_closing)
        puts("The arcade is closed, and every game is saved.");
    return is_closing ? STATUS_FINE : complain(fault.cause);
}

/* The sshd of a `serve` that has just been killed takes a moment to give up the port. */
static const char *await_port(const struct options *options)
{
    enum { PATIENCE_MS = 1000 };
    const int64_t deadline_ms = now_ms() + PATIENCE_MS;
    const char *trouble;
    while ((trouble = address_try_port(options->listen, options->port)) && now_ms() < deadline_ms)
        disk_pause();
    return trouble;
}

enum status run_serve(const struct options *options, const char *program_name)
{
    const struct path sshd = program_find("sshd");
    const struct path program = program_find(program_name);
    const char *port_trouble = await_port(options);
    struct serving serving = {options, .door.kind = options->has_code  ? DOOR_CODE
                                                    : options->is_open ? DOOR_OPEN
                                                                       : DOOR_INVITED};
    struct fault fault;
    if (!sshd.text[0])
        return complain("there is no sshd; install OpenSSH's server, such as openssh-server");
    if (port_trouble)
        return complain(phrase("cannot listen on port %d: %s; try --port or --listen",
                               options->port, port_trouble)
                            .text);
    if (!ssh_folder_open(&serving.ssh, options->path, &fault))
        return complain_of_file(options->path, &fault);

    struct arcade arcade = {.folder = serving.ssh.arcade};
    serving.account = getpwuid(geteuid());
    if (!program.text[0] || strpbrk(program.text, "\n\r") || !serving.account)
        return complain("this program's path or your account's name cannot be given to sshd");
    if (arcade_is_served(arcade.folder.text))
        return complain("that arcade is being served already");
    if (!arcade_read_limits(&arcade, &fault))
        return complain_of_file(path_add(arcade.folder.text, "/limits").text, &fault);
    serving.fingerprint = host_fingerprint(&serving.ssh);
    if (!serving.fingerprint.text[0])
        return complain("ssh-keygen could not make or read the host key");
    const struct sshd_settings terms = {sshd.text, program.text, serving.account->pw_name,
                                        serving.door.kind != DOOR_INVITED};
    if (!door_open(&serving.ssh, serving.door.kind) ||
        !chat_line_store(&serving.ssh, options->port, options->listen) ||
        !sshd_config_write(&serving.ssh, terms))
        return complain(phrase("sshd's configuration cannot be written: %s", strerror(errno)).text);
    serving.door = door_read(&serving.ssh);
    return serve(&serving, sshd.text, &arcade);
}
