#include "cli/hosting/sshd_config.h"

#include "cli/hosting/programs.h"
#include "text/text.h"

#include <string.h>

static const char banner[] =
#include "banner.inc"
    ;

/* The sshd example in src/install/ gives the reasons for the lines from MaxStartups on. */
static const char fixed_lines[] = "# `peekabaa serve` writes this anew at each start.\n"
                                  "PidFile none\n"
                                  "LogLevel INFO\n"
                                  "AuthorizedKeysFile none\n"
                                  "\n"
                                  "MaxStartups 100:30:400\n"
                                  "AuthenticationMethods publickey\n"
                                  "PasswordAuthentication no\n"
                                  "KbdInteractiveAuthentication no\n"
                                  "MaxAuthTries 100\n"
                                  "ExposeAuthInfo yes\n"
                                  "PermitUserRC no\n"
                                  "MaxSessions 1\n"
                                  "AcceptEnv LANG LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR "
                                  "COLORTERM\n"
                                  "DisableForwarding yes\n"
                                  "AllowAgentForwarding no\n"
                                  "ClientAliveInterval 15\n"
                                  "ClientAliveCountMax 3\n";

/* An sshd that does not know one of these keywords refuses to start, so each is tried first. */
static const char *const newer_lines[] = {
    /*
     * From OpenSSH 9.2, this ends a login such as ssh -N, which starts no session and so never
     * reaches the door.
     */
    "UnusedConnectionTimeout 30",
    /* From OpenSSH 9.8, a few failed logins would otherwise shut out a whole address. */
    "PerSourcePenalties no",
};

static const char guest_command[] =
    "exec /bin/sh -c 'exec \"$0\" host \"$1\" --player "
    "\"$(export LC_ALL=C; ssh-keygen -lf \"$SSH_USER_AUTH\" | cut -d\" \" -f2)\" --door'";

/*
 * Adds `before`, and then `word` in quotes. Each percent sign is written as `percent`, since some
 * keywords expand it.
 */
static void add_word(struct buffer *out, const char *before, const char *word, const char *percent)
{
    buffer_print(out, "%s\"", before);
    for (; *word; word++) {
        if (*word == '%')
            buffer_add(out, span_of(percent));
        else
            buffer_print(out, "%s%c", strchr("\"\\", *word) ? "\\" : "", *word);
    }
    buffer_print(out, "\"");
}

/* Backslashes are the one way of quoting that every login shell shares. */
static void add_shell_word(struct buffer *out, const char *word)
{
    buffer_print(out, " ");
    for (; *word; word++) {
        const bool is_plain =
            (unsigned char)*word >= 0x80 ||
            strchr("abcdefghijklmnopqrstuvwxyz0123456789/._-", ascii_lower(*word));
        buffer_print(out, "%s%c", is_plain ? "" : "\\", *word);
    }
}

/* AllowUsers reads an @ as the start of a host and has no escape, so a wildcard stands for it. */
static struct phrase account_pattern(const char *account)
{
    struct phrase pattern = phrase("%s", account);
    for (char *at = strchr(pattern.text, '@'); at; at = strchr(at, '@'))
        *at = '?';
    return pattern;
}

static bool sshd_takes(const char *sshd, const struct ssh_folder *ssh, const char *line)
{
    struct buffer said = {0};
    const bool takes = program_run(
        (const char *[]){sshd, "-t", "-f", "/dev/null", "-h", ssh->host_key.text, "-o", line, NULL},
        &said);
    buffer_free(&said);
    return takes;
}

bool sshd_config_write(const struct ssh_folder *ssh, struct sshd_settings terms)
{
    struct buffer text = {0};
    buffer_add(&text, span_of(fixed_lines));
    for (int i = 0; i < COUNT_OF(newer_lines); i++)
        if (sshd_takes(terms.sshd, ssh, newer_lines[i]))
            buffer_print(&text, "%s\n", newer_lines[i]);
    add_word(&text, "\nAllowUsers ", account_pattern(terms.account).text, "%");
    add_word(&text, "\nAuthorizedKeysCommandUser ", terms.account, "%");
    /* AuthorizedKeysFile is avoided, as it is a pattern from OpenSSH 10 and a plain path before. */
    if (terms.is_open) {
        buffer_print(&text, "\nAuthorizedKeysCommand /bin/echo %%t %%k");
    } else {
        /* The host key is for the trial visit. */
        add_word(&text, "\nAuthorizedKeysCommand /bin/cat ",
                 path_add(ssh->host_key.text, ".pub").text, "%%");
        add_word(&text, " ", ssh->friends.text, "%%");
    }
    add_word(&text, "\nBanner ", ssh->banner.text, "%");
    add_word(&text, "\nSetEnv HOME=", ssh->folder.text, "%");
    buffer_print(&text, "\nForceCommand %s", guest_command);
    add_shell_word(&text, terms.program);
    add_shell_word(&text, ssh->arcade.text);
    buffer_print(&text, "\n");
    const bool written = disk_replace(ssh->config.text, buffer_span(&text), DISK_QUICK) &&
                         disk_replace(ssh->banner.text, span_of(banner), DISK_QUICK) &&
                         disk_overwrite(ssh->friends.text, span_of(""));
    buffer_free(&text);
    return written;
}
