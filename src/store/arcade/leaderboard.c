#include "store/arcade/leaderboard.h"

#include "engine/mode.h"
#include "store/arcade/nicknames.h"
#include "store/moment.h"
#include "store/save.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { LIST_MAX_BYTES = 1 << 20 };

static struct path folder_of(const char *arcade, const struct category *category, uint64_t day)
{
    if (deal_modes[category->mode].is_dated)
        return path_add(arcade, "/daily/%s/%s", stored_date_of(day).text, category->key);
    return path_add(arcade, "/boards/%s", category->key);
}

struct path leaderboard_replay(const struct leaderboard *board, const struct leader *leader)
{
    return path_add(board->folder.text, "/%" PRIu64 ".replay", leader->replay);
}

/* Takes "lost 120/210" off the line, if it begins so. Version 1.0 passes over such a line. */
static bool parse_loss(struct span *line, struct leader *leader)
{
    struct span rest = *line;
    leader->lost = span_is(span_word(&rest), "lost");
    if (!leader->lost)
        return true;
    struct span total = span_word(&rest);
    struct span done;
    *line = rest;
    return span_split(&total, "/", &done) &&
           span_int(total, 0, INT16_MAX, &leader->progress.total) &&
           span_int(done, 0, leader->progress.total, &leader->progress.done);
}

static bool parse_leader(struct span line, struct leader *leader)
{
    uint64_t time_ms;
    *leader = (struct leader){0};
    if (!parse_loss(&line, leader) || !span_u64(span_word(&line), &time_ms) || time_ms > UINT32_MAX)
        return false;
    leader->time_ms = (uint32_t)time_ms;
    const struct span date = span_word(&line);
    if (date.length != sizeof leader->date - 1)
        return false;
    memcpy(leader->date, span_quote(date).text, date.length);
    return span_u64(span_word(&line), &leader->replay) && !nickname_make(line, &leader->nickname);
}

static bool beats(const struct leader *a, const struct leader *b)
{
    if (a->lost != b->lost)
        return b->lost;
    if (a->lost && a->progress.done != b->progress.done)
        return a->progress.done > b->progress.done;
    return a->time_ms < b->time_ms;
}

/* Returns the leader's index, which is past the last rank if it missed the board. Ties go last. */
static int insert(struct leaderboard *board, const struct leader *leader)
{
    int index = board->count;
    for (; index > 0 && beats(leader, &board->leaders[index - 1]); index--)
        board->leaders[index] = board->leaders[index - 1];
    board->leaders[index] = *leader;
    board->count = smaller(board->count + 1, LEADERBOARD_SIZE);
    return index;
}

/* Puts the newcomer in place of the player's worse entry. Returns its rank, or 0 for none. */
static int admit(struct leaderboard *board, const struct leader *newcomer)
{
    for (int i = 0; i < board->count; i++) {
        struct leader *own = &board->leaders[i];
        if (!span_is(span_of(own->nickname.text), newcomer->nickname.text))
            continue;
        if (!beats(newcomer, own))
            return 0;
        board->count--;
        memmove(own, own + 1, (size_t)(board->count - i) * sizeof *own);
        break;
    }
    const int index = insert(board, newcomer);
    return index < LEADERBOARD_SIZE ? index + 1 : 0;
}

/*
 * Moves to the next line that is an entry, and names its player as they are now called. The line of
 * a removed player counts as none, so it stays in the list in case they are invited back.
 */
static bool next_leader(struct lines *lines, const struct roster *roster, struct leader *leader)
{
    while (lines_next(lines)) {
        if (!parse_leader(lines->rest, leader))
            continue;
        leader->line = lines->number;
        roster_update(roster, &leader->nickname);
        if (!nickname_is_placeholder(span_of(leader->nickname.text)))
            return true;
    }
    return false;
}

static struct path list_of(const struct leaderboard *board)
{
    return path_add(board->folder.text, "/list");
}

/*
 * Leaves the list in `text`, and `lines` at its beginning. A list that does not exist yet gets only
 * a heading, and needs no roster. The caller frees `text` and `roster`.
 */
static bool read_list(struct leaderboard *board, const char *arcade, struct buffer *text,
                      struct lines *lines, struct roster *roster)
{
    if (!disk_read(list_of(board).text, LIST_MAX_BYTES, text) && errno != ENOENT)
        return false;
    if (text->length > 0)
        *roster = roster_read(arcade);
    else
        buffer_print(text, "# milliseconds, date, replay, nickname");
    if (text->text[text->length - 1] != '\n')
        buffer_print(text, "\n");
    if (!lines_open(lines, buffer_span(text), NULL)) {
        errno = EILSEQ;
        return false;
    }
    struct lines unread = *lines;
    for (struct leader leader; next_leader(&unread, roster, &leader);)
        admit(board, &leader);
    return true;
}

