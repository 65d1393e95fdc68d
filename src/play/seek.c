#include "play/seek.h"

#include "engine/seek/odds.h"

enum refusal seek_ask_hint(struct session *session, int near, struct seek_sight *sight,
                           struct seek_hint *hint)
{
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    const struct seek *seek = &session->game->seek;
    bool flags[SEEK_MAX_TILES];
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        flags[tile] = seek->marks[tile] == SEEK_FLAGGED;
    seek_look(seek, sight);
    session_note_help(session);
    *hint = seek_hint(sight, flags, near);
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
