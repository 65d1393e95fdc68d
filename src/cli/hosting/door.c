#include "cli/hosting/door.h"

#include "arcade/files/arcade.h"
#include "arcade/files/members.h"
#include "cli/hosting/friends.h"
#include "text/language.h"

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

bool door_set(const struct ssh_folder *ssh, struct door *door)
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

static const char *judge_key(const struct ssh_folder *ssh, struct span key, const char *id)
{
    const struct door door = door_read(ssh);
    const struct path removal = member_removal(member_home(ssh->arcade.text, id).text);
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    struct buffer friends = friends_read(ssh);
    bool is_friend = friends_has(buffer_span(&friends), key);
    buffer_free(&friends);

    if (!is_friend && door.kind == DOOR_CODE && command &&
        strlen(door.code) + 1 == sizeof door.code &&
        span_is(span_trim(span_of(command)), door.code))
        is_friend = friends_add(ssh, key);
    if (is_friend)
        unlink(removal.text);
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
