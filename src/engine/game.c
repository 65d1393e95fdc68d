#include "engine/game.h"

#include "engine/category.h"
#include "engine/kinds/kind.h"

#include <stdlib.h>
#include <string.h>

const char *const move_names[MOVE_KINDS] = {"turn",    "flag",   "take", "aside",
                                            "shuffle", "revive", "undo", "redo"};

static const struct game_rules *rules(const struct game *game)
{
    return rules_of(game->setup.deal.kind);
}

struct game *game_new(const struct setup *setup)
{
    struct game *game = allocate(1, sizeof *game);
    game->setup = *setup;
    rules(game)->begin(game);
    game->first_end = game_state(game);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    if (rules(game)->release)
        rules(game)->release(game);
    for (int i = 0; i < game->move_count; i++)
        free(game->log[i].kinds);
    free(game->log);
    free(game->history);
    free(game);
}

struct game *game_copy(const struct game *game, int move_count)
{
    struct game *copy = game_new(&game->setup);
    for (int i = 0; i < move_count; i++)
        game_move(copy, game->log[i]);
    return copy;
}

static enum refusal advance(struct game *game, struct move move)
{
    const enum refusal refusal = rules(game)->apply(game, move);
    if (refusal == ACCEPTED) {
        game->history = reserve(game->history, &game->history_capacity, (size_t)game->applied + 1,
                                sizeof *game->history);
        game->history[game->applied++] = game->move_count;
        game->redoable = 0;
    }
    return refusal;
}

static enum refusal undo(struct game *game)
{
    if (game->applied == 0)
        return REFUSED_NO_UNDO;
    rules(game)->undo(game);
    game->applied--;
    game->redoable++;
    return ACCEPTED;
}

static enum refusal redo(struct game *game)
{
    if (game->redoable == 0)
        return REFUSED_NO_REDO;
    const enum refusal refusal = rules(game)->apply(game, game->log[game->history[game->applied]]);
    if (refusal == ACCEPTED) {
        game->applied++;
        game->redoable--;
    }
    return refusal;
}

static void log_move(struct game *game, struct move move)
{
    const uint8_t *kinds = move.kinds;
    move.kinds = NULL;
    if (move.kind == MOVE_SHUFFLE) {
        const size_t cards = (size_t)setup_target_count(&game->setup);
        move.kinds = memcpy(allocate(cards, 1), kinds, cards);
    }
    if (move.time_ms < game_time_ms(game))
        move.time_ms = game_time_ms(game);
    move.wasted = game->wasted = larger(game->wasted, move.wasted);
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
    if (move_is_help(move.kind))
        game->assisted = true;
    if (game->first_end == STATE_PLAYING)
        game->first_end = game_state(game);
    return ACCEPTED;
}

enum refusal game_try(struct game *game, struct move move, enum state *outcome)
{
    const enum refusal refusal = rules(game)->apply(game, move);
    *outcome = game_state(game);
    if (refusal == ACCEPTED)
        rules(game)->undo(game);
    return refusal;
}

bool game_is_cornered(struct game *game)
{
    bool can_take = false;
    for (int card = 0; card < setup_target_count(&game->setup); card++) {
        enum state outcome;
        if (game_try(game, (struct move){.kind = MOVE_TAKE, .target = card}, &outcome) != ACCEPTED)
            continue;
        if (outcome != STATE_LOST)
            return false;
        can_take = true;
    }
    return can_take;
}

int game_percent_shown(const struct game *game)
{
    return smaller(rules(game)->percent_shown(game), 99);
}

enum state game_state(const struct game *game)
{
    return rules(game)->state(game);
}

bool game_is_over(const struct game *game)
{
    return game_state(game) != STATE_PLAYING &&
           !(rules(game)->has_second_chance && rules(game)->has_second_chance(game));
}

bool game_has_begun(const struct game *game)
{
    return !rules(game)->is_blank || !rules(game)->is_blank(game);
}

bool game_can_use_help(const struct game *game)
{
    const enum state state = game_state(game);
    return state == STATE_PLAYING || (state == STATE_LOST && rules(game)->hints_after_loss);
}

struct progress game_progress(const struct game *game)
{
    return rules(game)->progress(game);
}

const char *game_measure(enum game_kind kind)
{
    return rules_of(kind)->measure;
}

struct stars game_stars(const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    struct stars stars = {0, NO_TARGET};
    if (!(category_of(deal)->traits & EARNS_STARS) || deal->origin == ORIGIN_FILE)
        return stars;

    bool has_undo = false;
    for (int i = 0; i < game->move_count; i++)
        has_undo |= game->log[i].kind == MOVE_UNDO;
    /* Reporting a guess before the game is won would itself be a hint. */
    if (!game->assisted && game_state(game) == STATE_WON && rules(game)->first_guess)
        stars.guess = rules(game)->first_guess(game);
    stars.count = has_undo ? 1 : game->assisted || stars.guess != NO_TARGET ? 2 : MOST_STARS;
    return stars;
}

int game_faces(const struct game *game, uint32_t faces[GAME_MAX_FACES])
{
    const struct puzzle *puzzle = category_of(&game->setup.deal)->puzzle;
    if (puzzle && puzzle->face) {
        faces[0] = puzzle->face;
        return 1;
    }
    return rules(game)->faces ? rules(game)->faces(game, faces) : 0;
}

uint32_t game_time_ms(const struct game *game)
{
    return game->move_count > 0 ? game->log[game->move_count - 1].time_ms : 0;
}

int game_last_target(const struct game *game)
{
    if (game->move_count == 0)
        return NO_TARGET;
    const bool undone = game->log[game->move_count - 1].kind == MOVE_UNDO;
    const struct move move = game->log[game->history[game->applied - (undone ? 0 : 1)]];
    /* A move can also turn the count of a row, column or patch, which is not a tile. */
    return move_has_target(move.kind) && move.target < setup_target_count(&game->setup)
               ? move.target
               : NO_TARGET;
}

int game_start_target(const struct game *game)
{
    return rules(game)->start_target ? rules(game)->start_target(&game->setup) : NO_TARGET;
}
