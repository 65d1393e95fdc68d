#include "engine/kinds/seek_guesses.h"

#include <stdlib.h>

#include "engine/seek/solving/deduction.h"

static struct move move_in_effect(const struct game *game, int index)
{
    return game->log[game->history[index]];
}

static struct seek_judgement judge_turn(const struct seek *seek, int target,
                                        struct seek_sight *sight)
{
    int tiles[SEEK_MAX_TILES];
    const int count = seek_tiles_to_turn(seek, target, tiles);
    seek_look(seek, sight);
    return seek_judge_turn(sight, (struct seek_tile_list){tiles, count});
}

static bool is_known_safe(const struct seek_deduction *known, const struct seek *seek, int target)
{
    int tiles[SEEK_MAX_TILES];
    for (int left = seek_tiles_to_turn(seek, target, tiles); left > 0; left--)
        if (seek_fact(known, tiles[left - 1]) != FACT_SAFE)
            return false;
    return true;
}

/* What was proved stays proved, so `known` is brought up to date only when it falls short. */
static struct seek_judgement rule_on_turn(const struct seek *seek, int target,
                                          struct seek_sight *sight, struct seek_deduction *known)
{
    if (!is_known_safe(known, seek, target)) {
        seek_deduction_free(known);
        seek_look(seek, sight);
        *known = seek_deduction_of(sight);
        seek_deduce_all(known);
    }
    if (is_known_safe(known, seek, target))
        return (struct seek_judgement){.ruling = SEEK_MOVE_PROVED};
    struct seek_judgement judgement = judge_turn(seek, target, sight);
    seek_chain_free(&judgement.chain);
    return judgement;
}

struct seek_guesses seek_find_guesses(const struct game *game)
{
    struct seek_guesses guesses = {allocate((size_t)game->applied, sizeof(int)), 0, NO_TILE};
    struct game *replay = game_new(&game->setup);
    struct seek_sight sight;
    seek_look(&replay->seek, &sight);
    struct seek_deduction known = seek_deduction_of(&sight);
    for (int i = 0; i < game->applied; i++) {
        const struct move move = move_in_effect(game, i);
        struct seek_judgement judgement = {.ruling = SEEK_MOVE_PROVED};
        if (move.kind == MOVE_TURN)
            judgement = rule_on_turn(&replay->seek, move.target, &sight, &known);
        game_move(replay, move);
        if (judgement.ruling > SEEK_MOVE_OPENING || game_state(replay) == STATE_LOST)
            guesses.moves[guesses.count++] = i;
        if (judgement.ruling >= SEEK_MOVE_GUESS && guesses.first_tile == NO_TILE)
            guesses.first_tile = judgement.tile;
    }
    seek_deduction_free(&known);
    game_free(replay);
    return guesses;
}

int seek_first_guess(const struct game *game)
{
    const struct seek_guesses guesses = seek_find_guesses(game);
    free(guesses.moves);
    return guesses.first_tile;
}

void seek_recall_guess(const struct game *game, int move, struct seek_guess *guess)
{
    guess->before = game_new(&game->setup);
    for (int i = 0; i < move; i++)
        game_move(guess->before, move_in_effect(game, i));
    guess->judgement =
        judge_turn(&guess->before->seek, move_in_effect(game, move).target, &guess->sight);
}

void seek_guess_free(struct seek_guess *guess)
{
    game_free(guess->before);
    guess->before = NULL;
    seek_chain_free(&guess->judgement.chain);
}

struct seek_judgement seek_judge_move(const struct game *game, struct move move,
                                      struct seek_sight *sight)
{
    const struct seek *seek = &game->seek;
    const bool is_on_board = seek->state == STATE_PLAYING && move.target >= 0 &&
                             move.target < seek_tile_count(seek->board.grid);
    if (move.kind == MOVE_TURN)
        return judge_turn(seek, move.target, sight);
    if (!is_on_board || move.kind != MOVE_FLAG || seek->marks[move.target] != SEEK_HIDDEN)
        return (struct seek_judgement){.ruling = SEEK_MOVE_PROVED};
    seek_look(seek, sight);
    return seek_judge_flag(sight, move.target);
}

bool seek_move_is_proved(const struct game *game, struct move move)
{
    struct seek_sight sight;
    struct seek_judgement judgement = seek_judge_move(game, move, &sight);
    seek_chain_free(&judgement.chain);
    return judgement.ruling <= SEEK_MOVE_OPENING;
}
