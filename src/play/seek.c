#include "play/seek.h"

#include "engine/seek/solving/odds.h"

#include <unistd.h>

enum refusal seek_begin_hint(struct session *session, int near, struct seek_advisor **advisor,
                             enum search_progress *progress)
{
    enum { FIRST_SLICES = 4 };
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    struct seek_sight sight;
    seek_look(&session->game->seek, &sight);
    session_note_help(session);
    *advisor = seek_advisor_new(&sight, near);
    *progress = SEARCH_GOING;
    for (int i = 0; i < FIRST_SLICES && *progress == SEARCH_GOING; i++)
        *progress = seek_advisor_advance(*advisor) ? SEARCH_DONE : SEARCH_GOING;
    return ACCEPTED;
}

/* Guests take turns, with those who play Sheep too, so that they keep just one core busy. */
enum search_progress seek_advance_hint(const struct session *session, struct seek_advisor *advisor)
{
    const struct arcade *arcade = session->player->arcade;
    const int turn = arcade ? disk_lock(path_add(arcade->folder.text, "/search").text) : -1;
    if (arcade && turn < 0 && disk_was_busy())
        return SEARCH_WAITING;
    const bool done = seek_advisor_advance(advisor);
    if (turn >= 0)
        close(turn);
    return done ? SEARCH_DONE : SEARCH_GOING;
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
    enum { MOST_PAUSES = 3000 / DISK_PAUSE_MS };
    struct seek_advisor *advisor;
    enum search_progress progress;
    const enum refusal refusal = seek_begin_hint(session, near, &advisor, &progress);
    if (refusal != ACCEPTED)
        return refusal;
    for (int pauses = 0; progress != SEARCH_DONE && pauses < MOST_PAUSES;) {
        progress = seek_advance_hint(session, advisor);
        if (progress == SEARCH_WAITING) {
            disk_pause();
            pauses++;
        }
    }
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
