#include "cli/hosting/config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char example[] =
#include "sshd_config.example.inc"
    ;

static const char banner[] =
#include "banner.inc"
    ;

/* Whoever can write there can invite themselves, or change what sshd runs. */
static bool is_private(const struct path *folder)
{
    struct stat status;
    if (stat(folder->text, &status) != 0 || status.st_uid != geteuid() ||
        status.st_mode & (S_IWGRP | S_IWOTH))
        return false;
    for (struct path above = path_folder(folder); above.text[0]; above = path_folder(&above))
        if (stat(above.text, &status) != 0 || (status.st_mode & (S_IWOTH | S_ISVTX)) == S_IWOTH)
            return false;
    return true;
}

bool ssh_folder_open(struct ssh_folder *ssh, const char *arcade, struct fault *fault)
{
    char *resolved = mkdir(arcade, S_IRWXU) == 0 || errno == EEXIST ? realpath(arcade, NULL) : NULL;
    if (!resolved)
        return fault_at(fault, 0, "%s", strerror(errno));
    ssh->arcade = path_of(resolved);
    free(resolved);
    ssh->folder = path_add(&ssh->arcade, "/ssh");
    ssh->config = path_add(&ssh->folder, "/sshd_config");
    ssh->host_key = path_add(&ssh->folder, "/host_key");
    ssh->friends = path_add(&ssh->folder, "/friends");
    ssh->banner = path_add(&ssh->folder, "/banner");
    if (strpbrk(ssh->arcade.text, "\n\r"))
        return fault_at(fault, 0, "sshd cannot be told of a path with a line break in it");
    if (is_private(&ssh->arcade) && mkdir(ssh->folder.text, S_IRWXU) != 0 && errno != EEXIST)
        return fault_at(fault, 0, "%s", strerror(errno));
    return (is_private(&ssh->arcade) && is_private(&ssh->folder)) ||
           fault_at(fault, 0,
                    "others can write in this folder or above it; use one of your own, after chmod "
                    "go-w");
}

/* Who reads a word, after sshd has. */
enum reader { SSHD_ALONE, KEY_LIST, SHELL };

static void add_word(struct buffer *out, const char *word, enum reader reader)
{
    const char *quote = reader == SHELL ? "" : "\"";
    buffer_add(out, span_of(quote));
    for (; *word; word++) {
        const bool is_plain =
            (unsigned char)*word >= 0x80 ||
            strchr("abcdefghijklmnopqrstuvwxyz0123456789/._-", ascii_lower(*word));
        if (reader == SHELL ? !is_plain : *word == '"' || *word == '\\')
            buffer_add(out, span_of("\\"));
        buffer_print(out, reader == KEY_LIST && *word == '%' ? "%c%%" : "%c", *word);
    }
    buffer_add(out, span_of(quote));
}

bool ssh_folder_write_config(const struct ssh_folder *ssh, struct ssh_terms terms)
{
    const struct {
        const char *old, *kept, *word;
        enum reader reader;
    } changes[] = {
        {"Match User play", "Match all", NULL, SSHD_ALONE},
        {"#AuthorizedKeysCommand", terms.is_open ? "AuthorizedKeysCommand" : "#", NULL, SSHD_ALONE},
        {"CommandUser play", "CommandUser ", terms.account, SSHD_ALONE},
        {"/etc/ssh/peekabaa_friends", "", ssh->friends.text, KEY_LIST},
        {"/usr/local/share/doc/peekabaa/banner", "", ssh->banner.text, SSHD_ALONE},
        {"/usr/local/bin/peekabaa", "", terms.program, SHELL},
        {"/var/lib/peekabaa", "", ssh->arcade.text, SHELL}};
    struct buffer text = {0};
    buffer_print(&text,
                 "# `peekabaa serve` writes this anew at each start.\nUsePAM no\nPidFile "
                 "none\nStrictModes no\nMaxStartups 100:30:400\nLogLevel ERROR\nAllowUsers ");
    add_word(&text, terms.account, SSHD_ALONE);
    for (const char *rest = strstr(example, "\nMatch User"); *rest;) {
        int i = 0;
        while (i < COUNT_OF(changes) && strncmp(rest, changes[i].old, strlen(changes[i].old)) != 0)
            i++;
        const bool is_changed = i < COUNT_OF(changes);
        buffer_add(&text, is_changed ? span_of(changes[i].kept) : (struct span){rest, 1});
        if (is_changed && changes[i].word)
            add_word(&text, changes[i].word, changes[i].reader);
        rest += is_changed ? strlen(changes[i].old) : 1;
    }
    const bool written = disk_replace(&ssh->config, buffer_span(&text), DISK_QUICK) &&
                         disk_replace(&ssh->banner, span_of(banner), DISK_QUICK);
    buffer_free(&text);
    return written;
}
