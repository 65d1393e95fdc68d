#include "play/session.h"

#include "play/backlog.h"
#include "store/archive.h"
#include "text/language.h"

enum { IDLE_MS = 3000, RETRY_MS = 1000 };

static void note_first_sight(struct session *session)
{
    struct timing *timing = &session->save.label.timing;
    timing->seen_at = session->player->now.seconds;
    timing->seen_ms = (uint64_t)session->player->now.ms;
}

static enum chores store(struct session *session)
{
    struct player *player = session->player;
    if (!session->terms.saved)
        return CHORES_DONE;
    /* In case the program dies before the true first sight is stored. */
    if (session->save.label.timing.seen_at == 0 && session->game->setup.dealt)
        note_first_sight(session);
    if (!save_is_written(&session->save))
        backlog_write_games(player);
    if (save_update(&session->save, session->game)) {
        session->sync_at = player->now.ms + IDLE_MS;
        return CHORES_DONE;
    }
    backlog_plan(player, RETRY_MS);
    return player_note_failure(player);
}

/* Guests who finish together take turns at the disk, once every one of them has a frame. */
static int result_delay_ms(const struct session *session)
{
    enum { LEAST_MS = 400, SPREAD_MS = 600 };
    return session->player->arcade ? LEAST_MS + (int)(session->game->id % SPREAD_MS) : 0;
}

/* The move is stored first, so that a game whose result is never written can be found again. */
static void store_and_count(struct session *session)
{
    struct player *player = session->player;
    const struct game *game = session->game;
    const bool needs_counting = session->terms.counted && ledger_lacks(player, game);
    session->save.label.uncounted |= needs_counting;
    store(session);
    if (!needs_counting)
        return;
    const struct path stem = session->terms.saved ? session->save.stem : path_of("");
    ledger_count(player, game, &stem, session->save.label.timing, &session->honours);
    backlog_plan(player, result_delay_ms(session));
}

static void forget_honours(struct session *session)
{
    ledger_stop_telling(session->player);
    session->honours = (struct honours){0};
}

void session_start(struct session *session, struct game *game, struct session_terms terms,
                   struct bookmark bookmark)
{
    const struct moment now = session->player->now;
    session->game = game;
    session->terms = terms;
    session->cursor = bookmark.cursor;
    session->fatal_target = NO_TARGET;
    session->clock = (struct stopwatch){.banked_ms = bookmark.time_ms};
    struct label *label = &session->save.label;
    if (!terms.saved)
        *label = (struct label){0};
    if (label->timing.played_at == 0)
        label->timing.played_at = now.seconds;
    session->unseen = label->timing.seen_at == 0;
    forget_honours(session);
    store_and_count(session);
    session_bookmark(session);
}

static void forget_displaced(struct session *session)
{
    game_free(session->displaced.game);
    session->displaced.game = NULL;
}

struct displaced session_hand_over(struct session *session, enum save_fate fate)
{
    struct save *save = &session->save;
    if (session->terms.saved) {
        if (fate != SAVE_DISCARD && !save_is_written(save))
            store(session);
        session_bookmark(session);
        if (fate != SAVE_DISCARD)
            backlog_add_game(session->player, save, session->game, fate);
        /* A save that is behind is no replay of the game. */
        save_close(save, fate == SAVE_FINISH && !save_is_written(save) ? SAVE_KEEP : fate);
    }
    const struct displaced displaced = {
        session->game, save->stem, {session->cursor, session_time_ms(session)}, save->label.timing};
    forget_honours(session);
    forget_displaced(session);
    session->game = NULL;
    session->sync_at = NEVER;
    return displaced;
}

void session_end(struct session *session, enum save_fate fate)
{
    if (session->game)
        game_free(session_hand_over(session, fate).game);
}

/*
 * Whoever plays on, or asks for help, sees more of the deal. So any other first try at it, such as
 * the one before a retry or in another window, is assisted from then on.
 */
static void assist_other_tries(struct session *session)
{
    const struct deal *deal = &session->game->setup.deal;
    struct game *displaced = session->displaced.game;
    if (displaced && displaced->first_end == STATE_PLAYING &&
        displaced->setup.deal.seed == deal->seed && displaced->setup.deal.kind == deal->kind)
        displaced->assisted = true;
    if (!session->terms.saved || !save_was_overtaken(&session->save))
        return;
    session->game->assisted |= save_is_spoiled(&session->save.stem);
    archive_spoil_other_tries(&session->player->games, deal, &session->save.stem);
    session->save.overtaken = false;
}

static void note_sight(struct session *session)
{
    if (session->game && session->unseen && session->game->setup.dealt) {
        note_first_sight(session);
        session->unseen = false;
    }
}

static void note_time_of_move(struct session *session)
{
    const struct moment now = session->player->now;
    const uint32_t time_ms = game_time_ms(session->game);
    struct timing *timing = &session->save.label.timing;
    note_sight(session);
    timing->played_at = now.seconds;
    timing->real_ms = timing_real_ms(timing, now.seconds, now.ms,
                                     timing->real_ms > time_ms ? timing->real_ms : time_ms);
}

