#include "cli/hosting/door.h"

#include "arcade/files/arcade.h"
#include "arcade/files/members.h"
#include "cli/hosting/friends.h"
#include "text/language.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const kind_names[] = {"invited", "code", "open"};

enum { SMALL_FILE_BYTES = 1 << 16 };

/* Four words of five letters that can be said, each for 16 bits. */
static bool make_code(struct door *door)
{
    static const char consonants[] = "bdfghjklmnprstvz";
    static const char vowels[] = "aiou";
    uint8_t chance[sizeof door->code];
    FILE *source = fopen("/dev/urandom", "rb");
    const bool is_random = source && fread(chance, sizeof chance, 1, source) == 1;
    if (source)
        fclose(source);
    for (size_t i = 0; is_random && i + 1 < sizeof door->code; i++)
        door->code[i] = (char)(i % 6 == 5 ? '-'
                               : i % 2    ? vowels[chance[i] % 4]
                                          : consonants[chance[i] % 16]);
    return is_random;
}

static bool write_terms(const struct ssh_folder *ssh, struct door *door)
{
    if (door->kind == DOOR_CODE && !make_code(door))
        return false;
    struct buffer line = {0};
    buffer_print(&line, "%s%s%s\n", kind_names[door->kind], door->code[0] ? " " : "", door->code);
    const bool written = disk_replace(ssh->terms.text, buffer_span(&line), DISK_QUICK);
    buffer_free(&line);
    return written;
}

struct door door_read(const struct ssh_folder *ssh)
{
    struct buffer text = {0};
    disk_read(ssh->terms.text, SMALL_FILE_BYTES, &text);
    struct lines lines = lines_of(buffer_span(&text));
    struct span rest = lines_next(&lines) ? lines.rest : span_of("");
    struct door door = {
        (enum door_kind)larger(span_find(span_word(&rest), kind_names, COUNT_OF(kind_names)), 0),
        ""};
    snprintf(door.code, sizeof door.code, "%.23s", span_quote(span_word(&rest)).text);
    buffer_free(&text);
    return door;
}

static bool mark_removed(const char *home)
{
    return disk_overwrite(member_removal(home).text, span_of(""));
}

static void mark_all_removed(const struct ssh_folder *ssh, struct span keys)
{
    const struct key_list list = friends_identify(ssh, keys);
    for (size_t i = 0; i < list.count; i++)
        if (list.keys[i].fingerprint.text[0])
            mark_removed(member_home(ssh->arcade.text, list.keys[i].fingerprint.text).text);
    free(list.keys);
}

/*
 * The caller holds the lock. Returns whether the code in the terms can be trusted. The copy of the
 * list is replaced last, so a review that fails halfway is done again by the next.
 */
static bool review(const struct ssh_folder *ssh)
{
    if (!disk_has(ssh->terms.text))
        return false;
    struct buffer seen = {0};
    struct buffer gone = {0};
    struct buffer friends = friends_read(ssh);
    disk_read(ssh->friends_seen.text, FRIENDS_MAX_BYTES, &seen);
    bool is_trusted = true;
    if (strcmp(buffer_span(&seen).start, friends.text) != 0) {
        struct door door = door_read(ssh);
        friends_find_gone(buffer_span(&seen), buffer_span(&friends), &gone);
        mark_all_removed(ssh, buffer_span(&gone));
        is_trusted = (gone.length == 0 || write_terms(ssh, &door)) &&
                     disk_replace(ssh->friends_seen.text, buffer_span(&friends), DISK_QUICK);
    }
    buffer_free(&seen);
    buffer_free(&gone);
    buffer_free(&friends);
    return is_trusted;
}

static void unlock(int lock)
{
    const int reason = errno;
    if (lock >= 0)
        close(lock);
    errno = reason;
}

bool door_open(const struct ssh_folder *ssh, struct door *door)
{
    const int lock = friends_lock(ssh);
    unlink(ssh->friends_seen.text);
    const bool is_open = lock >= 0 && write_terms(ssh, door) && review(ssh);
    unlock(lock);
    return is_open;
}

void door_close(const struct ssh_folder *ssh)
{
    unlink(ssh->terms.text);
    unlink(ssh->friends_seen.text);
}

void door_review(const struct ssh_folder *ssh)
{
    /* Taking the lock would make the folders again, if the host has deleted them. */
    const int lock = disk_has(ssh->terms.text) ? friends_lock(ssh) : -1;
    if (lock >= 0)
        review(ssh);
    unlock(lock);
}

bool door_shut_out(const struct ssh_folder *ssh, const char *home, struct span key)
{
    if (key.length == 0)
        return mark_removed(home);
    const int lock = friends_lock(ssh);
    const bool is_out = lock >= 0 && mark_removed(home) && friends_remove(ssh, key);
    if (is_out)
        review(ssh);
    unlock(lock);
    return is_out;
}

static bool is_code(const struct door *door, const char *command)
{
    return door->kind == DOOR_CODE && command && strlen(door->code) + 1 == sizeof door->code &&
           span_is(span_trim(span_of(command)), door->code);
}

/* A friend gets in even if the lock or the review fails. Only the code depends on them. */
static const char *judge_key(const struct ssh_folder *ssh, struct span key, const char *id)
{
    const struct path removal = member_removal(member_home(ssh->arcade.text, id).text);
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    const int lock = friends_lock(ssh);
    const bool is_code_trusted = lock >= 0 && review(ssh);
    const struct door door = door_read(ssh);
    struct buffer friends = friends_read(ssh);
    bool is_friend = friends_has(buffer_span(&friends), key);
    buffer_free(&friends);

    if (!is_friend && is_code_trusted && is_code(&door, command)) {
        is_friend = friends_add(ssh, key);
        review(ssh); /* The copy must have the key, or its deletion would go unnoticed. */
    }
    if (is_friend)
        unlink(removal.text);
    unlock(lock);
    if (is_friend || (door.kind == DOOR_OPEN && !disk_has(removal.text)))
        return NULL;

    const char *from = getenv("SSH_CLIENT");
    struct span address = span_of(from ? from : "");
    arcade_tell_host(ssh->arcade.text, "Refused a key from %s: %s.",
                     span_quote(span_word(&address)).text,
                     door.kind != DOOR_CODE ? "it is not invited"
                     : command              ? "the code was wrong"
                                            : "it brought no code");
    if (door.kind == DOOR_CODE && command)
        return tr("That code is wrong or out of date. Ask the host for the latest line.");
    return door.kind == DOOR_CODE
               ? tr("This arcade needs its code. Ask the host for the latest line.")
               : tr("This key is not invited.");
}

const char *door_judge(const char *arcade, const char *id)
{
    const struct ssh_folder ssh = ssh_folder_at(arcade);
    const char *proof_file = getenv("SSH_USER_AUTH");
    struct buffer own = {0};
    struct buffer proof = {0};
    disk_read(path_add(ssh.host_key.text, ".pub").text, SMALL_FILE_BYTES, &own);
    disk_read(proof_file ? proof_file : "", SMALL_FILE_BYTES, &proof);
    struct span rest = buffer_span(&proof);
    struct span key = rest;
    span_split(&rest, "\n", &key);
    span_word(&key); /* "publickey" */

    const char *verdict = tr("The arcade has closed.");
    if (friends_has(buffer_span(&own), key))
        verdict = isatty(STDIN_FILENO) ? DOOR_TRIAL_PASSED : "PTY allocation";
    else if (arcade_tell_host(ssh.arcade.text, "%s", ""))
        verdict = judge_key(&ssh, span_trim(key), id);
    buffer_free(&own);
    buffer_free(&proof);
    return verdict;
}
