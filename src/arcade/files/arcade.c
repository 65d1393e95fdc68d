#include "arcade/files/arcade.h"

#include "arcade/files/dailies.h"
#include "arcade/files/nicknames.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { SMALL_FILE_BYTES = 1 << 16 };

static bool parse_limit(struct span line, struct arcade_limits *limits)
{
    static const char *const keys[] = {"seats", "members", "idle"};
    int *const values[] = {&limits->seats, &limits->members, &limits->idle_seconds};
    struct span key;
    if (!span_split(&line, "=", &key))
        return false;
    line = span_unquoted(line);
    if (span_is(key, "dailies")) {
        limits->secret_dailies = span_is(line, "secret");
        return limits->secret_dailies || span_is(line, "public");
    }
    const int found = span_find(key, keys, COUNT_OF(keys));
    return found >= 0 && span_int(line, 1, 1000000, values[found]);
}

static bool read_limits(struct arcade *arcade, struct fault *fault)
{
    arcade->limits = (struct arcade_limits){.seats = 400, .members = 10000, .idle_seconds = 900};
    const struct path file = path_add(&arcade->folder, "/limits");
    struct buffer text = {0};
    struct lines lines = {0};
    bool good = disk_read(&file, SMALL_FILE_BYTES, &text) || errno == ENOENT ||
                fault_at(fault, 0, "%s", strerror(errno));
    good = good && lines_open(&lines, buffer_span(&text), fault);
    while (good && lines_next(&lines))
        good = parse_limit(lines.rest, &arcade->limits) ||
               fault_at(
                   fault, lines.number,
                   "expected seats, members or idle = 1 to 1000000, or dailies = public or secret");
    buffer_free(&text);
    return good;
}

