#include "store/leaderboard.h"

#include "store/save.h"
#include "text/phrases.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LIST_MAX_BYTES = 1 << 20 };

static struct path folder_of(const struct path *arcade, enum category category, uint64_t day)
{
    if (category_is_daily(category))
        return path_add(arcade, "/daily/%s/%s", say_date(day).text, category_key(category));
    return path_add(arcade, "/boards/%s", category_key(category));
}

struct path leaderboard_replay(const struct leaderboard *board, const struct leader *leader)
{
    return path_add(&board->folder, "/%" PRIu64 ".replay", leader->replay);
}

static bool parse_leader(struct span line, struct leader *leader)
{
    uint64_t time_ms;
    *leader = (struct leader){0};
    if (!span_u64(span_word(&line), &time_ms) || time_ms > UINT32_MAX)
        return false;
    leader->time_ms = (uint32_t)time_ms;
    const struct quote date = span_quote(span_word(&line));
    memcpy(leader->date, date.text, sizeof leader->date - 1);
    return span_u64(span_word(&line), &leader->replay) && !nickname_make(line, &leader->nickname);
}

/* Returns the place that it took, which may be the spare. Of equal times the earlier leads. */
static int insert(struct leaderboard *board, const struct leader *leader)
{
    int place = board->count;
    for (; place > 0 && board->leaders[place - 1].time_ms > leader->time_ms; place--)
        board->leaders[place] = board->leaders[place - 1];
    board->leaders[place] = *leader;
    board->count = smaller(board->count + 1, LEADERBOARD_SIZE);
    return place;
}

/* False if the list holds something that writing it anew would lose. */
static bool read_list(struct leaderboard *board)
{
    const struct path list = path_add(&board->folder, "/list");
    struct buffer text = {0};
    struct lines lines = {0};
    struct fault fault;
    board->count = 0;
    bool whole = (disk_read(&list, LIST_MAX_BYTES, &text) || errno == ENOENT) &&
                 lines_open(&lines, buffer_span(&text), &fault);
    const bool readable = whole;
    while (readable && lines_next(&lines)) {
        struct leader leader;
        if (parse_leader(lines.rest, &leader))
            insert(board, &leader);
        else
            whole = false;
    }
    buffer_free(&text);
    return whole;
}

void leaderboard_read(struct leaderboard *board, const struct path *arcade, enum category category,
                      uint64_t day)
{
    board->folder = folder_of(arcade, category, day);
    read_list(board);
}

static bool write_list(const struct leaderboard *board, const struct path *list)
{
    struct buffer text = {0};
    buffer_print(&text, "# milliseconds, date, replay, nickname\n");
    for (int i = 0; i < board->count; i++) {
        const struct leader *leader = &board->leaders[i];
        buffer_print(&text, "%8" PRIu32 "  %s  %20" PRIu64 "  %s\n", leader->time_ms, leader->date,
                     leader->replay, leader->nickname.text);
    }
    /* Not synced: everyone who finishes waits in turn for this lock. */
    const bool written = disk_replace(list, buffer_span(&text), DISK_QUICK);
    buffer_free(&text);
    return written;
}

/* Whoever must make way: the player's own entry, else the last of a full board. Or -1. */
static int rival_of(const struct leaderboard *board, const struct nickname *nickname)
{
    for (int i = 0; i < board->count; i++)
        if (strcmp(board->leaders[i].nickname.text, nickname->text) == 0)
            return i;
    return board->count == LEADERBOARD_SIZE ? LEADERBOARD_SIZE - 1 : -1;
}

static bool enter(struct leaderboard *board, const struct path *list, const struct leader *leader,
                  const struct game *game, int *rank)
{
    const bool whole = read_list(board);
    const int rival = rival_of(board, &leader->nickname);
    struct path outdone = {""};
    if (rival >= 0) {
        if (board->leaders[rival].time_ms <= leader->time_ms)
            return true;
        if (board->leaders[rival].replay != leader->replay)
            outdone = leaderboard_replay(board, &board->leaders[rival]);
        board->count--;
        memmove(&board->leaders[rival], &board->leaders[rival + 1],
                (size_t)(board->count - rival) * sizeof *leader);
    }
    const int place = insert(board, leader);

    /* In this order, a death at any point leaves no entry without its replay. */
    const struct path replay = leaderboard_replay(board, leader);
    if ((!whole && !disk_keep_damaged(list).text[0]) || !save_copy(&replay, game) ||
        !write_list(board, list))
        return false;
    unlink(outdone.text);
    *rank = place + 1;
    return true;
}

bool leaderboard_enter(const struct path *arcade, const struct game *game,
                       const struct nickname *nickname, uint64_t today, int *rank)
{
    struct leader leader = {
        .time_ms = game_time_ms(game), .replay = game->id, .nickname = *nickname};
    memcpy(leader.date, say_date(today).text, sizeof leader.date - 1);
    struct leaderboard *board = allocate(1, sizeof *board);
    board->folder = folder_of(arcade, category_of(&game->setup.deal), game->setup.deal.seed);
    const struct path list = path_add(&board->folder, "/list");

    *rank = 0;
    const int lock = disk_lock(&list);
    const bool entered = lock >= 0 && enter(board, &list, &leader, game, rank);
    if (lock >= 0)
        close(lock);
    free(board);
    return entered;
}
