#include "cli/hosting/door.h"

#include "cli/hosting/friends.h"
#include "store/arcade/arcade.h"
#include "store/arcade/members.h"
#include "text/language.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const kind_names[] = {"invited", "code", "open"};

enum { SMALL_FILE_BYTES = 1 << 16 };

static bool write_terms(const struct ssh_folder *ssh, struct door door)
{
    struct buffer line = {0};
    buffer_print(&line, "%s%s%s\n", kind_names[door.kind], door.code.text[0] ? " " : "",
                 door.code.text);
    const bool written = disk_replace(ssh->terms.text, buffer_span(&line), DISK_SYNCED);
    buffer_free(&line);
    return written;
}

struct door door_read(const struct ssh_folder *ssh)
{
    struct buffer text = {0};
    disk_read(ssh->terms.text, SMALL_FILE_BYTES, &text);
    struct lines lines = lines_of(buffer_span(&text));
    struct span rest = lines_next(&lines) ? lines.rest : span_of("");
    const int kind = span_find(span_word(&rest), kind_names, COUNT_OF(kind_names));
    struct door door = {.kind = (enum door_kind)larger(kind, 0)};
    const struct quote code = span_quote(span_word(&rest));
    if (strlen(code.text) + 1 == sizeof door.code.text)
        memcpy(door.code.text, code.text, sizeof door.code.text);
    buffer_free(&text);
    return door;
}

/* The caller holds the lock. */
static bool change_code(const struct ssh_folder *ssh)
{
    struct door door = door_read(ssh);
    return !door.code.text[0] || (entry_code_make(&door.code) && write_terms(ssh, door));
}

