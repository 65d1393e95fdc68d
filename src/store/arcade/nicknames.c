#include "store/arcade/nicknames.h"

#include "engine/random.h"
#include "text/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLACEHOLDER_START "(removed "

enum { NICKNAMES_MAX_BYTES = 1 << 28, MOST_NICKNAMES_EACH = 10 };

/* Unlike other words, keys and stored nicknames differ by case. */
static bool is_exactly(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

struct path roster_file(const char *arcade)
{
    return path_add(arcade, "/nicknames");
}

uint64_t player_number(struct span key)
{
    uint64_t number = 0;
    for (size_t i = 0; i < key.length; i++)
        number = random_mix(number + (unsigned char)key.start[i]);
    return number | 1;
}

struct roster roster_read(const char *arcade)
{
    struct roster roster = {0};
    size_t capacity = 0;
    disk_read(roster_file(arcade).text, NICKNAMES_MAX_BYTES, &roster.text);
    for (struct lines lines = lines_of(buffer_span(&roster.text)); lines_next(&lines);) {
        const struct span key = span_word(&lines.rest);
        roster.lines =
            reserve(roster.lines, &capacity, (size_t)roster.count + 1, sizeof *roster.lines);
        roster.lines[roster.count++] = (struct roster_line){player_number(key), key, lines.rest};
    }
    return roster;
}

void roster_free(struct roster *roster)
{
    buffer_free(&roster->text);
    free(roster->lines);
    *roster = (struct roster){0};
}

bool roster_refresh(struct roster *roster, const char *arcade)
{
    if (disk_size(roster_file(arcade).text) == roster->text.length)
        return false;
    roster_free(roster);
    *roster = roster_read(arcade);
    return true;
}

const struct roster_line *roster_find(const struct roster *roster, uint64_t player)
{
    struct nickname valid;
    for (int i = roster->count - 1; i >= 0; i--)
        if (roster->lines[i].player == player && !nickname_make(roster->lines[i].nickname, &valid))
            return &roster->lines[i];
    return NULL;
}

const struct roster_line *roster_find_owner(const struct roster *roster, struct span nickname)
{
    for (int i = roster->count - 1; i >= 0; i--)
        if (is_exactly(roster->lines[i].nickname, nickname))
            return &roster->lines[i];
    return NULL;
}

bool nickname_is_placeholder(struct span nickname)
{
    const size_t length = strlen(PLACEHOLDER_START);
    return nickname.length > length && memcmp(nickname.start, PLACEHOLDER_START, length) == 0;
}

struct nickname roster_name(const struct roster *roster, uint64_t player)
{
    const struct roster_line *line = roster_find(roster, player);
    struct nickname nickname = {""};
    if (line && !nickname_is_placeholder(line->nickname))
        nickname_make(line->nickname, &nickname);
    return nickname;
}

struct nickname roster_chosen_name(const struct roster *roster, uint64_t player)
{
    struct nickname nickname = {""};
    for (int i = roster->count - 1; i >= 0 && !nickname.text[0]; i--)
        if (roster->lines[i].player == player &&
            !nickname_is_placeholder(roster->lines[i].nickname))
            nickname_make(roster->lines[i].nickname, &nickname);
    return nickname;
}

void roster_update(const struct roster *roster, struct nickname *nickname)
{
    const struct roster_line *owner = roster_find_owner(roster, span_of(nickname->text));
    const struct roster_line *latest = owner ? roster_find(roster, owner->player) : NULL;
    if (latest)
        nickname_make(latest->nickname, nickname);
}

static bool add_line(const char *arcade, const char *key, const char *nickname)
{
    struct buffer line = {0};
    buffer_print(&line, "%s %s\n", key, nickname);
    const bool added = disk_append(roster_file(arcade).text, buffer_span(&line));
    buffer_free(&line);
    return added;
}

/* A race tells its racers apart by name, so no two placeholders are alike. */
static struct phrase unused_placeholder(const struct roster *roster)
{
    for (int number = 1;; number++) {
        const struct phrase placeholder = phrase(PLACEHOLDER_START "%d)", number);
        if (!roster_find_owner(roster, span_of(placeholder.text)))
            return placeholder;
    }
}

bool nicknames_hide(const char *arcade, const char *key)
{
    struct roster roster = roster_read(arcade);
    const bool is_shown = roster_name(&roster, player_number(span_of(key))).text[0];
    const bool is_done = !is_shown || add_line(arcade, key, unused_placeholder(&roster).text);
    roster_free(&roster);
    return is_done;
}

bool nicknames_restore(const char *arcade, const char *key)
{
    const uint64_t player = player_number(span_of(key));
    struct roster roster = roster_read(arcade);
    const struct nickname chosen = roster_chosen_name(&roster, player);
    const bool is_hidden = chosen.text[0] && !roster_name(&roster, player).text[0];
    roster_free(&roster);
    return !is_hidden || add_line(arcade, key, chosen.text);
}

/* Checks a claim against the lines of the file from byte `start` to byte `end`. */
static enum claim check(const char *file, off_t start, off_t end, const char *key,
                        const struct nickname *wanted)
{
    struct buffer text = {0};
    struct lines lines;
    enum claim claim = CLAIM_FAILED;
    if (disk_read(file, NICKNAMES_MAX_BYTES, &text) && text.length >= (size_t)end &&
        lines_open(&lines, (struct span){buffer_span(&text).start + start, (size_t)(end - start)},
                   NULL))
        claim = CLAIM_GRANTED;
    for (int own = 0; claim == CLAIM_GRANTED && lines_next(&lines);) {
        const bool is_own = is_exactly(span_word(&lines.rest), span_of(key));
        if (is_own && nickname_is_placeholder(span_trim(lines.rest)))
            own--; /* The line that gives the nickname back is no change of the player's. */
        else if (is_own)
            claim = ++own < MOST_NICKNAMES_EACH ? claim : CLAIM_TOO_MANY;
        else if (nickname_same(lines.rest, span_of(wanted->text)))
            claim = CLAIM_TAKEN;
    }
    buffer_free(&text);
    return claim;
}

/* Makes blank lines of the `count` bytes that were written last. Others may have followed them. */
static void withdraw(int list, ssize_t count)
{
    fcntl(list, F_SETFL, 0);
    lseek(list, -count, SEEK_CUR);
    while (count-- > 0)
        disk_write_to(list, span_of("\n"));
}

enum claim nicknames_claim(const char *arcade, const char *key, const struct nickname *wanted)
{
    if (nickname_is_placeholder(span_of(wanted->text)))
        return CLAIM_TAKEN;
    const struct path file = roster_file(arcade);
    const int list = disk_open(file.text, O_APPEND);
    if (list < 0)
        return CLAIM_FAILED;
    const off_t checked = lseek(list, 0, SEEK_END);
    enum claim claim = check(file.text, 0, checked, key, wanted);
    if (claim == CLAIM_GRANTED) {
        struct buffer line = {0};
        buffer_print(&line, "%s%s %s\n", disk_ends_line(list) ? "" : "\n", key, wanted->text);
        /* The line goes in one write, so that no other claim can come in the middle. */
        const ssize_t written = write(list, line.text, line.length);
        claim = written == (ssize_t)line.length
                    ? check(file.text, checked, lseek(list, 0, SEEK_CUR), key, wanted)
                    : CLAIM_FAILED;
        if (claim != CLAIM_GRANTED && written > 0)
            withdraw(list, written);
        buffer_free(&line);
    }
    close(list);
    return claim;
}
