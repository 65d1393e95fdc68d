#include "store/arcade/arcade.h"

#include "store/arcade/dailies.h"
#include "store/arcade/members.h"
#include "store/arcade/nicknames.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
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

static struct path players_folder(const struct arcade *arcade)
{
    return path_add(arcade->folder.text, "/players");
}

/*
 * A new arcade has dailies of its own, which nobody can read at home. Its first visitor makes the
 * secret before any player's folder, so an arcade with players and no secret has public dailies.
 */
static struct arcade_limits default_limits(const struct arcade *arcade)
{
    const bool is_new = !disk_has(players_folder(arcade).text);
    return (struct arcade_limits){
        .seats = 400,
        .members = 10000,
        .idle_seconds = 900,
        .secret_dailies = is_new || dailies_have_secret(arcade->folder.text),
    };
}

bool arcade_read_limits(struct arcade *arcade, struct fault *fault)
{
    arcade->limits = default_limits(arcade);
    const struct path file = path_add(arcade->folder.text, "/limits");
    struct buffer text = {0};
    struct lines lines = {0};
    bool good = disk_read(file.text, SMALL_FILE_BYTES, &text) || errno == ENOENT ||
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

static int count_members(const char *folder)
{
    DIR *players = opendir(folder);
    if (!players)
        return 0;
    int count = 0;
    for (const struct dirent *entry = readdir(players); entry; entry = readdir(players))
        count += entry->d_name[0] != '.';
    closedir(players);
    return count;
}

/* The earlier visit is ended first, as it may hold the last seat. */
static enum admission admit_member(struct arcade *arcade, struct fault *fault)
{
    return member_take_home(arcade->home.text, SIGUSR1) ? take_seat(arcade, fault) : broken(fault);
}

/* Near the limit, strangers enter one at a time, lest a crowd all take the last membership. */
static enum admission admit_stranger(struct arcade *arcade, struct fault *fault)
{
    const struct path players = players_folder(arcade);
    const bool is_roomy =
        count_members(players.text) + arcade->limits.seats <= arcade->limits.members;
    /* A process that holds this lock for more than a second must have been stopped. */
    const int door = is_roomy ? -1 : disk_await_lock(players.text, 1000);
    const bool is_full = !is_roomy && count_members(players.text) >= arcade->limits.members;
    enum admission admission = is_full ? ARCADE_NO_MEMBERSHIP : take_seat(arcade, fault);
    if (admission == ARCADE_ADMITTED && !member_take_home(arcade->home.text, SIGUSR1))
        admission = broken(fault);
    if (door >= 0)
        close(door);
    return admission;
}

/* The host may let a removed player back by editing files, which leaves their nickname hidden. */
static void read_nickname(struct arcade *arcade)
{
    const char *key = member_key(arcade->folder.text, arcade->home.text);
    struct roster roster = roster_read(arcade->folder.text);
    arcade->player = player_number(span_of(key));
    arcade->nickname = roster_chosen_name(&roster, arcade->player);
    if (arcade->nickname.text[0] && !roster_name(&roster, arcade->player).text[0] &&
        !disk_has(member_removal(arcade->home.text).text))
        nicknames_restore(arcade->folder.text, key);
    roster_free(&roster);
}

enum admission arcade_enter(struct arcade *arcade, const char *folder, const char *id,
                            uint64_t today, struct fault *fault)
{
    *arcade = (struct arcade){.folder = path_of(folder)};
    arcade->home = member_home(arcade->folder.text, id);
    if (!arcade_read_limits(arcade, fault))
        return ARCADE_BROKEN;
    /*
     * The file stays open for good. It is opened before the home's lock, so that a visit that ends
     * gives up its seat first.
     */
    arcade->seats_file = disk_open(path_add(arcade->folder.text, "/seats").text, 0);
    if (arcade->seats_file < 0)
        return broken(fault);
    if (arcade->limits.secret_dailies &&
        !dailies_read_secret(arcade->folder.text, &arcade->secret, fault))
        return ARCADE_BROKEN;

    const enum admission admission =
        (member_exists(arcade->home.text) ? admit_member : admit_stranger)(arcade, fault);
    if (admission == ARCADE_ADMITTED) {
        read_nickname(arcade);
        dailies_sweep(arcade->folder.text, today);
    }
    return admission;
}

const char *arcade_choose_nickname(struct arcade *arcade, struct span typed)
{
    struct nickname wanted;
    const char *objection = nickname_make(typed, &wanted);
    if (objection)
        return objection;
    const enum claim claim = nicknames_claim(
        arcade->folder.text, member_key(arcade->folder.text, arcade->home.text), &wanted);
    if (claim == CLAIM_FAILED)
        return N_("The arcade could not store the nickname.");
    if (claim == CLAIM_TOO_MANY)
        return N_("You have changed your nickname too often.");
    if (claim == CLAIM_TAKEN)
        return N_("That nickname is taken. If it is yours, you came with another SSH key.");
    arcade_tell_host(arcade->folder.text, "%s is now %s.",
                     arcade->nickname.text[0] ? arcade->nickname.text : "A new guest", wanted.text);
    arcade->nickname = wanted;
    return NULL;
}

struct path arcade_host_pipe(const char *folder)
{
    return path_add(folder, "/ssh/line");
}

/* A pipe opens for writing only while it has a reader, and never splits a short line. */
bool arcade_tell_host(const char *folder, const char *format, ...)
{
    char line[_POSIX_PIPE_BUF] = ARCADE_LINE_MARK;
    va_list values;
    va_start(values, format);
    vsnprintf(line + strlen(line), sizeof line - strlen(line) - 1, format, values);
    va_end(values);
    memcpy(line + strlen(line), "\n", 2);

    const int pipe = open(arcade_host_pipe(folder).text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (pipe < 0)
        return false;
    disk_write_to(pipe, span_of(line));
    close(pipe);
    return true;
}
