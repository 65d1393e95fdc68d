#include "play/ledger.h"

#include "store/archive.h"
#include "store/leaderboard.h"
#include "store/save.h"
#include "text/language.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/*
 * A result that is not all on disk yet. The history decides whether a deal has been counted. The
 * results' `last_id` covers a death before the history has its line, and the label's `uncounted`
 * marks the saves to count at the next start.
 */
struct owed {
    struct owed *next;
    struct finish finish; /* of which only the category is set for a daily that was begun */
    uint64_t begun_day;
    bool is_uncounted, clears_level;
    uint32_t faces[GAME_MAX_FACES];
    int face_count;

    /* The steps that are left. */
    bool to_count, to_record, to_rank;

    struct buffer replay;
    uint32_t real_ms;
    struct path stem;
    struct honours *honours;
};

static struct path results_file(const struct player *player, enum results_part part)
{
    return path_add(&player->state, "%s", part == RESULTS_FIRST ? "/results" : "/more-results");
}

static struct path history_file(const struct player *player)
{
    return path_add(&player->state, "/history");
}

enum file_state { FILE_WHOLE, FILE_DAMAGED, FILE_UNREADABLE };

/* Into `stored_results`, which stay as they are if it fails. `text` is the caller's to free. */
static enum file_state read_part(struct player *player, enum results_part part, struct buffer *text,
                                 struct fault *fault)
{
    const struct path file = results_file(player, part);
    if (disk_has(&file) && !disk_read(&file, RESULTS_MAX_BYTES, text) && errno != EFBIG)
        return FILE_UNREADABLE;
    return results_parse(buffer_span(text), part, &player->stored_results, fault) ? FILE_WHOLE
                                                                                  : FILE_DAMAGED;
}

static uint32_t new_face(const struct history *history, const struct owed *owed)
{
    for (int i = 0; i < owed->face_count; i++)
        if (!history_has_found(history, owed->faces[i]))
            return owed->faces[i];
    return 0;
}

/*
 * Adds it to the results and the history, and decides whether it is still to be ranked and kept as
 * a record. Changes nothing the second time, so it can be done over after a failure or a death.
 */
static void count_result(struct results *results, struct history *history, struct owed *owed)
{
    struct counts *counts = &results->counts[owed->finish.category];
    if (owed->begun_day)
        counts->begun_day = owed->begun_day;
    if (owed->clears_level)
        counts->cleared = 1;
    if (!owed->is_uncounted)
        return;
    const struct finish *counted = history_find(history, &owed->finish);
    /* A time that only equals the best does not replace its replay. */
    const bool is_tie =
        counts->last_id != owed->finish.id && !counted && results_is_best(results, &owed->finish);
    if (!counted) {
        owed->finish.found = new_face(history, owed);
        results_count(results, &owed->finish);
        history_add(history, &owed->finish);
    }
    /* False if another window finished the same deal first. */
    const bool is_own = !counted || (counted->id == owed->finish.id && finish_is_clean(counted) &&
                                     counted->time_ms == owed->finish.time_ms);
    owed->to_rank &= is_own;
    owed->to_record = is_own && !is_tie && results_is_best(results, &owed->finish);
    if (owed->honours) {
        owed->honours->best_time = owed->to_record;
        owed->honours->found = counted ? 0 : owed->finish.found;
    }
}

/* Makes what the player sees: all that is stored, and all that is owed on top of it. */
static void show_owed(struct player *player)
{
    player->results = player->stored_results;
    player->history.count = player->history.stored_count;
    for (struct owed *owed = player->owed; owed; owed = owed->next)
        if (owed->to_count)
            count_result(&player->results, &player->history, owed);
}

