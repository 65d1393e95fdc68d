#include "engine/game.h"

#include <stdlib.h>
#include <string.h>

const char *const move_names[MOVE_KINDS] = {"turn",    "flag",   "take", "aside",
                                            "shuffle", "revive", "undo", "redo"};

struct game *game_new(const struct setup *setup)
{
    struct game *game = allocate(1, sizeof *game);
    game->setup = *setup;
    const struct deal *deal = &setup->deal;
    if (deal->kind == GAME_SHEEP) {
        sheep_init(&game->sheep, &setup->pile);
        return game;
    }
    seek_init(&game->seek, deal->grid, deal->operators);
    /* Flags set before the dealing turn could not win then, and must not when read back. */
    if (setup->dealt && setup->first == NO_TILE)
        seek_place(&game->seek, &setup->board);
    if (deal->start != NO_TILE)
        seek_turn(&game->seek, deal->start);
    game->first_end = game->seek.state;
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    if (game->setup.deal.kind == GAME_SEEK)
        seek_free(&game->seek);
    for (int i = 0; i < game->move_count; i++)
        free(game->log[i].kinds);
    free(game->log);
    free(game->line);
    free(game);
}

struct game *game_copy(const struct game *game, int move_count)
{
    struct game *copy = game_new(&game->setup);
    for (int i = 0; i < move_count; i++)
        game_move(copy, game->log[i]);
    return copy;
}

static enum refusal turn(struct game *game, int tile)
{
    struct seek *seek = &game->seek;
    struct setup *setup = &game->setup;
    if (!seek->placed) {
        if (tile < 0 || tile >= seek_tile_count(setup->deal.grid))
            return REFUSED_NO_TILE;
        if (seek->marks[tile] == SEEK_FLAGGED)
            return REFUSED_FLAGGED;
        if (!setup->dealt && setup_deal_from(setup, tile) != SEEK_DEALT)
            return REFUSED_NO_FAIR_BOARD;
        seek_place(seek, &setup->board);
    }
    return seek_turn(seek, tile);
}

static enum refusal apply(struct game *game, struct move move)
{
    if (game->setup.deal.kind == GAME_SEEK) {
        if (move.kind == MOVE_TURN)
            return turn(game, move.target);
        return move.kind == MOVE_FLAG ? seek_flag(&game->seek, move.target) : REFUSED_OTHER_GAME;
    }
    switch (move.kind) {
    case MOVE_TAKE:
        return sheep_take(&game->sheep, move.target);
    case MOVE_ASIDE:
        return sheep_set_aside(&game->sheep);
    case MOVE_SHUFFLE:
        return move.kinds ? sheep_shuffle(&game->sheep, move.kinds) : REFUSED_OTHER_FACES;
    case MOVE_REVIVE:
        return sheep_revive(&game->sheep);
    default:
        return REFUSED_OTHER_GAME;
    }
}

static enum refusal advance(struct game *game, struct move move)
{
    const enum refusal refusal = apply(game, move);
    if (refusal == ACCEPTED) {
        game->line = reserve(game->line, &game->line_capacity, (size_t)game->standing + 1,
                             sizeof *game->line);
        game->line[game->standing++] = game->move_count;
        game->redoable = 0;
    }
    return refusal;
}

static enum refusal undo(struct game *game)
{
    if (game->standing == 0)
        return REFUSED_NO_UNDO;
    if (game->setup.deal.kind == GAME_SEEK)
        seek_undo(&game->seek);
    else
        sheep_undo(&game->sheep);
    game->standing--;
    game->redoable++;
    return ACCEPTED;
}

static enum refusal redo(struct game *game)
{
    if (game->redoable == 0)
        return REFUSED_NO_REDO;
    const enum refusal refusal = apply(game, game->log[game->line[game->standing]]);
    if (refusal == ACCEPTED) {
        game->standing++;
        game->redoable--;
    }
    return refusal;
}

static void log_move(struct game *game, struct move move)
{
    const uint8_t *kinds = move.kinds;
    move.kinds = NULL;
    if (move.kind == MOVE_SHUFFLE) {
        const size_t cards = (size_t)game->sheep.pile.count;
        move.kinds = memcpy(allocate(cards, 1), kinds, cards);
    }
    if (move.time_ms < game_time_ms(game))
        move.time_ms = game_time_ms(game);
    game->log =
        reserve(game->log, &game->log_capacity, (size_t)game->move_count + 1, sizeof *game->log);
    game->log[game->move_count++] = move;
}

enum refusal game_move(struct game *game, struct move move)
{
    enum refusal refusal;
    if (game->move_count == GAME_MAX_MOVES)
        refusal = REFUSED_TOO_LONG;
    else if (move.kind == MOVE_UNDO)
        refusal = undo(game);
    else if (move.kind == MOVE_REDO)
        refusal = redo(game);
    else
        refusal = advance(game, move);
    if (refusal != ACCEPTED)
        return refusal;

    log_move(game, move);
    /* Every other move is a prop, an undo or a redo. */
    if (!move_has_target(move.kind))
        game->assisted = true;
    if (game->first_end == STATE_PLAYING)
        game->first_end = game_state(game);
    return ACCEPTED;
}

enum state game_state(const struct game *game)
{
    return game->setup.deal.kind == GAME_SEEK ? game->seek.state : game->sheep.state;
}

bool game_has_begun(const struct game *game)
{
    if (game->setup.deal.kind == GAME_SHEEP)
        return game->move_count > 0;
    return game->seek.turned > 0 || (game->seek.placed && game->move_count > 0);
}

uint32_t game_time_ms(const struct game *game)
{
    return game->move_count > 0 ? game->log[game->move_count - 1].time_ms : 0;
}

int game_last_target(const struct game *game)
{
    if (game->move_count == 0)
        return -1;
    const bool undone = game->log[game->move_count - 1].kind == MOVE_UNDO;
    const struct move move = game->log[game->line[game->standing - (undone ? 0 : 1)]];
    return move_has_target(move.kind) ? move.target : -1;
}
