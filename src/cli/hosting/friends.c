#include "cli/hosting/friends.h"

#include "cli/hosting/programs.h"

#include <string.h>
#include <unistd.h>

struct buffer friends_read(const struct ssh_folder *ssh)
{
    struct buffer list = {0};
    disk_read(ssh->friends.text, FRIENDS_MAX_BYTES, &list);
    buffer_print(&list, "%s", list.length > 0 && list.text[list.length - 1] != '\n' ? "\n" : "");
    return list;
}

/*
 * Returns the base64 word of a key's line, or an empty span. That word always begins with AAAA,
 * which encodes the high bytes of the length of the key's type.
 */
static struct span base64_of(struct span text)
{
    struct lines lines = lines_of(text);
    struct span line = lines_next(&lines) ? lines.rest : (struct span){text.start, 0};
    struct span word = span_word(&line);
    while (word.length > 0 && (word.length < 4 || memcmp(word.start, "AAAA", 4) != 0))
        word = span_word(&line);
    return word;
}

/* Keys are case-sensitive, unlike the other words that the program compares. */
static bool is_exactly(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool friends_has(struct span list, struct span key)
{
    const struct span wanted = base64_of(key);
    for (struct lines lines = lines_of(list); wanted.length > 0 && lines_next(&lines);)
        if (is_exactly(base64_of(lines.rest), wanted))
            return true;
    return false;
}

/* Most lines keep their order, so only those that are out of step are searched for. */
void friends_find_gone(struct span before, struct span after, struct buffer *gone)
{
    struct span unmatched = after;
    for (struct span line; span_split(&before, "\n", &line);) {
        struct span rest = unmatched;
        struct span next;
        if (span_split(&rest, "\n", &next) && is_exactly(line, next))
            unmatched = rest;
        else if (base64_of(line).length > 0 && !friends_has(after, line))
            buffer_print(gone, "%.*s\n", (int)line.length, line.start);
    }
}

int friends_lock(const struct ssh_folder *ssh)
{
    enum { PATIENCE_MS = 5000 };
    return disk_await_lock(ssh->friends.text, PATIENCE_MS);
}

static bool change_list(const struct ssh_folder *ssh, struct span key, bool is_wanted)
{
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
 * skips a bad line in silence, so each key's comment is replaced with its index.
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