/* Another copy may have changed the files. */
static void read_all(struct player *player, bool warning)
{
    const struct path history = history_file(player);
    bool readable = history_read(&player->history, &history);
    for (int part = 0; part < RESULTS_PARTS; part++) {
        struct buffer text = {0};
        struct fault fault;
        const enum file_state state = read_part(player, (enum results_part)part, &text, &fault);
        buffer_free(&text);
        readable &= state != FILE_UNREADABLE;
        if (warning && state == FILE_DAMAGED)
            player_warn(
                player,
                phrase(tr("Warning: the results are damaged at line %d. A copy will be kept."),
                       fault.line)
                    .text);
    }
    if (warning && !readable)
        player_warn(player, tr("Warning: the results cannot be read."));
    show_owed(player);
}

static void owe(struct player *player, struct owed *owed)
{
    struct owed **end = &player->owed;
    while (*end)
        end = &(*end)->next;
    *end = owed;
    owed->to_count = true;
    show_owed(player);
}

static bool is_for_leaderboard(const struct player *player, const struct finish *finish)
{
    const bool ranks_loss =
        category_is_daily(finish->category) && deal_ranks_losses(category_game(finish->category));
    return player->arcade && player->arcade->nickname.text[0] && finish_is_clean(finish) &&
           category_is_timed(finish->category) && (finish->won || ranks_loss);
}

/* The first move is free, since on some boards the time begins with it. */
static bool is_too_fast(const struct game *game, uint32_t real_ms)
{
    return (uint64_t)larger(game->move_count - 1, 0) * 1000 >
           (uint64_t)real_ms * ARCADE_MOST_MOVES_A_SECOND;
}

/* A win after a loss that was counted clears a level too. */
static bool clears_level(const struct game *game)
{
    return game_state(game) == STATE_WON && game->setup.deal.origin != ORIGIN_FILE;
}

bool ledger_lacks(const struct player *player, const struct game *game)
{
    return (game->first_end != STATE_PLAYING && !game->counted && !ledger_owes(player, game)) ||
           (clears_level(game) && !player->results.counts[category_of(&game->setup.deal)].cleared);
}

void ledger_count(struct player *player, const struct game *game, const struct path *stem,
                  struct timing timing, struct honours *honours)
{
    struct owed *owed = allocate(1, sizeof *owed);
    *owed = (struct owed){.finish = finish_of(game, timing.played_at),
                          .is_uncounted = !game->counted,
                          .clears_level = clears_level(game),
                          .real_ms = timing.real_ms,
                          .stem = *stem,
                          .honours = honours};
    if (owed->finish.won && game_state(game) == STATE_WON)
        owed->face_count = game_faces(game, owed->faces);
    const bool is_contender = owed->is_uncounted && is_for_leaderboard(player, &owed->finish);
    owed->to_rank = is_contender && !is_too_fast(game, timing.real_ms);
    if (honours)
        *honours = (struct honours){.too_fast = is_contender && !owed->to_rank};
    if (owed->is_uncounted && finish_is_clean(&owed->finish))
        write_game(&owed->replay, game);
    owe(player, owed);
}

void ledger_stop_telling(struct player *player)
{
    for (struct owed *owed = player->owed; owed; owed = owed->next)
        owed->honours = NULL;
}

bool ledger_has_counted(const struct player *player, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    const struct finish alike = {
        .id = game->id, .category = category_of(deal), .origin = deal->origin, .seed = deal->seed};
    return game->counted || player->results.counts[alike.category].last_id == game->id ||
           history_find(&player->history, &alike);
}

bool ledger_owes(const struct player *player, const struct game *game)
{
    for (const struct owed *owed = player->owed; owed; owed = owed->next)
        if (owed->finish.id == game->id)
            return true;
    return false;
}

bool ledger_begin_daily(struct player *player, enum game_kind kind, uint64_t day)
{
    read_all(player, false);
    const enum category category = category_of_daily(kind);
    if (player->results.counts[category].begun_day == day)
        return false;
    struct owed *owed = allocate(1, sizeof *owed);
    *owed = (struct owed){.finish.category = category, .begun_day = day};
    owe(player, owed);
    return !history_of_day(&player->history, kind, day);
}

