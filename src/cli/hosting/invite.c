/* Lets public keys into an arcade that `serve` runs. sshd reads the list at each arrival. */
#include "cli/hosting/programs.h"
#include "cli/hosting/ssh_folder.h"
#include "cli/tasks.h"
#include "store/save.h"
#include "text/public_keys.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Only OpenSSH can tell a key that lost a part on the way. */
static bool is_whole(const struct path *draft, struct span key, struct buffer *fingerprint)
{
    return disk_replace(draft, key, DISK_QUICK) &&
           program_run((const char *[]){"ssh-keygen", "-l", "-f", draft->text, NULL}, fingerprint);
}

static bool is_listed(struct span list, struct span key)
{
    struct lines lines;
    struct fault fault;
    span_word(&key);
    const struct span base64 = span_word(&key);
    for (bool readable = lines_open(&lines, list, &fault); readable && lines_next(&lines);)
        for (struct span word = span_word(&lines.rest); word.length; word = span_word(&lines.rest))
            if (word.length == base64.length && memcmp(word.start, base64.start, word.length) == 0)
                return true;
    return false;
}

/* A key has one line, so that deleting its line shuts it out. */
static bool add_once(const struct path *friends, struct span key)
{
    enum { MOST_BYTES = 1 << 24 };
    struct buffer list = {0};
    disk_read(friends, MOST_BYTES, &list);
    const bool listed = is_listed(buffer_span(&list), key);
    list.length = 0;
    buffer_print(&list, "%.*s\n", (int)key.length, key.start);
    const bool added = listed || disk_add_lines(friends, buffer_span(&list));
    buffer_free(&list);
    return added;
}

/* None of them, unless all are whole. */
static bool admit(const struct ssh_folder *ssh, struct span keys, struct buffer *fingerprints,
                  struct fault *fault)
{
    const struct path draft = path_add(&ssh->folder, "/key-%ld", (long)getpid());
    bool whole = true;
    int count = 0;
    for (struct span rest = keys, key; whole && span_split(&rest, "\n", &key); count++)
        whole = is_whole(&draft, key, fingerprints);
    unlink(draft.text);
    if (!whole)
        return fault_at(fault, 0, "ssh-keygen does not take key %d; it may have been cut short",
                        count);
    for (struct span key; span_split(&keys, "\n", &key);)
        if (!add_once(&ssh->friends, key))
            return fault_at(fault, 0, "%s", strerror(errno));
    return true;
}

enum status run_invite(const struct options *options)
{
    const bool from_input = strcmp(options->second_path, "-") == 0;
    const struct path file = path_of(options->second_path);
    struct buffer text = {0};
    struct buffer keys = {0};
    struct buffer fingerprints = {0};
    struct ssh_folder ssh;
    struct fault fault;
    enum status status = STATUS_FINE;
    if (!ssh_folder_open(&ssh, options->path, &fault))
        status = complain_of_file(options->path, &fault);
    else if (save_read_text(from_input ? NULL : &file, &text, &fault) &&
             public_keys_read(buffer_span(&text), &keys, &fault) &&
             admit(&ssh, buffer_span(&keys), &fingerprints, &fault))
        printf("Invited:\n%s", fingerprints.text);
    else
        status = complain_of_file(from_input ? "standard input" : file.text, &fault);
    buffer_free(&text);
    buffer_free(&keys);
    buffer_free(&fingerprints);
    return status;
}
