#include "play/walkthrough.h"

#include "engine/file/read.h"
#include "play/records.h"

/* A stop of the journey has its walk-through until it is won. A lesson always has one. */
static const struct puzzle *puzzle_to_walk(const struct session *session)
{
    if (session->judge)
        return lesson_at(session->lesson);
    const struct category *category = category_of(&session->game->setup.deal);
    return session->policy->counted && records_stars(session->player, category) == 0
               ? category->puzzle
               : NULL;
}

bool walk_move(const struct game *game, const struct walk_step *step, struct move *move)
{
    struct span rest = span_of(step->move);
    const int kind = span_find(span_word(&rest), move_names, MOVE_KINDS);
    if (kind >= 0)
        *move = (struct move){.kind = (enum move_kind)kind, .target = read_target(game, rest)};
    return kind >= 0;
}

/* A flag that was put on and then taken off does not count as made. */
static bool was_made(const struct game *game, struct move move)
{
    bool is_made = false;
    for (int i = 0; i < game->applied; i++) {
        const struct move made = game->log[game->history[i]];
        is_made ^= made.kind == move.kind && made.target == move.target;
    }
    return is_made;
}

const struct walk_step *walk_step(const struct session *session)
{
    enum { MOST_SLIPS = 3 };
    const struct game *game = session->game;
    const struct puzzle *puzzle = puzzle_to_walk(session);
    if (!puzzle || !puzzle->walk[0].words || game->applied > MOST_WALK_STEPS + MOST_SLIPS ||
        game_state(game) != STATE_PLAYING)
        return NULL;

    const struct walk_step *step = puzzle->walk;
    struct move move = {.kind = MOVE_TURN};
    while (walk_move(game, step, &move) && was_made(game, move))
        step++;
    /* What was proved of a tile stays true, but after a stray card the steps may no longer win. */
    const int slips = game->applied - (int)(step - puzzle->walk);
    if (move.kind == MOVE_TAKE && slips > 0)
        return NULL;
    if (step->move[0])
        return slips <= MOST_SLIPS ? step : NULL;
    const struct move last = game->log[game->history[game->applied - 1]];
    return last.kind == move.kind && last.target == move.target ? step : NULL;
}

const struct category *walk_on_offer(const struct session *session)
{
    const struct game *game = session->game;
    const struct player *player = session->player;
    if (!session->policy->counted || game->setup.deal.recipe.grade == NO_GRADE ||
        game->move_count > 0)
        return NULL;
    const unsigned unmet = setup_ideas(&game->setup) & ~player->choices.ideas;
    FOR_EACH_STOP (stop)
        if (stop->puzzle->teaches & unmet && records_stars(player, stop) == 0)
            return stop;
    return NULL;
}
