/* An arcade that needs no root: the system's sshd, run with files of the arcade's own. */
#include "arcade/files/arcade.h"
#include "cli/hosting/programs.h"
#include "cli/hosting/sshd_config.h"
#include "cli/tasks.h"
#include "text/text.h"
#include <errno.h>
#include <netdb.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* NULL, or why not. sshd would say it too, but in several lines and after the invitation. */
static const char *try_port(const char *address, const char *port)
{
    const struct addrinfo wanted = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    const int failure = getaddrinfo(address, port, &wanted, &found);
    if (failure != 0)
        return gai_strerror(failure);
    const int probe = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    const char *reason =
        bind(probe, found->ai_addr, found->ai_addrlen) == 0 ? NULL : strerror(errno);
    close(probe);
    freeaddrinfo(found);
    return reason;
}

/* Makes the key if there is none. */
static bool read_fingerprint(const struct path *key, struct buffer *line)
{
    return (disk_has(key) ||
            program_run((const char *[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C",
                                         "peekabaa", "-f", key->text, NULL},
                        line)) &&
           program_run((const char *[]){"ssh-keygen", "-l", "-f", key->text, NULL}, line);
}

static void print_invitation(const struct options *options, const char *account,
                             struct span fingerprint)
{
    char name[256] = "";
    gethostname(name, sizeof name - 1);
    span_word(&fingerprint);
    const struct span hash = span_word(&fingerprint);
    printf("The arcade is open. Send your friends this line:\n\n    ssh -p %d %s@%s\n\nIts "
           "fingerprint is %.*s\n",
           options->port, account, phrase("%s", options->listen ? options->listen : name).text,
           (int)hash.length, hash.start);
    if (options->is_open)
        printf("Any key gets in. Guests run under your account, %s, so use one that owns nothing "
               "else.\n",
               account);
    else
        printf("Let a friend in with: peekabaa invite DIR KEY.pub\nGuests run under your account, "
               "%s, confined to the game.\n",
               account);
    puts("Ctrl-C closes it, with every game saved.");
    fflush(stdout);
}

static volatile sig_atomic_t server, is_closing;

static void close_arcade(__attribute__((unused)) int number)
{
    is_closing = true;
    kill((pid_t)server, SIGTERM);
}

/* Each guest has a session of their own, which outlives sshd unless it is ended. */
static enum status await_closing(const struct ssh_folder *ssh)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = close_arcade}, NULL);
    disk_overwrite(&ssh->open_sign, span_of(""));
    while (waitpid((pid_t)server, NULL, 0) < 0 && errno == EINTR)
        continue;
    unlink(ssh->open_sign.text);
    arcade_dismiss_all(&ssh->arcade);
    return is_closing ? STATUS_FINE : complain("sshd has stopped");
}

static pid_t start_sshd(const struct options *options, const struct path *sshd,
                        const struct ssh_folder *ssh)
{
    /* From 9.8 a few slips shut out a whole address. Before that the keyword is an error. */
    const char *no_penalties = "-oPerSourcePenalties=no";
    const char *trial[] = {sshd->text,         "-t",         "-f", ssh->config.text, "-h",
                           ssh->host_key.text, no_penalties, NULL};
    const struct phrase port = phrase("%d", options->port);
    const struct phrase listen =
        phrase("-oListenAddress=%s", options->listen ? options->listen : "");
    const char *words[12] = {sshd->text,         "-D", "-e",     "-f", ssh->config.text, "-h",
                             ssh->host_key.text, "-p", port.text};
    const char **next = words;
    while (*next)
        next++;
    struct buffer said = {0};
    if (program_run(trial, &said))
        *next++ = no_penalties;
    buffer_free(&said);
    *next = options->listen ? listen.text : NULL;
    return program_start(words);
}

enum status run_serve(const struct options *options, const char *program_name)
{
    const struct path sshd = program_find("sshd");
    const struct path program = program_find(program_name);
    const struct passwd *account = getpwuid(geteuid());
    const char *port_trouble = try_port(options->listen, phrase("%d", options->port).text);
    struct ssh_folder ssh;
    struct fault fault;
    if (!sshd.text[0])
        return complain("there is no sshd; install OpenSSH's server, such as openssh-server");
    if (!program.text[0] || strpbrk(program.text, "\n\r") || !account)
        return complain("this program's path or your account's name cannot be given to sshd");
    if (port_trouble)
        return complain(phrase("cannot listen on port %d: %s; try --port or --listen",
                               options->port, port_trouble)
                            .text);
    if (!ssh_folder_open(&ssh, options->path, &fault))
        return complain_of_file(options->path, &fault);
    if (!sshd_config_write(&ssh,
                           (struct ssh_terms){program.text, account->pw_name, options->is_open}))
        return complain(phrase("sshd's configuration cannot be written: %s", strerror(errno)).text);

    struct buffer fingerprint = {0};
    server = read_fingerprint(&ssh.host_key, &fingerprint) ? start_sshd(options, &sshd, &ssh) : -1;
    if (server > 0)
        print_invitation(options, account->pw_name, buffer_span(&fingerprint));
    buffer_free(&fingerprint);
    return server > 0 ? await_closing(&ssh) : complain("ssh-keygen or sshd could not be run");
}
