#include "arcade/files/nicknames.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { NICKNAMES_MAX_BYTES = 1 << 28, MOST_NICKNAMES_EACH = 10 };

/* Takes the key off the line. Unlike other words, keys differ by case. */
static bool is_own_line(struct lines *lines, const char *key)
{
    const struct span word = span_word(&lines->rest);
    return word.length == strlen(key) && memcmp(word.start, key, word.length) == 0;
}

static struct path file_of(const struct path *arcade)
{
    return path_add(arcade, "/nicknames");
}

/* `text` is for the caller to free. */
static struct lines read_lines(const struct path *arcade, struct buffer *text)
{
    const struct path file = file_of(arcade);
    struct lines lines = {0};
    struct fault fault;
    return disk_read(&file, NICKNAMES_MAX_BYTES, text) &&
                   lines_open(&lines, buffer_span(text), &fault)
               ? lines
               : (struct lines){0};
}

void nicknames_recall(const struct path *arcade, const char *key, struct nickname *nickname)
{
    struct buffer text = {0};
    for (struct lines lines = read_lines(arcade, &text); lines_next(&lines);)
        if (is_own_line(&lines, key))
            nickname_make(lines.rest, nickname);
    buffer_free(&text);
}

struct named_list nicknames_list(const struct path *arcade)
{
    struct named_list list = {0};
    struct buffer text = {0};
    size_t capacity = 0;
    for (struct lines lines = read_lines(arcade, &text); lines_next(&lines);) {
        const struct span key = span_word(&lines.rest);
        struct named named = {phrase("%.*s", (int)key.length, key.start), {""}};
        int place = 0;
        while (place < list.count && strcmp(list.all[place].key.text, named.key.text) != 0)
            place++;
        if (nickname_make(lines.rest, &named.nickname))
            continue;
        list.count = larger(list.count, place + 1);
        list.all = reserve(list.all, &capacity, (size_t)list.count, sizeof named);
        list.all[place] = named;
    }
    buffer_free(&text);
    return list;
}

/* Whether another player has it, going by the bytes of the file from `start` to `end`. */
static enum claim check(const struct path *file, off_t start, off_t end, const char *key,
                        const struct nickname *wanted)
{
    struct buffer text = {0};
    struct lines lines;
    struct fault fault;
    enum claim claim = CLAIM_FAILED;
    if (disk_read(file, NICKNAMES_MAX_BYTES, &text) && text.length >= (size_t)end &&
        lines_open(&lines, (struct span){buffer_span(&text).start + start, (size_t)(end - start)},
                   &fault))
        claim = CLAIM_GRANTED;
    for (int own = 0; claim == CLAIM_GRANTED && lines_next(&lines);) {
        if (is_own_line(&lines, key))
            claim = ++own < MOST_NICKNAMES_EACH ? claim : CLAIM_TOO_MANY;
        else if (nickname_same(lines.rest, span_of(wanted->text)))
            claim = CLAIM_TAKEN;
    }
    buffer_free(&text);
    return claim;
}

/* Makes blank lines of the `count` bytes that were written last. Others may have followed them. */
static void withdraw(int list, ssize_t count)
{
    fcntl(list, F_SETFL, 0);
    lseek(list, -count, SEEK_CUR);
    while (count-- > 0)
        disk_write_to(list, span_of("\n"));
}

enum claim nicknames_claim(const struct path *arcade, const char *key,
                           const struct nickname *wanted)
{
    const struct path file = file_of(arcade);
    const int list = disk_open(&file, O_APPEND);
    if (list < 0)
        return CLAIM_FAILED;
    const off_t checked = lseek(list, 0, SEEK_END);
    enum claim claim = check(&file, 0, checked, key, wanted);
    if (claim == CLAIM_GRANTED) {
        struct buffer line = {0};
        buffer_print(&line, "%s%s %s\n", disk_ends_line(list) ? "" : "\n", key, wanted->text);
        /* One write, so that no other claim can come in the middle. */
        const ssize_t written = write(list, line.text, line.length);
        claim = written == (ssize_t)line.length
                    ? check(&file, checked, lseek(list, 0, SEEK_CUR), key, wanted)
                    : CLAIM_FAILED;
        if (claim != CLAIM_GRANTED && written > 0)
            withdraw(list, written);
        buffer_free(&line);
    }
    close(list);
    return claim;
}
