#include "store/arcade/tail.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool tail_open(struct tail *tail, const char *path)
{
    struct stat status;
    tail_close(tail);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0)
        *tail = (struct tail){true, file, fstat(file, &status) == 0 ? status.st_ino : 0, 0, ""};
    return tail->is_open;
}

void tail_close(struct tail *tail)
{
    if (tail->is_open)
        close(tail->file);
    *tail = (struct tail){0};
}

static size_t last_count(const struct tail *tail)
{
    return (size_t)tail->offset < sizeof tail->last ? (size_t)tail->offset : sizeof tail->last;
}

static bool read_last(const struct tail *tail, char *last)
{
    const size_t count = last_count(tail);
    return pread(tail->file, last, count, tail->offset - (off_t)count) == (ssize_t)count;
}

enum tail_news tail_check(const struct tail *tail, const char *path)
{
    struct stat named;
    if (stat(path, &named) != 0)
        return TAIL_MISSING;
    if (!tail->is_open || named.st_ino != tail->inode)
        return TAIL_REPLACED;
    if (named.st_size == tail->offset)
        return TAIL_SAME;
    char last[sizeof tail->last];
    return read_last(tail, last) && memcmp(last, tail->last, last_count(tail)) == 0 ? TAIL_GROWN
                                                                                    : TAIL_REPLACED;
}

bool tail_read(struct tail *tail, struct buffer *out)
{
    const size_t before = out->length;
    char chunk[8192];
    for (off_t at = tail->offset; tail->is_open;) {
        const ssize_t got = pread(tail->file, chunk, sizeof chunk, at);
        if (got <= 0)
            break;
        buffer_add(out, (struct span){chunk, (size_t)got});
        at += got;
    }
    /* A line that is still being written is read again next time. */
    while (out->length > before && out->text[out->length - 1] != '\n')
        out->text[--out->length] = '\0';
    tail->offset += (off_t)(out->length - before);
    if (out->length > before)
        read_last(tail, tail->last);
    return out->length > before;
}

void tail_follow(struct tail *tail, const char *path, struct buffer *out)
{
    const enum tail_news news = tail_check(tail, path);
    if (news == TAIL_GROWN || (news == TAIL_REPLACED && tail_open(tail, path)))
        tail_read(tail, out);
}
