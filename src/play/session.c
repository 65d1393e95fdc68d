#include "play/session.h"

#include "text/language.h"

static void store(struct session *session)
{
    if (session->terms.saved && !save_update(&session->save, session->game))
        player_warn_of_disk(session->player);
}

/* The move is stored first, so that a game killed between the two is counted when it reopens. */
static void store_and_count(struct session *session)
{
    struct game *game = session->game;
    store(session);
    /* A win after a counted loss still has a level to mark as cleared. */
    if (!session->terms.counted || game_state(game) == STATE_PLAYING ||
        (game->counted && game_state(game) == STATE_LOST))
        return;
    session->honours = player_count(session->player, game);
    game->counted = true;
    store(session);
}

void session_start(struct session *session, struct game *game, struct session_terms terms,
                   struct bookmark bookmark)
{
    session->game = game;
    session->terms = terms;
    session->cursor = bookmark.cursor;
    session->clock = (struct stopwatch){.banked_ms = bookmark.time_ms};
    session->honours = (struct honours){0};
    store_and_count(session);
    session_bookmark(session);
}

void session_end(struct session *session, enum save_fate fate)
{
    if (!session->game)
        return;
    session_bookmark(session);
    if (session->terms.saved)
        save_close(&session->save, fate);
    game_free(session->game);
    session->game = NULL;
}

enum refusal session_move(struct session *session, struct move move)
{
    struct game *game = session->game;
    if (session->player->arcade && game->move_count >= ARCADE_MOST_MOVES)
        return REFUSED_TOO_LONG;
    if (!session->terms.helped && move_is_help(move.kind))
        return REFUSED_NO_HELP;
    if (session->terms.judge && !session->terms.judge(game, move, &session->objection))
        return REFUSED_BY_JUDGE;
    move.time_ms = session_time_ms(session);
    const enum refusal refusal = game_move(game, move);
    if (refusal != ACCEPTED)
        return refusal;
    session->honours = (struct honours){0};
    if (game_last_target(game) != NO_TARGET)
        session->cursor = game_last_target(game);
    if (game_state(game) != STATE_PLAYING)
        session_watch(session, false);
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

void session_note_help(struct session *session)
{
    if (game_state(session->game) == STATE_PLAYING && !session->game->assisted) {
        session->game->assisted = true;
        store(session);
    }
}

void session_watch(struct session *session, bool in_view)
{
    const struct game *game = session->game;
    stopwatch_run(&session->clock,
                  in_view && game && game_has_begun(game) && game_state(game) == STATE_PLAYING,
                  session->player->now.ms);
}

uint32_t session_time_ms(const struct session *session)
{
    return stopwatch_read(&session->clock, session->player->now.ms);
}

void session_bookmark(struct session *session)
{
    if (session->game && session->terms.saved)
        save_bookmark(&session->save, session->game,
                      (struct bookmark){session->cursor, session_time_ms(session)});
}

struct phrase session_say_honours(const struct session *session)
{
    const struct honours honours = session->honours;
    const struct game *game = session->game;
    if (honours.rank > 0)
        return phrase(tr("Number %d on the leaderboard!"), honours.rank);
    if (honours.best_time)
        return phrase("%s", tr("A new best time!"));
    if (!session->terms.counted || game_state(game) != STATE_WON || results_is_clean(game))
        return (struct phrase){""};
    return phrase("%s", game->assisted ? tr("Assisted, so no record.")
                                       : tr("A known deal, so no record."));
}
