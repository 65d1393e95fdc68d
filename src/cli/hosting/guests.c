/* The `guests` command lists who may come to an arcade, and `remove` shuts one of them out. */
#include "cli/hosting/chat_line.h"
#include "cli/hosting/door.h"
#include "cli/hosting/friends.h"
#include "cli/tasks.h"
#include "store/arcade/arcade.h"
#include "store/arcade/fields.h"
#include "store/arcade/members.h"
#include "store/arcade/nicknames.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct guest {
    struct phrase key;
    struct nickname nickname;
    /* The fingerprint is empty unless the guest has a line in the list of friends. */
    struct phrase fingerprint;
    struct span line;
};

/* The roll lists everyone who has a nickname or an invited key. */
struct roll {
    struct ssh_folder ssh;
    struct buffer friends;
    struct guest *guests;
    size_t count, capacity;
};

static struct guest *guest_with_key(struct roll *roll, const char *key)
{
    for (size_t i = 0; i < roll->count; i++)
        if (strcmp(roll->guests[i].key.text, key) == 0)
            return &roll->guests[i];
    roll->guests = reserve(roll->guests, &roll->capacity, roll->count + 1, sizeof *roll->guests);
    roll->guests[roll->count] = (struct guest){.key = phrase("%s", key), .line = span_of("")};
    return &roll->guests[roll->count++];
}

static struct roll call_roll(const char *arcade)
{
    struct roll roll = {.ssh = ssh_folder_at(arcade)};
    door_review(&roll.ssh);
    struct roster roster = roster_read(roll.ssh.arcade.text);
    for (int i = 0; i < roster.count; i++) {
        const struct roster_line *line = &roster.lines[i];
        const struct phrase key = phrase("%.*s", (int)line->key.length, line->key.start);
        if (!nickname_is_placeholder(line->nickname))
            nickname_make(line->nickname, &guest_with_key(&roll, key.text)->nickname);
    }
    roster_free(&roster);

    roll.friends = friends_read(&roll.ssh);
    const struct key_list list = friends_identify(&roll.ssh, buffer_span(&roll.friends));
    for (size_t i = 0; i < list.count; i++) {
        const struct listed_key *key = &list.keys[i];
        if (!key->fingerprint.text[0])
            continue;
        const struct path home = member_home(roll.ssh.arcade.text, key->fingerprint.text);
        struct guest *guest = guest_with_key(&roll, member_key(roll.ssh.arcade.text, home.text));
        guest->fingerprint = key->fingerprint;
        guest->line = key->line;
    }
    free(list.keys);
    return roll;
}

static enum status end_roll(struct roll *roll, enum status status)
{
    free(roll->guests);
    buffer_free(&roll->friends);
    return status;
}

static struct path home_of(const struct roll *roll, const struct guest *guest)
{
    return path_add(roll->ssh.arcade.text, "/%s", guest->key.text);
}

static bool is_arcade(const struct roll *roll)
{
    const struct path seats = path_add(roll->ssh.arcade.text, "/seats");
    return disk_has(seats.text) || disk_has(roll->ssh.folder.text);
}

static void print_chat_line(const struct ssh_folder *ssh)
{
    const struct phrase line = chat_line(ssh);
    if (line.text[0])
        printf("\n%s\n\n    %s\n",
               arcade_is_served(ssh->arcade.text)
                   ? "Send your friends this line:"
                   : "The arcade is closed. When you serve it as before, this line will work:",
               line.text);
}

static bool change_code(const struct ssh_folder *ssh, struct fault *fault)
{
    if (!door_read(ssh).code.text[0])
        return fault_at(fault, 0, "this arcade has no code; serve it with --code to make one");
    return door_change_code(ssh) ||
           fault_at(fault, 0, "the code cannot be changed: %s", strerror(errno));
}

enum status run_guests(const struct options *options)
{
    struct roll roll = call_roll(options->path);
    if (!is_arcade(&roll))
        return end_roll(&roll,
                        complain_of_file(options->path, &(struct fault){0, "no arcade is there"}));

    struct fault fault;
    if (options->wants_new_code && !change_code(&roll.ssh, &fault))
        return end_roll(&roll, complain_of_file(options->path, &fault));

    /* Under the system's sshd the list of keys is elsewhere, so only past visitors are known. */
    const bool is_open = !disk_has(roll.ssh.folder.text) || door_read(&roll.ssh).kind == DOOR_OPEN;
    int listed = 0;
    for (size_t i = 0; i < roll.count; i++) {
        const struct guest *guest = &roll.guests[i];
        const struct path home = home_of(&roll, guest);
        const struct path removal = member_removal(home.text);
        const bool is_here = member_visitor(home.text) != 0;
        struct span comment = guest->line;
        if (!is_here && !guest->fingerprint.text[0] && (!is_open || disk_has(removal.text)))
            continue;
        span_word(&comment);
        span_word(&comment);
        const char *nickname = guest->nickname.text;
        printf("%s  %s  %s %s\n",
               text_pad(nickname[0] ? nickname : "(no nickname)", NICKNAME_COLUMNS).text,
               is_here ? "here" : "away", guest->fingerprint.text, span_quote(comment).text);
        listed++;
    }
    if (listed == 0)
        puts("Nobody has been let in yet.");
    if (options->wants_new_code)
        puts("\nThe code has changed. Those who have come already need none.");
    print_chat_line(&roll.ssh);
    return end_roll(&roll, STATUS_FINE);
}

/* `name` is a nickname or a fingerprint. Returns NULL if nobody has it. */
static const struct guest *guest_called(const struct roll *roll, const char *name)
{
    for (size_t i = 0; name[0] && i < roll->count; i++) {
        const struct guest *guest = &roll->guests[i];
        if (strcmp(name, guest->fingerprint.text) == 0 ||
            nickname_same(span_of(name), span_of(guest->nickname.text)))
            return guest;
    }
    return NULL;
}

enum status run_remove(const struct options *options)
{
    struct roll roll = call_roll(options->path);
    const char *name = options->nickname.text;
    const struct guest *guest = guest_called(&roll, name);
    if (!guest)
        return end_roll(
            &roll, complain(phrase("no guest is called %s; see peekabaa guests DIR", name).text));

    if (strcmp(guest->key.text, "players/" DOOR_HOST_ID) == 0)
        return end_roll(&roll, complain(phrase("%s is you, the host", name).text));

    const struct door before = door_read(&roll.ssh);
    const struct path home = home_of(&roll, guest);
    if (!door_shut_out(&roll.ssh, home.text, guest->line))
        return end_roll(&roll,
                        complain(phrase("the key cannot be shut out: %s", strerror(errno)).text));
    puts(phrase("%s is removed. Their games are kept, and only an invitation lets them back in.",
                name)
             .text);
    const struct door after = door_read(&roll.ssh);
    if (after.kind == DOOR_CODE && strcmp(after.code.text, before.code.text) != 0)
        printf("The code is now %s\n", after.code.text);
    member_take_home(home.text, SIGTERM);
    /* The nickname is hidden only now, since the guest could change it until their visit ended. */
    nicknames_hide(roll.ssh.arcade.text, guest->key.text);
    const struct arcade arcade = {.folder = roll.ssh.arcade};
    if (!fields_take_off_flags(&arcade, player_number(span_of(guest->key.text))))
        return end_roll(
            &roll,
            complain(
                phrase("their flags cannot be taken off the field: %s", strerror(errno)).text));
    return end_roll(&roll, STATUS_FINE);
}