/* Each takes a line of the save, so they have the same bound as moves. */
static void count_wasted_click(struct session *session)
{
    const int most = session->player->arcade ? ARCADE_MOST_MOVES : GAME_MAX_MOVES;
    session->game->wasted = smaller(session->game->wasted + 1, most);
    store(session);
}

enum refusal session_move(struct session *session, struct move move)
{
    struct game *game = session->game;
    if (session->player->arcade && game->move_count >= ARCADE_MOST_MOVES)
        return REFUSED_TOO_LONG;
    if (!session->terms.helped && move_is_help(move.kind) &&
        !(session->terms.racing && move_is_prop(move.kind)))
        return REFUSED_NO_HELP;
    if (session->terms.racing && game_would_lose(game, move)) {
        /* A key that is held, or pressed again in disbelief, is one mistake. */
        session->fatal_moves += move.target != session->fatal_target;
        session->fatal_target = move.target;
        return REFUSED_FATAL;
    }
    if (session->terms.judge && !session->terms.judge(game, move, &session->objection))
        return REFUSED_BY_JUDGE;
    move.time_ms = session_time_ms(session);
    const enum refusal refusal = game_move(game, move);
    if (refusal_wastes_a_click(refusal))
        count_wasted_click(session);
    if (refusal != ACCEPTED)
        return refusal;
    forget_honours(session);
    forget_displaced(session);
    session->fatal_target = NO_TARGET;
    assist_other_tries(session);
    note_time_of_move(session);
    if (game_last_target(game) != NO_TARGET)
        session->cursor = game_last_target(game);
    if (game_state(game) != STATE_PLAYING)
        session_set_in_view(session, false);
    store_and_count(session);
    return ACCEPTED;
}

const char *session_say_refusal(const struct session *session, enum refusal refusal)
{
    return refusal == REFUSED_BY_JUDGE ? session->objection.text : tr(refusal_text(refusal));
}

enum refusal session_check_help(const struct session *session)
{
    if (!session->terms.helped)
        return REFUSED_NO_HELP;
    return game_can_use_help(session->game) ? ACCEPTED : REFUSED_OVER;
}

bool session_help_wants_confirming(const struct session *session)
{
    const struct game *game = session->game;
    return session->terms.counted && game->setup.deal.daily && results_is_clean(game) &&
           game->first_end == STATE_PLAYING;
}

void session_note_help(struct session *session)
{
    assist_other_tries(session);
    session->game->assisted |= game_state(session->game) == STATE_PLAYING;
    store(session);
}

void session_set_in_view(struct session *session, bool in_view)
{
    const struct game *game = session->game;
    if (in_view)
        note_sight(session);
    stopwatch_run(&session->clock,
                  in_view && game && game_has_begun(game) && game_state(game) == STATE_PLAYING,
                  session->player->now.ms);
}

uint32_t session_time_ms(const struct session *session)
{
    return stopwatch_read(&session->clock, session->player->now.ms);
}

int64_t session_next_second(const struct session *session)
{
    return session->clock.running ? session->player->now.ms + 1000 - session_time_ms(session) % 1000
                                  : NEVER;
}

void session_bookmark(struct session *session)
{
    if (session->game && session->terms.saved)
        save_bookmark(&session->save, session->game,
                      (struct bookmark){session->cursor, session_time_ms(session)});
}

static void do_chores(struct session *session)
{
    struct game *game = session->game;
    const bool is_unsaved = game && session->terms.saved && !save_is_written(&session->save);
    backlog_work(session->player, is_unsaved ? store(session) : CHORES_DONE);
    if (game && session->save.label.uncounted && !ledger_owes(session->player, game)) {
        game->counted = true;
        session->save.label.uncounted = false;
        store(session);
    }
}

static bool has_come(const struct session *session, int64_t deadline_ms)
{
    return deadline_ms != NEVER && deadline_ms <= session->player->now.ms;
}

bool session_tend(struct session *session)
{
    const struct player *player = session->player;
    const struct honours before = session->honours;
    const size_t warnings = player->warnings.length;
    if (has_come(session, player->chores_at))
        do_chores(session);
    if (has_come(session, session->sync_at)) {
        save_sync(&session->save.stem);
        session->sync_at = NEVER;
    }
    const struct honours *after = &session->honours;
    return player->warnings.length != warnings || after->rank != before.rank ||
           after->best_time != before.best_time || after->found != before.found;
}

int64_t session_tend_at(const struct session *session)
{
    return sooner(session->player->chores_at, session->sync_at);
}

void session_settle(struct session *session)
{
    if (session->player->owed)
        do_chores(session);
}

struct phrase session_say_honours(const struct session *session)
{
    const struct honours honours = session->honours;
    const struct game *game = session->game;
    if (honours.rank > 0)
        return phrase(tr("Number %d on the leaderboard!"), honours.rank);
    if (honours.too_fast)
        return phrase("%s", honours.best_time
                                ? tr("A new best time, but too fast for the leaderboard.")
                                : tr("Too fast for a hand, so not on the leaderboard."));
    if (honours.best_time)
        return phrase("%s", tr("A new best time!"));
    if (!session->terms.counted || game_state(game) != STATE_WON || results_is_clean(game))
        return (struct phrase){""};
    return phrase("%s", game->assisted ? tr("Assisted, so no record.")
                                       : tr("A known deal, so no record."));
}