/* No two IDs share a folder, and none holds a dot or a slash of its own. */
static struct path home_of(const struct path *folder, const char *id)
{
    enum { NAME_BYTES = 80 }; /* of the ID in one folder's name, where escapes may triple them */
    struct path home = path_add(folder, "/players/");
    for (size_t i = 0; id[i]; i++) {
        if (i > 0 && i % NAME_BYTES == 0)
            home = path_add(&home, "+/");
        const int lower = ascii_lower(id[i]);
        const bool plain = (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9');
        home =
            plain ? path_add(&home, "%c", id[i]) : path_add(&home, "%%%02X", (unsigned char)id[i]);
    }
    return home;
}

/* The process that has this byte locked, or 0. */
static pid_t holder_of(int file, int byte)
{
    struct flock holder = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(file, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 0
               ? holder.l_pid
               : 0;
}

void arcade_dismiss_all(const struct path *folder)
{
    struct arcade arcade = {.folder = *folder};
    struct fault fault;
    read_limits(&arcade, &fault);
    const int seats = open(path_add(folder, "/seats").text, O_RDONLY | O_CLOEXEC);
    for (int seat = 0; seats >= 0 && seat < arcade.limits.seats; seat++) {
        const pid_t guest = holder_of(seats, seat);
        if (guest != 0)
            kill(guest, SIGTERM);
    }
    if (seats >= 0)
        close(seats);
}

/* The earlier visit is asked to save and go. One that is stuck has saved every move anyway. */
static bool take_over(int lock)
{
    enum { PATIENT_TRIES = 1500 / DISK_PAUSE_MS, TRIES = 2 * PATIENT_TRIES };
    pid_t asked = 0;
    for (int tries = 0; tries < TRIES; tries++) {
        if (disk_try_lock(lock, 0))
            return true;
        const pid_t holder = holder_of(lock, 0);
        if (holder != 0) {
            if (holder != asked)
                kill(holder, SIGUSR1);
            else if (tries >= PATIENT_TRIES)
                kill(holder, SIGKILL);
            asked = holder;
        }
        disk_pause();
    }
    errno = EBUSY;
    return false;
}

static enum admission broken(struct fault *fault)
{
    fault_at(fault, 0, "%s", strerror(errno));
    return ARCADE_BROKEN;
}

/* A seat is a locked byte, so the system frees it however its holder ends. */
static enum admission take_seat(struct arcade *arcade, struct fault *fault)
{
    for (arcade->seat = 0; arcade->seat < arcade->limits.seats; arcade->seat++) {
        if (disk_try_lock(arcade->seats_file, arcade->seat))
            return ARCADE_ADMITTED;
        if (!disk_was_busy())
            return broken(fault);
    }
    return ARCADE_NO_SEAT;
}

static int count_members(const struct path *folder)
{
    DIR *players = opendir(folder->text);
    if (!players)
        return 0;
    int count = 0;
    for (const struct dirent *entry = readdir(players); entry; entry = readdir(players))
        count += entry->d_name[0] != '.';
    closedir(players);
    return count;
}

/* The player's folder from the arcade's: what the list of nicknames knows the player by. */
static const char *member_key(const struct arcade *arcade)
{
    return arcade->home.text + strlen(arcade->folder.text) + 1;
}

static struct path nicknames_of(const struct arcade *arcade)
{
    return path_add(&arcade->folder, "/nicknames");
}

static struct path lock_of(const struct arcade *arcade)
{
    return path_add(&arcade->home, "/lock");
}

/* The lock stays open for good: it marks the visit that a later one has to end. */
static bool hold_home(const struct arcade *arcade)
{
    const struct path file = lock_of(arcade);
    const int lock = disk_open(&file, 0);
    return lock >= 0 && take_over(lock);
}

/* The earlier visit goes first, as its seat may be the last. */
static enum admission admit_member(struct arcade *arcade, struct fault *fault)
{
    return hold_home(arcade) ? take_seat(arcade, fault) : broken(fault);
}

/* The door's lock, or -1. Whoever holds it for longer than this has been stopped. */
static int wait_at_door(const struct path *players)
{
    enum { TRIES = 1000 / DISK_PAUSE_MS };
    int door = disk_lock(players);
    for (int tries = 0; door < 0 && disk_was_busy() && tries < TRIES; tries++) {
        disk_pause();
        door = disk_lock(players);
    }
    return door;
}

/* Near the limit they come one at a time, lest a crowd all take the last membership. */
static enum admission admit_stranger(struct arcade *arcade, struct fault *fault)
{
    const struct path players = path_add(&arcade->folder, "/players");
    const bool is_roomy = count_members(&players) + arcade->limits.seats <= arcade->limits.members;
    const int door = is_roomy ? -1 : wait_at_door(&players);
    const bool is_full = !is_roomy && count_members(&players) >= arcade->limits.members;
    enum admission admission = is_full ? ARCADE_NO_MEMBERSHIP : take_seat(arcade, fault);
    if (admission == ARCADE_ADMITTED && !hold_home(arcade))
        admission = broken(fault);
    if (door >= 0)
        close(door);
    return admission;
}

enum admission arcade_enter(struct arcade *arcade, const char *folder, const char *id,
                            uint64_t today, struct fault *fault)
{
    *arcade = (struct arcade){.folder = path_of(folder)};
    arcade->home = home_of(&arcade->folder, id);
    if (!read_limits(arcade, fault))
        return ARCADE_BROKEN;
    /* Open for good, and before the lock, so that a visit that ends gives up its seat first. */
    const struct path seats_file = path_add(&arcade->folder, "/seats");
    arcade->seats_file = disk_open(&seats_file, 0);
    if (arcade->seats_file < 0)
        return broken(fault);
    if (arcade->limits.secret_dailies &&
        !dailies_read_secret(&arcade->folder, &arcade->secret, fault))
        return ARCADE_BROKEN;

    const struct path lock = lock_of(arcade);
    const bool member = disk_has(&lock);
    const enum admission admission = (member ? admit_member : admit_stranger)(arcade, fault);
    if (admission == ARCADE_ADMITTED) {
        const struct path nicknames = nicknames_of(arcade);
        nicknames_recall(&nicknames, member_key(arcade), &arcade->nickname);
        dailies_sweep(&arcade->folder, today);
    }
    return admission;
}

const char *arcade_choose_nickname(struct arcade *arcade, struct span typed)
{
    struct nickname wanted;
    const char *objection = nickname_make(typed, &wanted);
    if (objection)
        return objection;
    const struct path file = nicknames_of(arcade);
    const enum claim claim = nicknames_claim(&file, member_key(arcade), &wanted);
    if (claim == CLAIM_FAILED)
        return N_("The arcade could not store the nickname.");
    if (claim == CLAIM_TOO_MANY)
        return N_("You have changed your nickname too often.");
    if (claim == CLAIM_TAKEN)
        return N_("That nickname is taken. If it is yours, you came with another SSH key.");
    arcade->nickname = wanted;
    return NULL;
}