static void mark_all_removed(const struct ssh_folder *ssh, struct span keys)
{
    const struct key_list list = friends_identify(ssh, keys);
    for (size_t i = 0; i < list.count; i++)
        if (list.keys[i].fingerprint.text[0])
            member_shut_out(ssh->arcade.text,
                            member_home(ssh->arcade.text, list.keys[i].fingerprint.text).text);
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
        friends_find_gone(buffer_span(&seen), buffer_span(&friends), &gone);
        mark_all_removed(ssh, buffer_span(&gone));
        is_trusted = (gone.length == 0 || change_code(ssh)) &&
                     disk_replace(ssh->friends_seen.text, buffer_span(&friends), DISK_SYNCED);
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

bool door_open(const struct ssh_folder *ssh, enum door_kind kind)
{
    const int lock = friends_lock(ssh);
    struct door door = {kind, door_read(ssh).code};
    const bool needs_code = kind == DOOR_CODE && !door.code.text[0];
    const bool is_open = lock >= 0 && (!needs_code || entry_code_make(&door.code)) &&
                         write_terms(ssh, door) && review(ssh);
    unlock(lock);
    return is_open;
}

void door_review(const struct ssh_folder *ssh)
{
    /* Taking the lock would make the folders again, if the host has deleted them. */
    const int lock = disk_has(ssh->terms.text) ? friends_lock(ssh) : -1;
    if (lock >= 0)
        review(ssh);
    unlock(lock);
}

bool door_change_code(const struct ssh_folder *ssh)
{
    const int lock = friends_lock(ssh);
    const bool is_changed = lock >= 0 && change_code(ssh);
    unlock(lock);
    return is_changed;
}

bool door_shut_out(const struct ssh_folder *ssh, const char *home, struct span key)
{
    if (key.length == 0)
        return member_shut_out(ssh->arcade.text, home);
    const int lock = friends_lock(ssh);
    /* The first review puts the key in the copy, so that the second sees it go. */
    if (lock >= 0)
        review(ssh);
    const bool is_out =
        lock >= 0 && member_shut_out(ssh->arcade.text, home) && friends_remove(ssh, key);
    if (is_out)
        review(ssh);
    unlock(lock);
    return is_out;
}

enum verdict { ADMITTED, CLOSED, NOT_INVITED, REMOVED, NO_CODE, WRONG_CODE };

static const struct {
    const char *for_guest, *for_host;
} refusals[] = {
    [CLOSED] = {N_("The arcade has closed."), "the arcade has closed"},
    [NOT_INVITED] = {N_("This key is not invited."), "it is not invited"},
    [REMOVED] = {N_("The host has removed this key. Only an invitation lets it back in."),
                 "it was removed"},
    [NO_CODE] = {N_("This arcade needs its code. Ask the host for the latest line."),
                 "it brought no code"},
    [WRONG_CODE] = {N_("That code is wrong or out of date. Ask the host for the latest line."),
                    "the code was wrong"},
};

/*
 * `code` is NULL if the guest has given none. A friend gets in even if the lock or the review
 * fails, since only the code depends on them.
 */
static enum verdict judge_key(const struct ssh_folder *ssh, struct span key, const char *id,
                              const char *code)
{
    if (!arcade_is_served(ssh->arcade.text))
        return CLOSED;
    const struct path removal = member_removal(member_home(ssh->arcade.text, id).text);
    const int lock = friends_lock(ssh);
    const bool is_code_trusted = lock >= 0 && review(ssh);
    const struct door door = door_read(ssh);
    struct buffer friends = friends_read(ssh);
    enum verdict verdict = WRONG_CODE;
    if (friends_has(buffer_span(&friends), key)) {
        unlink(removal.text);
        verdict = ADMITTED;
    } else if (disk_has(removal.text)) {
        verdict = REMOVED;
    } else if (door.kind != DOOR_CODE) {
        verdict = door.kind == DOOR_OPEN ? ADMITTED : NOT_INVITED;
    } else if (!code) {
        verdict = NO_CODE;
    } else if (is_code_trusted && door.code.text[0] &&
               span_is(span_trim(span_of(code)), door.code.text) && friends_add(ssh, key)) {
        review(ssh); /* The copy must have the key, or its deletion would go unnoticed. */
        verdict = ADMITTED;
    }
    buffer_free(&friends);
    unlock(lock);
    return verdict;
}

/* PuTTY and most phone apps open a shell, and so cannot send the code as a command. */
static enum verdict ask_for_code(const struct ssh_folder *ssh, struct span key, const char *id)
{
    enum { TRIES = 3, PATIENCE_MS = 60000, PAUSE_SECONDS = 1 };
    enum verdict verdict = NO_CODE;
    signal(SIGQUIT, SIG_IGN); /* A stranger's keystroke must leave no core file. */
    for (int try = 0; try < TRIES && (verdict == NO_CODE || verdict == WRONG_CODE); try++) {
        puts(try == 0 ? tr("Type the code that the host sent you, and press Enter.")
                      : tr("That is not the code. Try again."));
        fflush(stdout);
        struct entry_code typed;
        if (!entry_code_read(STDIN_FILENO, PATIENCE_MS, &typed))
            break;
        verdict = judge_key(ssh, key, id, typed.text);
        if (verdict == WRONG_CODE)
            sleep(PAUSE_SECONDS);
    }
    return verdict;
}

static const char *judge_guest(const struct ssh_folder *ssh, struct span key, const char *id)
{
    enum verdict verdict = judge_key(ssh, key, id, getenv("SSH_ORIGINAL_COMMAND"));
    if (verdict == NO_CODE)
        verdict = ask_for_code(ssh, key, id);
    if (verdict == ADMITTED)
        return NULL;
    const char *from = getenv("SSH_CLIENT");
    struct span address = span_of(from ? from : "");
    arcade_tell_host(ssh->arcade.text, "Refused a key from %s: %s.",
                     span_quote(span_word(&address)).text, refusals[verdict].for_host);
    return tr(refusals[verdict].for_guest);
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
    span_word(&key); /* The line begins with the word "publickey". */

    const char *trial = isatty(STDIN_FILENO) ? DOOR_TRIAL_PASSED : "PTY allocation";
    const char *verdict =
        friends_has(buffer_span(&own), key) ? trial : judge_guest(&ssh, span_trim(key), id);
    buffer_free(&own);
    buffer_free(&proof);
    return verdict;
}
