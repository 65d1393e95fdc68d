#include "play/seek.h"

#include "engine/seek/solving/odds.h"

static bool advance(void *advisor)
{
    return seek_advisor_advance(advisor);
}

enum refusal seek_begin_hint(struct session *session, int near, struct seek_advisor **advisor,
                             enum search_progress *progress)
{
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    struct seek_sight sight;
    seek_look(&session->game->seek, &sight);
    session_note_help(session);
    *advisor = seek_advisor_new(&sight, near);
    *progress = search_begin((struct search){advance, *advisor});
    return ACCEPTED;
}

enum search_progress seek_advance_hint(const struct session *session, struct seek_advisor *advisor)
{
    return search_advance(session, (struct search){advance, advisor});
}

void seek_read_hint(const struct session *session, const struct seek_advisor *advisor,
                    struct seek_advice *advice)
{
    const struct seek *seek = &session->game->seek;
    bool flags[SEEK_MAX_TILES];
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        flags[tile] = seek->marks[tile] == SEEK_FLAGGED;
    seek_advise(advisor, flags, advice);
}

enum refusal seek_ask_hint(struct session *session, int near, struct seek_advice *advice)
{
    struct seek_advisor *advisor;
    enum search_progress progress;
    const enum refusal refusal = seek_begin_hint(session, near, &advisor, &progress);
    if (refusal != ACCEPTED)
        return refusal;
    search_finish(session, (struct search){advance, advisor}, progress);
    seek_read_hint(session, advisor, advice);
    seek_advisor_free(advisor);
    return ACCEPTED;
}

enum refusal seek_ask_odds(struct session *session, double *chances)
{
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    struct seek_sight sight;
    seek_look(&session->game->seek, &sight);
    if (seek_odds(&sight, BUDGET_PLAY, chances) != SEEK_SOLVED)
        return REFUSED_ODDS_TOO_HARD;
    session_note_help(session);
    return ACCEPTED;
}

enum refusal seek_pencil(struct session *session, int tile)
{
    struct game *game = session->game;
    if (tile == NO_TILE || tile >= setup_target_count(&game->setup))
        return REFUSED_NO_TILE;
    if (game_state(game) != STATE_PLAYING)
        return REFUSED_OVER;
    if (game->seek.marks[tile] != SEEK_HIDDEN)
        return game->seek.marks[tile] == SEEK_FLAGGED ? REFUSED_FLAGGED : REFUSED_TURNED;
    game->annotations.pencilled[tile] ^= true;
    session_bookmark(session);
    return ACCEPTED;
}
