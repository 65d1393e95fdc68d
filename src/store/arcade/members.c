#include "store/arcade/members.h"

#include "store/arcade/nicknames.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

struct path member_home(const char *arcade, const char *id)
{
    /* One folder's name takes this many bytes of the ID, which escapes may triple. */
    enum { NAME_BYTES = 80 };
    struct path home = path_add(arcade, "/players/");
    for (size_t i = 0; id[i]; i++) {
        if (i > 0 && i % NAME_BYTES == 0)
            home = path_add(home.text, "+/");
        const int lower = ascii_lower(id[i]);
        const bool plain = (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9');
        home = plain ? path_add(home.text, "%c", id[i])
                     : path_add(home.text, "%%%02X", (unsigned char)id[i]);
    }
    return home;
}

const char *member_key(const char *arcade, const char *home)
{
    return home + strlen(arcade) + 1;
}

static struct path lock_of(const char *home)
{
    return path_add(home, "/lock");
}

bool member_exists(const char *home)
{
    return disk_has(lock_of(home).text);
}

struct path member_privacy(const char *home)
{
    return path_add(home, "/private");
}

struct path member_removal(const char *home)
{
    return path_add(home, "/removed");
}

bool member_shut_out(const char *arcade, const char *home)
{
    return disk_overwrite(member_removal(home).text, span_of("")) &&
           nicknames_hide(arcade, member_key(arcade, home));
}

bool member_let_back(const char *arcade, const char *home)
{
    return (unlink(member_removal(home).text) == 0 || errno == ENOENT) &&
           nicknames_restore(arcade, member_key(arcade, home));
}

/* Returns the process that has this byte locked, or 0. */
static pid_t holder_of(int file, int byte)
{
    const struct flock lock = disk_lock_within(file, byte, 1);
    return lock.l_type != F_UNLCK && lock.l_pid > 0 ? lock.l_pid : 0;
}

pid_t member_visitor(const char *home)
{
    const int lock = open(lock_of(home).text, O_RDONLY | O_CLOEXEC);
    const pid_t visitor = holder_of(lock, 0);
    if (lock >= 0)
        close(lock);
    return visitor;
}

/* Killing a stuck visit is safe, since it has saved every move. */
bool member_take_home(const char *home, int signal)
{
    enum { PATIENT_TRIES = 1000 / DISK_PAUSE_MS, TRIES = 3 * PATIENT_TRIES };
    const int lock = disk_open(lock_of(home).text, 0);
    pid_t asked = 0;
    for (int tries = 0; lock >= 0 && tries < TRIES; tries++) {
        if (disk_try_lock(lock, 0))
            return true;
        const pid_t holder = holder_of(lock, 0);
        if (holder != 0 && (holder != asked || tries >= PATIENT_TRIES))
            kill(holder, holder != asked ? signal : SIGKILL);
        asked = holder;
        disk_pause();
        errno = EBUSY;
    }
    return false;
}

void members_dismiss_all(const char *arcade, int seats)
{
    const int file = open(path_add(arcade, "/seats").text, O_RDONLY | O_CLOEXEC);
    for (int seat = 0; file >= 0 && seat < seats; seat++) {
        const pid_t guest = holder_of(file, seat);
        if (guest != 0)
            kill(guest, SIGTERM);
    }
    if (file >= 0)
        close(file);
}