struct leaderboard leaderboard_read(const char *arcade, const struct category *category,
                                    uint64_t day)
{
    struct leaderboard board = {.folder = folder_of(arcade, category, day)};
    struct buffer text = {0};
    struct lines lines;
    struct roster roster = {0};
    read_list(&board, arcade, &text, &lines, &roster);
    roster_free(&roster);
    buffer_free(&text);
    return board;
}

static bool is_on(const struct leaderboard *board, int line)
{
    for (int i = 0; i < board->count; i++)
        if (board->leaders[i].line == line)
            return true;
    return false;
}

static void write_leader(struct buffer *out, const struct leader *leader)
{
    if (leader->lost)
        buffer_print(out, "lost %d/%d  ", leader->progress.done, leader->progress.total);
    buffer_print(out, "%8" PRIu32 "  %s  %20" PRIu64 "  %s\n", leader->time_ms, leader->date,
                 leader->replay, leader->nickname.text);
}

static struct span between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

/*
 * The list is edited, not written afresh, so that the host's comments and typing errors stay. The
 * leader at `rank` is inserted above the next one, and entries no longer on the board are removed.
 */
static void edit_list(struct buffer *out, struct lines lines, const struct roster *roster,
                      const struct leaderboard *board, int rank)
{
    const struct leader *newcomer = &board->leaders[rank - 1];
    const int next_line = rank < board->count ? board->leaders[rank].line : 0;
    const char *copied = lines.unread.start;
    for (struct leader leader; next_leader(&lines, roster, &leader);) {
        const char *line = lines.rest.start;
        while (line > copied && (line[-1] == ' ' || line[-1] == '\t'))
            line--;
        buffer_add(out, between(copied, line));
        copied = is_on(board, leader.line) ? line : lines.unread.start;
        if (leader.line == next_line)
            write_leader(out, newcomer);
    }
    buffer_add(out, between(copied, lines.unread.start));
    if (next_line == 0)
        write_leader(out, newcomer);
}

/*
 * A replay stays while the list has its number, if only in a comment. The rest were outdone,
 * struck out by the host, or left by a writer that was killed.
 */
static void sweep_replays(const struct leaderboard *board, struct span list)
{
    DIR *folder = opendir(board->folder.text);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct span suffix = span_of(entry->d_name);
        struct span number;
        uint64_t id;
        if (span_split(&suffix, ".", &number) && span_u64(number, &id) &&
            (span_is(suffix, "replay.new") ||
             (span_is(suffix, "replay") && !strstr(list.start, span_quote(number).text))))
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
}

static bool enter(struct leaderboard *board, const char *arcade, const struct leader *newcomer,
                  struct span game, int *rank)
{
    struct buffer before = {0};
    struct buffer after = {0};
    struct lines lines;
    struct roster roster = {0};
    bool good = read_list(board, arcade, &before, &lines, &roster);
    const int earned = good ? admit(board, newcomer) : 0;
    if (earned > 0) {
        const struct path list = list_of(board);
        const struct path replay = leaderboard_replay(board, newcomer);
        edit_list(&after, lines, &roster, board, earned);
        /*
         * The replay is written first, so that a crash leaves no entry without its replay. Neither
         * file is synced, since everyone who finishes needs the lock in turn.
         */
        good = save_write_text(replay.text, game) &&
               disk_replace(list.text, buffer_span(&after), DISK_QUICK);
        const int reason = errno;
        sweep_replays(board, buffer_span(good ? &after : &before));
        errno = reason;
    }
    *rank = good ? earned : 0;
    roster_free(&roster);
    buffer_free(&before);
    buffer_free(&after);
    return good;
}

bool leaderboard_enter(const char *arcade, const struct leaderboard_entry *entry, int *rank)
{
    const struct finish *finish = entry->finish;
    struct leader leader = {.time_ms = entry->real_ms,
                            .lost = !finish->won,
                            .progress = finish->progress,
                            .replay = finish->id,
                            .nickname = *entry->nickname};
    memcpy(leader.date, stored_date_of(finish->ended_at / SECONDS_A_DAY).text,
           sizeof leader.date - 1);
    struct leaderboard board = {.folder = folder_of(arcade, finish->category, finish->seed)};

    *rank = 0;
    const int lock = disk_lock(list_of(&board).text);
    bool entered = lock >= 0 && enter(&board, arcade, &leader, entry->replay, rank);
    if (lock >= 0) {
        close(lock);
    } else if (disk_was_busy()) {
        board = leaderboard_read(arcade, finish->category, finish->seed);
        *rank = admit(&board, &leader);
        entered = *rank == 0;
        errno = EAGAIN;
    }
    return entered;
}
