#include "play/results.h"

#include "play/progress.h"
#include "play/records.h"
#include "store/arcade/leaderboard.h"
#include "store/archive.h"
#include "store/save.h"

#include <errno.h>

/* A replay_write stores a best or ranked game. `write.text` holds the game file's text. */
struct replay_write {
    struct pending_write write;
    struct finish finish;
    uint32_t real_ms;
};

static bool store_record(struct pending_write *write)
{
    const struct finish *finish = &((struct replay_write *)write)->finish;
    struct player *player = write->owner;
    history_read(&player->history, NULL);
    return history_tally(&player->history, finish->category)->best_ms != finish_record_ms(finish) ||
           save_write_text(write->path.text, buffer_span(&write->text));
}

static bool store_rank(struct pending_write *write)
{
    const struct replay_write *replay = (struct replay_write *)write;
    struct player *player = write->owner;
    const struct leaderboard_entry entry = {&replay->finish, replay->real_ms,
                                            buffer_span(&write->text), &player->arcade->nickname};
    int rank;
    const bool entered = leaderboard_enter(player->arcade->folder.text, &entry, &rank);
    if (player->awards.game_id == replay->finish.id)
        player->awards.rank = rank;
    return entered;
}

static void plan_replay(struct player *player, pending_attempt *attempt, const struct game *game,
                        const struct finish *finish, int64_t due_at)
{
    const struct path file = player_record_file(player, finish->category);
    struct replay_write *replay =
        pending_add(&player->pending, sizeof *replay, attempt, file.text, due_at);
    replay->write.owner = player;
    replay->finish = *finish;
    replay->real_ms = player->awards.real_ms;
    write_game(&replay->write.text, game);
}

/* A saved game keeps its line in the history, or it would be counted again. */
static bool is_saved(const struct finish *finish, const void *context)
{
    const struct archive *archive = context;
    for (int i = 0; i < archive->count; i++)
        if (archive->games[i].summary.id == finish->id)
            return true;
    return false;
}

/* The history waits only a few seconds, as the holder of the leaderboard's lock may be stopped. */
static bool awaits_leaderboard(const struct player *player)
{
    enum { PATIENCE_MS = 3000 };
    for (const struct pending_write *write = player->pending.first; write; write = write->next)
        if (write->attempt == store_rank && write->retry_ms < PATIENCE_MS)
            return true;
    return false;
}

static bool store_history(struct pending_write *write)
{
    struct player *player = write->owner;
    if (awaits_leaderboard(player) || event_log_owes_points(&player->pending)) {
        errno = EAGAIN;
        return false;
    }
    if (!history_store(&player->history))
        return false;
    if (player->arcade && player->history.count > ARCADE_HISTORY_LINES) {
        struct archive archive = archive_list(player->games.text);
        history_trim(&player->history, ARCADE_HISTORY_LINES, is_saved, &archive);
        archive_free(&archive);
    }
    return true;
}

static void plan_history(struct player *player, int64_t due_at)
{
    struct pending_write *write = pending_add(&player->pending, sizeof *write, store_history,
                                              player->history.folder.text, due_at);
    write->owner = player;
}

static uint32_t new_face(const struct history *history, const struct game *game)
{
    uint32_t faces[GAME_MAX_FACES];
    const int count = game_state(game) == STATE_WON ? game_faces(game, faces) : 0;
    for (int i = 0; i < count; i++)
        if (!history_has_found(history, faces[i]))
            return faces[i];
    return 0;
}

static bool is_for_leaderboard(const struct player *player, const struct finish *finish)
{
    return player->arcade && player->arcade->nickname.text[0] && finish_is_clean(finish) &&
           category_is_timed(finish->category) &&
           (finish->won || (finish->category->traits & RANKS_LOSSES && finish->progress.done > 0));
}

/* The first move is not counted, since on some boards it starts the clock. */
static bool is_too_fast(const struct game *game, uint32_t real_ms)
{
    return (uint64_t)larger(game->move_count - 1, 0) * 1000 >
           (uint64_t)real_ms * ARCADE_MOST_MOVES_A_SECOND;
}

/*
 * An arcade delays each write by a different amount, so that guests who finish together all see
 * their results before they take turns at the disk.
 */
static int64_t due_at_for(const struct player *player, const struct game *game)
{
    enum { LEAST_MS = 400, SPREAD_MS = 600 };
    return player->now.ms + (player->arcade ? LEAST_MS + (int)(game->id % SPREAD_MS) : 0);
}