static void recover(struct player *player, const struct archived *saved)
{
    const struct path stem = archive_stem(&player->games, saved);
    const struct path file = archive_file(&player->games, saved);
    struct fault fault;
    struct game *game = save_load(&file, &fault);
    if (game && game->id != 0)
        ledger_count(player, game, &stem, saved->label.timing, NULL);
    game_free(game);
}

void ledger_open(struct player *player)
{
    read_all(player, true);
    struct archive archive = archive_list(&player->games);
    for (int i = archive.count - 1; i >= 0; i--)
        if (archive.games[i].label.uncounted)
            recover(player, &archive.games[i]);
    archive_free(&archive);
}

static void strike_out(struct owed **link)
{
    struct owed *owed = *link;
    *link = owed->next;
    buffer_free(&owed->replay);
    free(owed);
}

void ledger_discard(struct player *player)
{
    while (player->owed)
        strike_out(&player->owed);
}

/* The results go first: they remember the last game counted, until the history has its line. */
static bool store_counts(struct player *player, struct owed *owed)
{
    const enum results_part part = results_part_of(owed->finish.category);
    const struct path file = results_file(player, part);
    const struct path history = history_file(player);
    struct buffer old = {0};
    struct buffer text = {0};
    struct fault fault;
    const enum file_state state = read_part(player, part, &old, &fault);
    bool stored = state != FILE_UNREADABLE && history_read(&player->history, &history);
    if (stored) {
        struct results results = player->stored_results;
        count_result(&results, &player->history, owed);
        results_write(&text, buffer_span(&old), part, &results);
        stored = (state == FILE_WHOLE || disk_keep_damaged(&file).text[0]) &&
                 disk_replace(&file, buffer_span(&text), DISK_SYNCED);
        if (stored)
            player->stored_results = results;
    }
    buffer_free(&old);
    buffer_free(&text);
    stored = stored && history_store(&player->history, &history);
    if (stored && player->arcade)
        history_trim(&player->history, &history, ARCADE_HISTORY_LINES);
    return stored;
}

static bool store_record(const struct player *player, const struct owed *owed)
{
    const struct path file = player_record_file(player, owed->finish.category);
    return !results_is_best(&player->stored_results, &owed->finish) ||
           save_write_text(&file, buffer_span(&owed->replay));
}

/* In order, since streaks depend on it. */
static enum chores store_under_lock(struct player *player)
{
    enum chores left = CHORES_DONE;
    for (struct owed *owed = player->owed; owed; owed = owed->next) {
        if (owed->to_count && !store_counts(player, owed))
            return player_note_failure(player);
        owed->to_count = false;
        owed->to_record = owed->to_record && !store_record(player, owed);
        if (owed->to_record)
            left = player_note_failure(player);
    }
    return left;
}

static enum chores store_own(struct player *player)
{
    const struct owed *first = player->owed;
    while (first && !first->to_count && !first->to_record)
        first = first->next;
    if (!first)
        return CHORES_DONE;
    const struct path file = results_file(player, RESULTS_FIRST);
    const int lock = disk_lock(&file);
    if (lock < 0)
        return player_note_failure(player);
    const enum chores left = store_under_lock(player);
    close(lock);
    show_owed(player);
    return left;
}

static enum chores rank(struct player *player, struct owed *owed)
{
    const struct entry entry = {&owed->finish, owed->real_ms, buffer_span(&owed->replay),
                                &player->arcade->nickname};
    int earned;
    owed->to_rank = !leaderboard_enter(&player->arcade->folder, &entry, &earned);
    if (owed->honours)
        owed->honours->rank = earned;
    return owed->to_rank ? player_note_failure(player) : CHORES_DONE;
}

enum chores ledger_store(struct player *player)
{
    enum chores left = store_own(player);
    for (struct owed **link = &player->owed; *link;) {
        struct owed *owed = *link;
        if (owed->to_rank)
            left |= rank(player, owed);
        if (owed->to_count || owed->to_record || owed->to_rank) {
            link = &owed->next;
        } else {
            save_note_counted(&owed->stem);
            strike_out(link);
        }
    }
    return left;
}
