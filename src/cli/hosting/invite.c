/* The `invite` command lets public keys into an arcade that `serve` runs. */
#include "cli/hosting/friends.h"
#include "cli/tasks.h"
#include "store/arcade/members.h"
#include "store/save.h"
#include "text/public_keys.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Converts any keys in `text` from PuTTY's export format to OpenSSH's. */
static bool convert(const struct ssh_folder *ssh, struct buffer *text, struct fault *fault)
{
    static const char begin[] = "---- BEGIN SSH2 PUBLIC KEY ----";
    static const char end[] = "---- END SSH2 PUBLIC KEY ----";
    struct buffer converted = {0};
    struct span rest = buffer_span(text);
    bool whole = true;
    for (struct span before, key = rest; whole && span_split(&rest, begin, &before);) {
        struct buffer block = {0};
        buffer_add(&converted, before);
        whole = span_split(&rest, end, &key);
        buffer_print(&block, "%s%.*s%s\n", begin, whole ? (int)key.length : 0, key.start, end);
        whole = whole && friends_ask_keygen(ssh, "-i", buffer_span(&block), &converted);
        buffer_free(&block);
    }
    buffer_add(&converted, rest);
    buffer_free(text);
    *text = converted;
    return whole || fault_at(fault, 0, "the key in PuTTY's form has been cut short, or changed");
}

/* Adds no key at all unless OpenSSH accepts every one. */
static bool add_all(const struct ssh_folder *ssh, struct key_list list, struct fault *fault)
{
    for (size_t i = 0; i < list.count; i++)
        if (!list.keys[i].fingerprint.text[0])
            return fault_at(fault, 0, "ssh-keygen does not take key %zu", i + 1);
    puts("Invited:");
    for (size_t i = 0; i < list.count; i++) {
        const struct path home = member_home(ssh->arcade.text, list.keys[i].fingerprint.text);
        if (!friends_add(ssh, list.keys[i].line) || !member_let_back(ssh->arcade.text, home.text))
            return fault_at(fault, 0, "%s", strerror(errno));
        struct span comment = list.keys[i].line;
        span_word(&comment);
        span_word(&comment);
        printf("%s %s\n", list.keys[i].fingerprint.text, span_quote(comment).text);
    }
    return true;
}

static bool admit(const struct ssh_folder *ssh, struct span keys, struct fault *fault)
{
    const struct key_list list = friends_identify(ssh, keys);
    const int lock = friends_lock(ssh);
    const bool admitted =
        lock >= 0 ? add_all(ssh, list, fault) : fault_at(fault, 0, "%s", strerror(errno));
    if (lock >= 0)
        close(lock);
    free(list.keys);
    return admitted;
}

enum status run_invite(const struct options *options)
{
    const bool from_input = strcmp(options->second_path, "-") == 0;
    const bool is_new = access(options->path, F_OK) != 0;
    struct ssh_folder ssh;
    struct fault fault;
    if (!ssh_folder_open(&ssh, options->path, &fault))
        return complain_of_file(options->path, &fault);
    if (from_input && isatty(STDIN_FILENO))
        fputs("Paste the key as it came, and then press Enter and Ctrl-D:\n", stderr);

    struct buffer text = {0};
    struct buffer keys = {0};
    const bool admitted = save_read_text(from_input ? NULL : options->second_path, &text, &fault) &&
                          convert(&ssh, &text, &fault) &&
                          public_keys_read(buffer_span(&text), &keys, &fault) &&
                          admit(&ssh, buffer_span(&keys), &fault);
    buffer_free(&text);
    buffer_free(&keys);
    if (is_new && admitted)
        puts(phrase("%s is a new folder. If you serve another, invite them there.", ssh.arcade.text)
                 .text);
    else if (is_new)
        disk_remove_all(ssh.arcade.text);
    return admitted
               ? STATUS_FINE
               : complain_of_file(from_input ? "standard input" : options->second_path, &fault);
}
