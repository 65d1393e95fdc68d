#include "play/sheep.h"

enum refusal sheep_ask_hint(struct session *session, struct sheep_hint *hint)
{
    const enum refusal refusal = session_check_help(session);
    if (refusal != ACCEPTED)
        return refusal;
    session_note_help(session);
    *hint = sheep_hint(&session->game->sheep, &session->game->guide);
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
