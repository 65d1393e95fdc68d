#include "play/session.h"

#include "arcade/files/race_log.h"
#include "engine/file/read.h"
#include "store/archive.h"

enum { IDLE_MS = 3000, SOON_MS = 1000 };

static void note_first_sight(struct session *session)
{
    struct timing *timing = &session->save.summary.timing;
    timing->seen_at = session->player->now.seconds;
    timing->seen_ms = (uint64_t)session->player->now.ms;
}

static bool sync_save(struct pending_write *write)
{
    save_sync(&write->path);
    return true;
}

/* Its text is a game that was closed before it could be written. */
struct closed_game {
    struct pending_write write;
    struct summary summary;
    enum save_fate fate;
};

static bool store_closed_game(struct pending_write *write)
{
    const struct closed_game *closed = (struct closed_game *)write;
    return save_restore(&write->path, buffer_span(&write->text), closed->summary, closed->fate) &&
           sync_save(write);
}

static bool store_open_game(struct pending_write *write)
{
    struct session *session = write->owner;
    return save_update(&session->save, session->game) && sync_save(write);
}

/* An open save has one pending write: to sync it once it lies idle, or else to try again. */
static void store(struct session *session)
{
    struct player *player = session->player;
    struct save *save = &session->save;
    if (!session->terms->saved)
        return;
    /* In case the program dies before the true first sight is stored. */
    if (save->summary.timing.seen_at == 0 && session->game->setup.dealt)
        note_first_sight(session);
    /* Earlier games go first, to keep their order. */
    if (!save_is_written(save))
        pending_work(&player->pending, player->now.ms, store_closed_game);
    const bool stored = save_update(save, session->game);
    if (!stored)
        pending_note_failure(&player->pending);
    pending_cancel(&player->pending, &save->stem);
    struct pending_write *write =
        pending_add(&player->pending, sizeof *write, stored ? sync_save : store_open_game,
                    &save->stem, player->now.ms + (stored ? IDLE_MS : SOON_MS));
    write->owner = session;
}

/* The move is stored first, so that a game whose result is never written can be found again. */
static void store_and_count(struct session *session)
{
    store(session);
    if (!session->terms->counted)
        return;
    session->player->awards = (struct awards){0};
    results_count(session->player, session->game, session->save.summary.timing);
}

void session_start(struct session *session, struct game *game, struct bookmark bookmark)
{
    const struct moment now = session->player->now;
    /* Were it to end with each game, the next click meant for a flag would turn a tile. */
    game->jottings.flag_mode |= session->flag_mode;
    session->game = game;
    session->cursor = bookmark.cursor;
    session->clock = (struct stopwatch){.banked_ms = bookmark.time_ms};
    struct summary *summary = &session->save.summary;
    if (!session->terms->saved)
        *summary = (struct summary){0};
    if (summary->timing.played_at == 0)
        summary->timing.played_at = now.seconds;
    session->unseen = summary->timing.seen_at == 0;
    store_and_count(session);
    session_bookmark(session);
}

static void forget_displaced(struct session *session)
{
    game_free(session->displaced.game);
    session->displaced.game = NULL;
}

static void close_save(struct session *session, enum save_fate fate)
{
    struct pending *pending = &session->player->pending;
    struct save *save = &session->save;
    if (fate != SAVE_DISCARD && !save_is_written(save))
        store(session);
    session_bookmark(session);
    pending_cancel(pending, &save->stem);
    const bool is_written = save_is_written(save);
    if (fate != SAVE_DISCARD) {
        struct closed_game *closed =
            pending_add(pending, sizeof *closed, is_written ? sync_save : store_closed_game,
                        &save->stem, session->player->now.ms + SOON_MS);
        closed->summary = save->summary;
        closed->fate = fate;
        if (!is_written)
            write_game(&closed->write.text, session->game);
    }
    /* A save that is behind is no replay of the game. */
    save_close(save, fate == SAVE_FINISH && !is_written ? SAVE_KEEP : fate);
}

struct game *session_reclaim(struct player *player, const struct path *stem)
{
    const struct pending_write *write = pending_find(&player->pending, store_closed_game, stem);
    struct fault fault;
    struct game *game = write ? read_game(buffer_span(&write->text), &fault) : NULL;
    pending_cancel(&player->pending, stem);
    return game;
}

struct displaced session_hand_over(struct session *session, enum save_fate fate)
{
    struct save *save = &session->save;
    session->flag_mode = session->game->jottings.flag_mode;
    session->ghost.is_there = false;
    if (session->terms->saved)
        close_save(session, fate);
    const struct displaced displaced = {session->game,
                                        save->stem,
                                        {session->cursor, session_time_ms(session)},
                                        save->summary.timing};
    forget_displaced(session);
    session->game = NULL;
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
    if (!session->terms->counted || !save_was_overtaken(&session->save))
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
    struct timing *timing = &session->save.summary.timing;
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
    const enum refusal forbidden = session_check(session, ability_for_move(move.kind));
    if (forbidden != ACCEPTED)
        return forbidden;
    if (session->player->now.ms < session->waits_until)
        return REFUSED_WAITING;
    if (session->terms->forgiving && game_would_lose(game, move)) {
        session->fatal_moves++;
        session->waits_until = session->player->now.ms + RACE_PENALTY_MS;
        return REFUSED_FATAL;
    }
    if (session->judge && !session->judge(game, move)) {
        session->judged = move;
        return REFUSED_BY_JUDGE;
    }
    move.time_ms = session_time_ms(session);
    const enum refusal refusal = game_move(game, move);
    if (refusal_wastes_a_click(refusal))
        count_wasted_click(session);
    if (refusal != ACCEPTED)
        return refusal;
    forget_displaced(session);
    assist_other_tries(session);
    note_time_of_move(session);
    if (game_last_target(game) != NO_TARGET)
        session->cursor = game_last_target(game);
    if (game_state(game) != STATE_PLAYING)
        session_set_in_view(session, false);
    store_and_count(session);
    return ACCEPTED;
}

enum refusal session_check_help(const struct session *session)
{
    const enum refusal refusal = session_check(session, CAN_HINT);
    return refusal != ACCEPTED || game_can_use_help(session->game) ? refusal : REFUSED_OVER;
}

bool session_help_wants_confirming(const struct session *session)
{
    const struct game *game = session->game;
    return session->terms->counted && game->setup.deal.mode == MODE_DAILY &&
           results_is_clean(game) && game->first_end == STATE_PLAYING;
}

void session_note_help(struct session *session)
{
    assist_other_tries(session);
    session->game->hinted |= game_state(session->game) == STATE_PLAYING;
    session->game->assisted |= session->game->hinted;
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
    if (session->game && session->terms->saved)
        save_bookmark(&session->save, session->game,
                      (struct bookmark){session->cursor, session_time_ms(session)});
}
