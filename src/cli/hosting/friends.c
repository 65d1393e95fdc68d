#include "cli/hosting/friends.h"

#include "cli/hosting/programs.h"

#include <string.h>
#include <unistd.h>

struct buffer friends_read(const struct ssh_folder *ssh)
{
    enum { MOST_BYTES = 1 << 24 };
    struct buffer list = {0};
    disk_read(ssh->friends.text, MOST_BYTES, &list);
    buffer_print(&list, "%s", list.length > 0 && list.text[list.length - 1] != '\n' ? "\n" : "");
    return list;
}

/* Empty if the line has none. Every key's begins with the length of its type. */
static struct span base64_of(struct span text)
{
    struct lines lines = lines_of(text);
    struct span line = lines_next(&lines) ? lines.rest : (struct span){text.start, 0};
    struct span word = span_word(&line);
    while (word.length > 0 && (word.length < 4 || memcmp(word.start, "AAAA", 4) != 0))
        word = span_word(&line);
    return word;
}

bool friends_has(struct span list, struct span key)
{
    const struct span wanted = base64_of(span_trim(key));
    for (struct lines lines = lines_of(list); wanted.length > 0 && lines_next(&lines);) {
        const struct span found = base64_of(lines.rest);
        if (found.length == wanted.length && memcmp(found.start, wanted.start, found.length) == 0)
            return true;
    }
    return false;
}

static bool change_list(const struct ssh_folder *ssh, struct span key, bool is_wanted)
{
    const int lock = disk_await_lock(ssh->friends.text, 5000);
    if (lock < 0)
        return false;

    struct buffer list = friends_read(ssh);
    struct buffer changed = {0};
    for (struct span rest = buffer_span(&list), line; span_split(&rest, "\n", &line);)
        if (is_wanted || !friends_has(line, key))
            buffer_print(&changed, "%.*s\n", (int)line.length, line.start);
    if (is_wanted && !friends_has(buffer_span(&list), key))
        buffer_print(&changed, "%.*s\n", (int)key.length, key.start);
    const bool written = disk_replace(ssh->friends.text, buffer_span(&changed), DISK_SYNCED);
    buffer_free(&list);
    buffer_free(&changed);
    close(lock);
    return written;
}

bool friends_add(const struct ssh_folder *ssh, struct span key)
{
    return change_list(ssh, key, true);
}

bool friends_remove(const struct ssh_folder *ssh, struct span key)
{
    return change_list(ssh, key, false);
}

bool friends_ask_keygen(const struct ssh_folder *ssh, const char *option, struct span text,
                        struct buffer *out)
{
    const struct path draft = path_add(ssh->folder.text, "/key-%ld", (long)getpid());
    const bool answered =
        disk_replace(draft.text, text, DISK_QUICK) &&
        program_run((const char *[]){"ssh-keygen", option, "-f", draft.text, NULL}, out);
    unlink(draft.text);
    return answered;
}

/*
 * One run of ssh-keygen serves for the whole list, because starting it is what takes the time. It
 * passes over a bad line in silence, so each key is given its index for a comment.
 */
struct key_list friends_identify(const struct ssh_folder *ssh, struct span list)
{
    struct key_list found = {0};
    size_t capacity = 0;
    struct buffer numbered = {0};
    for (struct span line; span_split(&list, "\n", &line); found.count++) {
        found.keys = reserve(found.keys, &capacity, found.count + 1, sizeof *found.keys);
        found.keys[found.count] = (struct listed_key){.line = line};
        const struct span base64 = base64_of(line);
        const int without_comment = (int)(base64.start + base64.length - line.start);
        if (base64.length > 0)
            buffer_print(&numbered, "%.*s %zu\n", without_comment, line.start, found.count);
    }

    struct buffer said = {0};
    if (numbered.length > 0)
        friends_ask_keygen(ssh, "-l", buffer_span(&numbered), &said);
    for (struct lines lines = lines_of(buffer_span(&said)); lines_next(&lines);) {
        span_word(&lines.rest); /* The key's size comes first. */
        const struct span hash = span_word(&lines.rest);
        uint64_t index;
        if (span_u64(span_word(&lines.rest), &index) && index < found.count)
            found.keys[index].fingerprint = phrase("%.*s", (int)hash.length, hash.start);
    }
    buffer_free(&numbered);
    buffer_free(&said);
    return found;
}
