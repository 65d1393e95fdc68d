#include "store/arcade.h"

#include "store/date.h"
#include "store/save.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SMALL_FILE_BYTES = 1 << 16, NICKNAMES_MAX_BYTES = 1 << 28 };

static bool parse_limit(struct span line, struct arcade_limits *limits)
{
    static const char *const keys[] = {"seats", "members", "idle"};
    int *const values[] = {&limits->seats, &limits->members, &limits->idle_seconds};
    struct span key;
    const int found = span_split(&line, "=", &key) ? span_find(key, keys, COUNT_OF(keys)) : -1;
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
               fault_at(fault, lines.number, "expected seats, members or idle = 1 to 1000000");
    buffer_free(&text);
    return good;
}

/* No two IDs share a folder, and none holds a dot or a slash of its own. */
static struct path home_of(const struct path *folder, const char *id)
{
    enum { NAME_BYTES = 80 }; /* of the ID, which may triple, for each part of the path */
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

/* The earlier visit is asked to save and go. One that is stuck has saved every move anyway. */
static bool take_over(int lock)
{
    enum { PAUSE_NS = 10 * 1000 * 1000, PATIENT_TRIES = 150, TRIES = 300 };
    pid_t asked = 0;
    for (int tries = 0; tries < TRIES; tries++) {
        if (disk_try_lock(lock, 0))
            return true;
        struct flock holder = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
        if (fcntl(lock, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 0) {
            if (holder.l_pid != asked)
                kill(holder.l_pid, SIGUSR1);
            else if (tries >= PATIENT_TRIES)
                kill(holder.l_pid, SIGKILL);
            asked = holder.l_pid;
        }
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    errno = EBUSY;
    return false;
}

/* A seat is a locked byte, so the system frees it however its holder ends. */
static bool take_seat(int seats, int count)
{
    for (int seat = 0; seat < count; seat++)
        if (disk_try_lock(seats, seat))
            return true;
    return false;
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

/* A line for each player: the key, then the nickname. `text` is the caller's to free. */
static bool open_nicknames(const struct arcade *arcade, struct buffer *text, struct lines *lines)
{
    const struct path file = nicknames_of(arcade);
    struct fault fault;
    return (disk_read(&file, NICKNAMES_MAX_BYTES, text) || errno == ENOENT) &&
           lines_open(lines, buffer_span(text), &fault);
}

/* Takes the key off the line. Unlike other words, keys differ by case. */
static bool is_own_line(const struct arcade *arcade, struct lines *lines)
{
    const struct span own = span_of(member_key(arcade));
    const struct span key = span_word(&lines->rest);
    return key.length == own.length && memcmp(key.start, own.start, own.length) == 0;
}

static void recall_nickname(struct arcade *arcade)
{
    struct buffer text = {0};
    struct lines lines;
    for (bool readable = open_nicknames(arcade, &text, &lines); readable && lines_next(&lines);)
        if (is_own_line(arcade, &lines))
            nickname_make(lines.rest, &arcade->nickname);
    buffer_free(&text);
}

static bool is_taken(const struct arcade *arcade, struct lines lines, const struct nickname *wanted)
{
    while (lines_next(&lines))
        if (!is_own_line(arcade, &lines) && nickname_same(lines.rest, span_of(wanted->text)))
            return true;
    return false;
}

static enum admission broken(struct fault *fault)
{
    fault_at(fault, 0, "%s", strerror(errno));
    return ARCADE_BROKEN;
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
static enum admission admit_member(const struct arcade *arcade, int seats, struct fault *fault)
{
    if (!hold_home(arcade))
        return broken(fault);
    return take_seat(seats, arcade->limits.seats) ? ARCADE_ADMITTED : ARCADE_NO_SEAT;
}

/* One at a time, so that a crowd cannot all take the last membership. Those refused leave nothing.
 */
static enum admission admit_stranger(const struct arcade *arcade, int seats, struct fault *fault)
{
    const struct path players = path_add(&arcade->folder, "/players");
    const int door = disk_lock(&players);
    if (door < 0)
        return broken(fault);
    enum admission admission = ARCADE_ADMITTED;
    if (count_members(&players) >= arcade->limits.members)
        admission = ARCADE_NO_MEMBERSHIP;
    else if (!take_seat(seats, arcade->limits.seats))
        admission = ARCADE_NO_SEAT;
    else if (!hold_home(arcade))
        admission = broken(fault);
    close(door);
    return admission;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

static bool is_date(const char *name)
{
    return fnmatch("[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]", name, 0) == 0;
}

/* Whatever fails here is tried again by the next visitor. */
static void sweep_dailies(const struct arcade *arcade, uint64_t today)
{
    enum { MOST_OPEN_FOLDERS = 4 };
    const struct stored_date oldest = stored_date_of(today - ARCADE_DAYS_KEPT);
    const struct path dailies = path_add(&arcade->folder, "/daily");
    DIR *days = opendir(dailies.text);
    if (!days)
        return;
    for (const struct dirent *day = readdir(days); day; day = readdir(days))
        if (is_date(day->d_name) && strcmp(day->d_name, oldest.text) < 0)
            nftw(path_add(&dailies, "/%s", day->d_name).text, remove_entry, MOST_OPEN_FOLDERS,
                 FTW_DEPTH | FTW_PHYS);
    closedir(days);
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
    const int seats = disk_open(&seats_file, 0);
    if (seats < 0)
        return broken(fault);

    const struct path lock = lock_of(arcade);
    const bool member = disk_has(&lock);
    const enum admission admission = (member ? admit_member : admit_stranger)(arcade, seats, fault);
    if (admission == ARCADE_ADMITTED) {
        recall_nickname(arcade);
        sweep_dailies(arcade, today);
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
    const int lock = disk_lock(&file);
    struct buffer text = {0};
    struct lines lines;
    objection = N_("The arcade could not store the nickname.");
    if (lock >= 0 && open_nicknames(arcade, &text, &lines)) {
        const bool taken = is_taken(arcade, lines, &wanted);
        const bool open_ended = text.length > 0 && text.text[text.length - 1] != '\n';
        buffer_print(&text, "%s%s %s\n", open_ended ? "\n" : "", member_key(arcade), wanted.text);
        if (taken)
            objection = N_("That nickname is taken. Try another.");
        else if (disk_replace(&file, buffer_span(&text), DISK_SYNCED))
            objection = NULL;
    }
    if (!objection)
        arcade->nickname = wanted;
    buffer_free(&text);
    if (lock >= 0)
        close(lock);
    return objection;
}

void arcade_deal_daily(const struct arcade *arcade, struct setup *setup, const struct deal *deal)
{
    const struct path file =
        path_add(&arcade->folder, "/daily/%s/pile", stored_date_of(deal->seed).text);
    const int lock = disk_lock(&file);
    struct fault fault;
    struct game *kept = save_load(&file, &fault);
    if (kept && kept->setup.deal.kind == deal->kind) {
        *setup = kept->setup;
        setup->deal.origin = deal->origin;
        setup->deal.seed = deal->seed;
        setup->deal.seeded = setup->deal.daily = true;
    } else {
        setup_deal(setup, deal);
        struct buffer text = {0};
        write_setup(&text, setup, 0);
        /* If this fails, the next player deals the very same pile again. */
        if (lock >= 0)
            disk_replace(&file, buffer_span(&text), DISK_QUICK);
        buffer_free(&text);
    }
    game_free(kept);
    if (lock >= 0)
        close(lock);
}
