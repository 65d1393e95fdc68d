#include "play/sheep.h"

static bool advance(void *advisor)
{
    return sheep_advisor_advance(advisor);
}

enum refusal sheep_begin_search(struct session *session, struct sheep_advisor **search,
                                enum search_progress *progress)
{
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    session_note_help(session);
    *search = sheep_advisor_new(&session->game->sheep, &session->game->guide);
    *progress = search_begin((struct search){advance, *search});
    return ACCEPTED;
}

enum search_progress sheep_advance_search(const struct session *session,
                                          struct sheep_advisor *search)
{
    return search_advance(session, (struct search){advance, search});
}

struct sheep_hint sheep_end_search(struct session *session, struct sheep_advisor *search)
{
    const struct sheep_hint hint = sheep_advisor_hint(search, &session->game->guide);
    sheep_advisor_free(search);
    return hint;
}

enum refusal sheep_ask_hint(struct session *session, struct sheep_hint *hint)
{
    struct sheep_advisor *search;
    enum search_progress progress;
    const enum refusal refusal = sheep_begin_search(session, &search, &progress);
    if (refusal != ACCEPTED)
        return refusal;
    search_finish(session, (struct search){advance, search}, progress);
    *hint = sheep_end_search(session, search);
    return ACCEPTED;
}

struct move sheep_shuffle_move(struct session *session, uint8_t kinds[SHEEP_MAX_CARDS],
                               bool *winnable)
{
    struct game *game = session->game;
    *winnable = sheep_check_prop(&game->sheep, SHEEP_SHUFFLE) == ACCEPTED &&
                sheep_plan_shuffle(&game->sheep, game->setup.deal.seed + (uint64_t)game->move_count,
                                   &game->guide, kinds);
    return (struct move){.kind = MOVE_SHUFFLE, .kinds = kinds};
}

bool sheep_move_can_win(const struct game *game, struct move move)
{
    struct game *after = game_copy(game, game->move_count);
    struct sheep_line line;
    const bool can_win =
        game_move(after, move) != ACCEPTED || sheep_solve(&after->sheep, &line) != SHEEP_UNWINNABLE;
    game_free(after);
    return can_win;
}
