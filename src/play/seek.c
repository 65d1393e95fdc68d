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

static struct move move_in_effect(const struct game *game, int index)
{
    return game->log[game->history[index]];
}

static struct seek_judgement judge_turn(const struct seek *seek, int tile, struct seek_sight *sight)
{
    const struct seek_neighbours tiles = seek_tiles_to_turn(seek, tile);
    seek_look(seek, sight);
    return seek_judge_turn(sight, &tiles);
}

static bool are_safe(const struct seek_deduction *known, struct seek_neighbours tiles)
{
    for (int i = 0; i < tiles.count; i++)
        if (seek_fact(known, tiles.tiles[i]) != FACT_SAFE)
            return false;
    return true;
}

/* What was proved stays proved, so `known` is brought up to date only when it falls short. */
static enum seek_ruling rule_on_turn(const struct seek *seek, int tile, struct seek_sight *sight,
                                     struct seek_deduction *known)
{
    const struct seek_neighbours tiles = seek_tiles_to_turn(seek, tile);
    if (!are_safe(known, tiles)) {
        seek_deduction_free(known);
        seek_look(seek, sight);
        *known = seek_deduction_of(sight);
        seek_deduce_all(known);
    }
    if (are_safe(known, tiles))
        return SEEK_MOVE_PROVED;
    struct seek_judgement judgement = seek_judge_turn(sight, &tiles);
    seek_chain_free(&judgement.chain);
    return judgement.ruling;
}

struct seek_guesses seek_find_guesses(const struct game *game)
{
    struct seek_guesses guesses = {.moves = allocate((size_t)game->applied, sizeof(int))};
    struct game *replay = game_new(&game->setup);
    struct seek_sight sight;
    seek_look(&replay->seek, &sight);
    struct seek_deduction known = seek_deduction_of(&sight);
    for (int i = 0; i < game->applied; i++) {
        const struct move move = move_in_effect(game, i);
        const enum seek_ruling ruling =
            move.kind == MOVE_TURN ? rule_on_turn(&replay->seek, move.target, &sight, &known)
                                   : SEEK_MOVE_PROVED;
        game_move(replay, move);
        if (ruling > SEEK_MOVE_OPENING || game_state(replay) == STATE_LOST)
            guesses.moves[guesses.count++] = i;
    }
    seek_deduction_free(&known);
    game_free(replay);
    return guesses;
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
    if (is_on_board && move.kind == MOVE_TURN)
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

enum refusal seek_pencil(struct session *session, int tile)
{
    struct game *game = session->game;
    if (tile == NO_TILE || game_state(game) != STATE_PLAYING)
        return tile == NO_TILE ? REFUSED_NO_TILE : REFUSED_OVER;
    if (game->seek.marks[tile] != SEEK_HIDDEN)
        return game->seek.marks[tile] == SEEK_FLAGGED ? REFUSED_FLAGGED : REFUSED_TURNED;
    game->jottings.pencilled[tile] ^= true;
    session_bookmark(session);
    return ACCEPTED;
}
