#include "cli/hosting/trial.h"

#include "cli/hosting/door.h"
#include "cli/hosting/programs.h"
#include "text/text.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Each trouble is recognised by a `sign` in sshd's log. */
static const struct {
    const char *sign, *cause;
} troubles[] = {
    {"account is locked",
     "this account is locked, so sshd refuses it; as root, run usermod -p '*' on it"},
    {"/dev/pts", "/dev/pts gives guests no terminal; mount it with gid=5, or add this account to "
                 "the group tty"},
    {"openpty", "/dev/pts gives guests no terminal; mount it with gid=5 and ptmxmode=666"},
};

/* Reads into `log` until it holds `wanted`, or nothing has come for `patience_ms`. */
static bool await_log(int line, struct buffer *log, const char *wanted, int patience_ms)
{
    char bytes[1024];
    buffer_print(log, "%s", "");
    while (!strstr(log->text, wanted) &&
           poll(&(struct pollfd){line, POLLIN, 0}, 1, patience_ms) > 0) {
        const ssize_t count = read(line, bytes, sizeof bytes);
        if (count <= 0)
            break;
        buffer_add(log, (struct span){bytes, (size_t)count});
    }
    return strstr(log->text, wanted);
}

static bool is_let_in(const struct ssh_folder *ssh, const struct options *options,
                      const char *account)
{
    const char *listen = options->listen;
    const char *loopback = listen && strchr(listen, ':') ? "::1" : "127.0.0.1";
    const struct phrase port = phrase("%d", options->port);
    struct buffer said = {0};
    /* ssh would expand a percent sign in the path of a key. */
    const bool is_there = chdir(ssh->folder.text) == 0;
    program_run((const char *[]){"ssh", "-tt", "-F", "/dev/null", "-i", "host_key",
                                 "-oIdentitiesOnly=yes", "-oIdentityAgent=none", "-oBatchMode=yes",
                                 "-oConnectTimeout=10", "-oStrictHostKeyChecking=no",
                                 "-oUserKnownHostsFile=/dev/null", "-p", port.text, "-l", account,
                                 "--", listen && listen[strspn(listen, "0.:")] ? listen : loopback,
                                 NULL},
                &said);
    const bool passed = is_there && said.text && strstr(said.text, DOOR_TRIAL_PASSED);
    buffer_free(&said);
    return passed;
}

bool trial_visit(const struct ssh_folder *ssh, const struct options *options,
                 const struct passwd *account, int line, struct fault *fault)
{
    enum { STARTING_MS = 10000, LAST_WORDS_MS = 200 };
    struct buffer log = {0};
    const bool listens = await_log(line, &log, "Server listening", STARTING_MS);
    const bool passed = listens && is_let_in(ssh, options, account->pw_name);
    if (!passed) {
        await_log(line, &log, "Disconnected", LAST_WORDS_MS);
        const char *shell = account->pw_shell;
        if (strstr(log.text, "Accepted") || strstr(log.text, "because shell"))
            fault_at(fault, 0,
                     "this account's shell, %s, does not start the game; run chsh -s /bin/sh",
                     span_quote(span_of(shell)).text);
        else
            fault_at(fault, 0, "%s",
                     listens ? "a trial visit with ssh was refused; is OpenSSH's client installed?"
                             : phrase("sshd did not start: %.120s", log.text).text);
        char folder[64]; /* The folder differs between builds of sshd. */
        if (sscanf(log.text, "Missing privilege separation directory: %63s", folder) == 1)
            fault_at(fault, 0,
                     "root's sshd needs a folder; run mkdir -m 755 %s, or serve as another user",
                     folder);
        for (int i = COUNT_OF(troubles) - 1; i >= 0; i--)
            if (strstr(log.text, troubles[i].sign))
                fault_at(fault, 0, "%s", troubles[i].cause);
    }
    buffer_free(&log);
    return passed;
}
