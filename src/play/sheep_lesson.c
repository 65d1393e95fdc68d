#include "play/sheep_lesson.h"

#include "text/language.h"

bool sheep_move_can_win(const struct game *game, struct move move, struct phrase *explanation)
{
    if (move.kind == MOVE_ASIDE || move.kind == MOVE_SHUFFLE) {
        *explanation = phrase("%s", tr("This lesson needs no props."));
        return false;
    }
    struct game *after = game_copy(game, game->move_count);
    struct sheep_line line;
    const bool can_win =
        game_move(after, move) != ACCEPTED || sheep_solve(&after->sheep, &line) != SHEEP_UNWINNABLE;
    const int waiting = after->sheep.hand.slot_count;
    game_free(after);
    if (can_win)
        return true;
    if (waiting == SHEEP_SLOT_SIZE)
        *explanation = phrase("%s", tr("That card would fill the slot. Finish a triple first."));
    else
        *explanation = phrase(tr("That would leave %d of 7 in the slot, and the cards that must "
                                 "come next would fill it. Try another."),
                              waiting);
    return false;
}
