#include "arcade/files/tail.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool tail_open(struct tail *tail, const char *path)
{
    *tail = (struct tail){.file = open(path, O_RDONLY | O_CLOEXEC)};
    struct stat status;
    if (tail->file >= 0 && fstat(tail->file, &status) == 0)
        tail->inode = status.st_ino;
    return tail->file >= 0;
}

void tail_close(struct tail *tail)
{
    if (tail->file >= 0)
        close(tail->file);
    tail->file = -1;
}

enum tail_news tail_check(const struct tail *tail, const char *path)
{
    struct stat named;
    if (stat(path, &named) != 0)
        return TAIL_SAME;
    if (tail->file < 0 || named.st_ino != tail->inode)
        return TAIL_REPLACED;
    return named.st_size > tail->offset ? TAIL_GROWN : TAIL_SAME;
}

bool tail_read(struct tail *tail, struct buffer *out)
{
    const size_t before = out->length;
    char chunk[8192];
    for (off_t at = tail->offset;;) {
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
    return out->length > before;
}
