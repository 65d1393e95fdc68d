#include "play/backlog.h"

#include "engine/file/read.h"
#include "play/ledger.h"
#include "store/archive.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_RETRY_MS = 50, LONGEST_RETRY_MS = 5000, SYNC_MS = 1000 };

struct closed_game {
    struct closed_game *next;
    struct path stem;
    struct buffer text; /* empty once it is written */
    struct label label;
    enum save_fate fate;
};

void backlog_plan(struct player *player, int delay_ms)
{
    player->chores_at = sooner(player->chores_at, player->now.ms + delay_ms);
}

static void strike_out(struct closed_game **link)
{
    struct closed_game *closed = *link;
    *link = closed->next;
    buffer_free(&closed->text);
    free(closed);
}

void backlog_add_game(struct player *player, const struct save *save, const struct game *game,
                      enum save_fate fate)
{
    struct closed_game *closed = allocate(1, sizeof *closed);
    *closed = (struct closed_game){.stem = save->stem, .label = save->label, .fate = fate};
    if (!save_is_written(save))
        write_game(&closed->text, game);
    int count = 0;
    struct closed_game **end = &player->closed_games;
    for (; *end; end = &(*end)->next)
        count++;
    *end = closed;
    /* The archive would keep no more. */
    if (count >= 2 * ARCHIVE_KEPT_GAMES)
        strike_out(&player->closed_games);
    backlog_plan(player, SYNC_MS);
}

struct game *backlog_reclaim(struct player *player, const struct path *stem)
{
    struct closed_game **link = &player->closed_games;
    while (*link && strcmp((*link)->stem.text, stem->text) != 0)
        link = &(*link)->next;
    if (!*link)
        return NULL;
    struct fault fault;
    struct game *unwritten = read_game(buffer_span(&(*link)->text), &fault);
    strike_out(link);
    return unwritten;
}

enum chores backlog_write_games(struct player *player)
{
    enum chores left = CHORES_DONE;
    for (struct closed_game *closed = player->closed_games; closed; closed = closed->next) {
        if (closed->text.length == 0 ||
            save_restore(&closed->stem, buffer_span(&closed->text), closed->label, closed->fate))
            buffer_free(&closed->text);
        else
            left |= player_note_failure(player);
    }
    return left;
}

static void sync_games(struct player *player)
{
    for (struct closed_game **link = &player->closed_games; *link;) {
        if ((*link)->text.length > 0) {
            link = &(*link)->next;
        } else {
            save_sync(&(*link)->stem);
            strike_out(link);
        }
    }
}

static enum chores store_settings(struct player *player)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        int *choice = &player->unstored.choices[setting];
        if (*choice != UNCHOSEN &&
            !settings_store(&player->settings_file, (enum setting)setting, *choice))
            return player_note_failure(player);
        *choice = UNCHOSEN;
    }
    return CHORES_DONE;
}

enum chores backlog_work(struct player *player, enum chores also)
{
    /* A result is found again by its game, so the games go first. */
    enum chores left = also | backlog_write_games(player);
    left |= ledger_store(player);
    left |= store_settings(player);
    sync_games(player);

    player->chores_at = NEVER;
    player->retry_ms =
        left == CHORES_DONE ? 0 : clamp(2 * player->retry_ms, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    /* Without a home there is nothing to wait for. */
    if (left != CHORES_DONE && player->state.text[0])
        backlog_plan(player, player->retry_ms);
    return left;
}

void backlog_finish(struct player *player)
{
    /* In an arcade there may be a queue for the leaderboard. */
    const int patience_ms = player->arcade ? 2000 : 500;
    for (int waited_ms = 0;
         (backlog_work(player, CHORES_DONE) & CHORES_LOCKED) && waited_ms < patience_ms;
         waited_ms += DISK_PAUSE_MS)
        disk_pause();
    while (player->closed_games)
        strike_out(&player->closed_games);
    ledger_discard(player);
    player->unstored = settings_unchosen();
}