/* A daily that ends after midnight earns its points on its own day. */
static void record_win(struct player *player, const struct finish *finish, int64_t due_at)
{
    const int time_ms = player->awards.too_fast ? 0 : (int)(player->awards.real_ms % INT32_MAX);
    if (!player->awards.too_fast)
        player_log_event(player,
                         (struct log_entry){finish->ended_at, ENTRY_WIN, finish->category,
                                            finish->id, time_ms, 0},
                         due_at);
    if (deal_modes[finish->category->mode].is_dated)
        player_log_event(player,
                         (struct log_entry){finish->seed * SECONDS_A_DAY, ENTRY_DAILY,
                                            finish->category, finish->id, time_ms, 0},
                         due_at);
}

/* The history is written last, so that after a kill the next start counts the game afresh. */
static void count_ending(struct player *player, const struct game *game, struct timing timing)
{
    struct history *history = &player->history;
    struct finish finish = finish_of(game, timing.played_at);
    history_read(history, NULL);
    if (history_has(history, &finish))
        return;
    const struct tally *tally = history_tally(history, finish.category);
    const uint64_t best_before_ms = tally->best_ms;
    finish.found = finish.won ? new_face(history, game) : 0;
    history_add(history, &finish);

    const bool contends = is_for_leaderboard(player, &finish);
    player->awards = (struct awards){.game_id = game->id,
                                     .best_time = tally->best_ms != best_before_ms,
                                     .real_ms = timing.real_ms,
                                     .too_fast = contends && is_too_fast(game, timing.real_ms),
                                     .found = finish.found};
    if (player->awards.best_time)
        plan_replay(player, store_record, game, &finish, due_at_for(player, game));
    if (contends && !player->awards.too_fast)
        plan_replay(player, store_rank, game, &finish, due_at_for(player, game));
    if (contends && finish.won)
        record_win(player, &finish, due_at_for(player, game));
    plan_history(player, due_at_for(player, game));
}

static void note_milestones(struct player *player, const struct category *category, bool had_star)
{
    if (!category->puzzle) {
        player->awards.finale = category->preset + 1 == deal_preset_count(category->kind);
    } else if (!had_star && journey_has_finished(player, category->puzzle->chapter)) {
        player->awards.chapter = journey_chapter(category->puzzle->chapter);
        player->awards.finale = journey_has_finished(player, WHOLE_JOURNEY);
    }
}

void results_count(struct player *player, const struct game *game, struct timing timing)
{
    const struct category *category = category_of(&game->setup.deal);
    const bool had_star = records_stars(player, category) > 0;
    if (game->first_end != STATE_PLAYING && !game->came_ended)
        count_ending(player, game, timing);
    /* A win that follows a loss has no finish of its own to carry its stars. */
    const int stars = game_stars_won(game);
    if (records_stars(player, category) < stars) {
        if (category->puzzle && !player->awards.found)
            player->awards.found = new_face(&player->history, game);
        history_add_cleared(&player->history, category, stars);
        plan_history(player, due_at_for(player, game));
    }
    if (stars > 0)
        note_milestones(player, category, had_star);
}

/* Returns whether the history may lack the result or the stars of a saved game that has ended. */
static bool may_be_uncounted(const struct player *player, const struct summary *summary)
{
    const struct finish *finish = history_find(&player->history, summary->id);
    return !finish ||
           (summary->state == STATE_WON && !finish->won && finish->category->traits & EARNS_STARS);
}

void results_recover(struct player *player)
{
    struct archive archive = archive_list(player->games.text);
    for (int i = archive.count - 1; i >= 0; i--) {
        const struct archived *saved = &archive.games[i];
        if (!saved->summary.ended || !may_be_uncounted(player, &saved->summary))
            continue;
        struct game *game = save_load(archive_file(player->games.text, saved).text, NULL);
        if (game && game->id != 0)
            results_count(player, game, saved->summary.timing);
        game_free(game);
    }
    archive_free(&archive);
}

void results_store_now(struct player *player)
{
    pending_work(&player->pending, player->now.ms, store_record);
    pending_work(&player->pending, player->now.ms, store_rank);
    event_log_flush(&player->pending, player->now.ms);
    pending_work(&player->pending, player->now.ms, store_history);
}
