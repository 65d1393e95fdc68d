#include "play/session.h"

#include "store/arcade/race_log.h"
#include "store/autosave.h"

static void note_bookmark(struct session *session)
{
    session->save.bookmark = (struct bookmark){session->cursor, session_time_ms(session)};
}

static void store(struct session *session)
{
    struct player *player = session->player;
    note_bookmark(session);
    if (session->policy->saved)
        autosave_update(&player->pending, &session->save, session->game, player->now.ms);
}

static void note_what_was_learnt(struct session *session)
{
    struct choices *choices = &session->player->choices;
    const unsigned ideas = session->policy->counted ? setup_ideas(&session->game->setup) : 0;
    if (!session->judge && (ideas & ~choices->ideas) == 0)
        return;
    choices->lessons |= session->judge ? 1U << session->lesson : 0;
    choices->ideas |= ideas;
    player_keep_choices(session->player);
}

/* The move is stored first, so that a game whose result is never written can be found again. */
static void store_and_count(struct session *session)
{
    store(session);
    if (game_state(session->game) == STATE_WON)
        note_what_was_learnt(session);
    if (!session->policy->counted)
        return;
    session->player->awards = (struct awards){0};
    results_count(session->player, session->game, session->save.summary.timing);
}

void session_start(struct session *session, struct game *game, struct bookmark bookmark)
{
    const struct moment now = session->player->now;
    /* Flag mode carries over, or the next click meant for a flag would turn a tile. */
    game->annotations.flag_mode |= session->flag_mode;
    session->game = game;
    session->cursor = bookmark.cursor;
    session->wasted_on = NO_TARGET;
    session->clock = (struct stopwatch){.banked_ms = bookmark.time_ms};
    struct summary *summary = &session->save.summary;
    if (!session->policy->saved)
        *summary = (struct summary){0};
    if (summary->timing.played_at == 0)
        summary->timing.played_at = now.seconds;
    store_and_count(session);
}

static void forget_displaced(struct session *session)
{
    game_free(session->displaced.game);
    session->displaced.game = NULL;
}

struct displaced session_hand_over(struct session *session, enum save_fate fate)
{
    struct player *player = session->player;
    session->flag_mode = session->game->annotations.flag_mode;
    session->ghost.is_there = false;
    note_bookmark(session);
    if (session->policy->saved)
        autosave_close(&player->pending, &session->save, session->game, fate, player->now.ms);
    const struct displaced displaced = {session->game, session->save};
    forget_displaced(session);
    session->game = NULL;
    return displaced;
}

void session_end(struct session *session, enum save_fate fate)
{
    if (session->game)
        game_free(session_hand_over(session, fate).game);
}

static void note_sight(struct session *session)
{
    struct timing *timing = &session->save.summary.timing;
    if (session->game && session->game->setup.dealt && timing->seen_at == 0) {
        timing->seen_at = session->player->now.seconds;
        timing->seen_ms = (uint64_t)session->player->now.ms;
    }
}

static void note_time_of_move(struct session *session)
{
    const struct moment now = session->player->now;
    const uint32_t time_ms = game_time_ms(session->game);
    struct timing *timing = &session->save.summary.timing;
    note_sight(session);
    summary_raise_order(&session->save.summary, now.seconds * 1000);
    timing->played_at = now.seconds;
    timing->real_ms = timing_real_ms(timing, now.seconds, now.ms,
                                     timing->real_ms > time_ms ? timing->real_ms : time_ms);
}

/* Each wasted click takes a line of the save, so wasted clicks have the same limit as moves. */
static void count_wasted_click(struct session *session)
{
    const int most = session->player->arcade ? ARCADE_MOST_MOVES : GAME_MAX_MOVES;
    session->game->wasted = smaller(session->game->wasted + 1, most);
    store(session);
}

enum refusal session_move(struct session *session, struct move move)
{
    struct game *game = session->game;
    if (session->player->arcade && !session->relay && game->move_count >= ARCADE_MOST_MOVES)
        return REFUSED_TOO_LONG;
    const enum refusal forbidden = session_check(session, ability_for_move(move.kind));
    if (forbidden != ACCEPTED)
        return forbidden;
    if (session->player->now.ms < session->waits_until)
        return REFUSED_WAITING;
    if (session->relay)
        return session->relay(session, move);
    enum state outcome;
    if (session->policy->forgiving && game_try(game, move, &outcome) == ACCEPTED &&
        outcome == STATE_LOST) {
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
    /* A repeated click is not counted again, since it may come from a held key. */
    if (refusal_wastes_a_click(refusal) && move.target != session->wasted_on)
        count_wasted_click(session);
    session->wasted_on = refusal_wastes_a_click(refusal) ? move.target : NO_TARGET;
    if (refusal != ACCEPTED)
        return refusal;
    forget_displaced(session);
    note_time_of_move(session);
    if (game_last_target(game) != NO_TARGET)
        session->cursor = game_last_target(game);
    if (game_state(game) != STATE_PLAYING)
        session_set_in_view(session, false);
    store_and_count(session);
    return ACCEPTED;
}

/* This is called for every frame, so it avoids building a whole struct finish. */
bool session_is_clean(const struct session *session)
{
    const struct game *game = session->game;
    const uint64_t ended_at = game->first_end != STATE_PLAYING
                                  ? session->save.summary.timing.played_at
                                  : session->player->now.seconds;
    return !game->assisted && finish_origin(&game->setup.deal, ended_at) == ORIGIN_FRESH;
}

enum refusal session_check_help(const struct session *session)
{
    const enum refusal refusal = session_check(session, CAN_HINT);
    return refusal != ACCEPTED || game_can_use_help(session->game) ? refusal : REFUSED_OVER;
}

bool session_help_wants_confirming(const struct session *session)
{
    const struct game *game = session->game;
    return session->policy->counted && deal_modes[game->setup.deal.mode].is_dated &&
           session_is_clean(session) && game->first_end == STATE_PLAYING;
}

void session_note_help(struct session *session)
{
    session->game->hinted |= game_state(session->game) == STATE_PLAYING;
    session->game->assisted |= session->game->hinted;
    store(session);
}

const char *session_first_hint(const struct session *session)
{
    const struct game *game = session->game;
    const struct puzzle *puzzle = category_of(&game->setup.deal)->puzzle;
    return puzzle && !game->hinted && game_state(game) == STATE_PLAYING &&
                   session_check_help(session) == ACCEPTED
               ? puzzle->hint
               : NULL;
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
    note_bookmark(session);
    if (session->game && session->policy->saved && save_is_written(&session->save))
        save_update(&session->save, session->game);
}
