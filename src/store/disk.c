#include "store/disk.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct path path_of(const char *text)
{
    struct path path = {""};
    if (strlen(text) < sizeof path.text)
        memcpy(path.text, text, strlen(text) + 1);
    return path;
}

struct path path_add(const char *base, const char *format, ...)
{
    struct path path = path_of(base);
    const size_t used = strlen(path.text);
    va_list values;
    va_start(values, format);
    const int added = vsnprintf(path.text + used, sizeof path.text - used, format, values);
    va_end(values);
    if (used == 0 || added < 0 || used + (size_t)added >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

struct path path_folder(const char *path)
{
    struct path folder = path_of(path);
    char *slash = strrchr(folder.text, '/');
    *(slash ? slash : folder.text) = '\0';
    return folder;
}

size_t disk_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

bool disk_has(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Closes without losing the reason for an earlier failure. */
static bool finish(int descriptor, bool succeeded)
{
    const int reason = errno;
    const bool closed = close(descriptor) == 0;
    if (!succeeded)
        errno = reason;
    return succeeded && closed;
}

bool disk_read_from(int descriptor, size_t most, struct buffer *out)
{
    while (out->length <= most) {
        char chunk[8192];
        const ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0)
            return true;
        if (got > 0)
            buffer_add(out, (struct span){chunk, (size_t)got});
        else if (errno != EINTR)
            return false;
    }
    errno = EFBIG;
    return false;
}

bool disk_read(const char *path, size_t most, struct buffer *out)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && finish(descriptor, disk_read_from(descriptor, most, out));
}

bool disk_write_to(int descriptor, struct span text)
{
    for (size_t done = 0; done < text.length;) {
        const ssize_t put = write(descriptor, text.start + done, text.length - done);
        if (put >= 0)
            done += (size_t)put;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static bool make_folders_above(struct path path)
{
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!disk_has(path.text) && mkdir(path.text, 0700) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

int disk_open(const char *path, int flags)
{
    flags |= O_RDWR | O_CREAT | O_CLOEXEC;
    const int descriptor = open(path, flags, 0666);
    if (descriptor >= 0 || errno != ENOENT || !path[0] || !make_folders_above(path_of(path)))
        return descriptor;
    return open(path, flags, 0666);
}

bool disk_replace(const char *path, struct span text, enum durability durability)
{
    const struct path draft = path_add(path, DISK_DRAFT_SUFFIX);
    const int descriptor = disk_open(draft.text, O_TRUNC);
    if (descriptor < 0)
        return false;
    const bool written =
        disk_write_to(descriptor, text) && (durability == DISK_QUICK || fsync(descriptor) == 0);
    if (finish(descriptor, written) && rename(draft.text, path) == 0) {
        if (durability == DISK_SYNCED)
            disk_sync_name(path);
        return true;
    }
    const int reason = errno;
    unlink(draft.text);
    errno = reason;
    return false;
}

bool disk_overwrite(const char *path, struct span text)
{
    const int descriptor = disk_open(path, 0);
    return descriptor >= 0 && finish(descriptor, disk_write_to(descriptor, text));
}

bool disk_append(const char *path, struct span text)
{
    const int descriptor = disk_open(path, O_APPEND);
    /* A write that a full disk cut short must not run into this one. */
    return descriptor >= 0 && finish(descriptor, (disk_ends_line(descriptor) ||
                                                  disk_write_to(descriptor, span_of("\n"))) &&
                                                     disk_write_to(descriptor, text));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

void disk_remove_all(const char *path)
{
    enum { MOST_OPEN_FOLDERS = 4 };
    nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool disk_ends_line(int descriptor)
{
    const off_t size = lseek(descriptor, 0, SEEK_END);
    char last;
    return size == 0 || (pread(descriptor, &last, 1, size - 1) == 1 && last == '\n');
}

bool disk_append_synced(const char *path, struct span text)
{
    const int descriptor = disk_open(path, O_APPEND);
    if (descriptor < 0)
        return false;
    const off_t size = lseek(descriptor, 0, SEEK_END);
    const bool added = (disk_ends_line(descriptor) || disk_write_to(descriptor, span_of("\n"))) &&
                       disk_write_to(descriptor, text) && fsync(descriptor) == 0;
    if (added && size == 0)
        disk_sync_name(path);
    const int reason = errno;
    if (!added && ftruncate(descriptor, size) == 0)
        errno = reason;
    return finish(descriptor, added);
}

void disk_sync(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        finish(descriptor, fsync(descriptor) == 0);
}

void disk_sync_name(const char *path)
{
    disk_sync(path_folder(path).text);
}

bool disk_try_lock(int descriptor, int byte)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    if (fcntl(descriptor, F_SETLK, &lock) == 0)
        return true;
    /* POSIX allows either error, and EACCES would pass for a read-only folder. */
    if (errno == EACCES)
        errno = EAGAIN;
    return false;
}

struct flock disk_lock_within(int descriptor, off_t start, off_t length)
{
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return fcntl(descriptor, F_GETLK, &lock) == 0 ? lock : (struct flock){.l_type = F_UNLCK};
}

int disk_lock(const char *path)
{
    /* The lock has its own file, since a lock on the guarded file would not survive replacement. */
    const int descriptor = disk_open(path_add(path, ".lock").text, 0);
    if (descriptor < 0 || disk_try_lock(descriptor, 0))
        return descriptor;
    finish(descriptor, false);
    return -1;
}

bool disk_was_busy(void)
{
    return errno == EAGAIN;
}

void disk_pause(void)
{
    nanosleep(&(struct timespec){.tv_nsec = DISK_PAUSE_MS * 1000L * 1000}, NULL);
}

struct path disk_keep_damaged(const char *path)
{
    struct path name = path_add(path, ".damaged");
    for (int number = 2; link(path, name.text) != 0; number++) {
        if (errno != EEXIST)
            return path_of("");
        name = path_add(path, ".%d.damaged", number);
    }
    return name;
}

int disk_await_lock(const char *path, int patience_ms)
{
    int lock = disk_lock(path);
    for (; lock < 0 && disk_was_busy() && patience_ms > 0; patience_ms -= DISK_PAUSE_MS) {
        disk_pause();
        lock = disk_lock(path);
    }
    return lock;
}
