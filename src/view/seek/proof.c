#include "view/seek/proof.h"

#include "play/seek.h"
#include "text/language.h"
#include "view/seek/state.h"
#include "words/seek.h"

#include <stdlib.h>
#include <string.h>

static void put_out_lights(struct seek_view_state *state)
{
    memset(state->lights, LIGHT_NONE, sizeof state->lights);
}

static void light(struct seek_view_state *state, struct seek_tile_list list, enum seek_light light)
{
    for (int i = 0; i < list.count; i++)
        state->lights[list.tiles[i]] = (uint8_t)light;
}

/* Lights the clues and the tiles that a step's words name. Returns the tile for the cursor. */
static int light_step(struct seek_view_state *state, const struct seek_proof_step *step)
{
    light(state, step->operators, LIGHT_OPERATOR);
    light(state, step->safe, LIGHT_SAFE);
    light(state, step->numbers, LIGHT_NUMBER);
    light(state, step->shared, LIGHT_SHARED);
    return (step->operators.count > 0 ? step->operators : step->safe).tiles[0];
}

/* Returns what to call the LIGHT_SHARED tiles, or NULL if their colour does not set them apart. */
static const char *shared_tiles(const struct game_view *view)
{
    const struct look *look = &view->context->look;
    if (view->session->game->seek.board.sums.count > 0)
        return NULL;
    if (!look_is_rich(look))
        return look->palette == PALETTE_8 ? tr("the purple tiles") : NULL;
    return look->theme == THEME_COLORBLIND ? NULL : tr("the blue tiles");
}

static void nudge(struct game_view *view, const struct seek_advice *advice)
{
    const struct seek *seek = &view->session->game->seek;
    const struct seek_tile_list clues = seek_nudge_clues(seek, &advice->chain);
    light(view->state, clues, LIGHT_NUMBER);
    if (clues.count > 0 && clues.tiles[0] < seek_tile_count(seek->board.grid))
        view->session->cursor = clues.tiles[0];
    game_view_say(view, ROLE_STRONG, say_seek_nudge(seek, advice).text);
}

static void explain(struct game_view *view, const struct seek_advice *advice, int nth)
{
    const struct seek_chain *chain = &advice->chain;
    int index = 0;
    int count = 0;
    for (int i = 0; i < chain->count; i++)
        if (seek_step_is_news(&view->session->game->seek, &chain->steps[i]) && count++ <= nth)
            index = i;
    const bool is_last = nth + 1 >= count;
    int proved = NO_TILE;
    if (chain->count > 0) {
        const struct seek_proof_step step = seek_step_as_told(advice, index);
        proved = light_step(view->state, &step);
        for (int i = 0; i < step.operators.count; i++)
            if (view->session->game->seek.marks[proved] == SEEK_FLAGGED)
                proved = step.operators.tiles[i];
    }
    if (advice->hint.tile != NO_TILE)
        view->session->cursor = is_last ? advice->hint.tile : proved;
    const struct phrase text = say_seek_advice(advice, index, shared_tiles(view));
    game_view_say(view, ROLE_STRONG,
                  is_last ? text.text
                          : phrase(tr("%s Ask again (%d/%d)."), text.text, nth + 1, count).text);
}

static void tell_next_step(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    struct seek_hint_walk *walk = &state->hint;
    struct seek_advice advice;
    seek_read_hint(view->session, walk->advisor, &advice);
    if (advice.hint.tile != walk->tile) /* A flag was misplaced or mended meanwhile. */
        walk->presses = 0;
    walk->tile = advice.hint.tile;

    const int nth = walk->presses++ - seek_hint_has_nudge(&advice.hint);
    put_out_lights(state);
    if (nth < 0)
        nudge(view, &advice);
    else
        explain(view, &advice, nth);
    seek_chain_free(&advice.chain);
}

static void follow_progress(struct game_view *view, enum search_progress progress)
{
    struct seek_view_state *state = view->state;
    state->hint.is_thinking = progress != SEARCH_DONE;
    if (progress == SEARCH_DONE) {
        view->think_at = NEVER;
        tell_next_step(view);
        return;
    }
    view->think_at =
        view->session->player->now.ms + (progress == SEARCH_WAITING ? DISK_PAUSE_MS : 0);
    /* The answer to a key that was pressed meanwhile is left to be read. */
    if (!view->message.text.text[0])
        game_view_say(view, ROLE_STRONG, tr("Thinking... Esc stops it."));
}

void seek_give_hint(struct game_view *view)
{
    struct session *session = view->session;
    struct seek_view_state *state = view->state;
    struct seek_hint_walk *walk = &state->hint;
    enum search_progress progress = walk->is_thinking ? SEARCH_GOING : SEARCH_DONE;
    if (!walk->advisor && !game_view_allow(view, seek_begin_hint(session, session->cursor,
                                                                 &walk->advisor, &progress)))
        return;
    walk->turned = session->game->seek.turned;
    game_view_say(view, ROLE_PAGE, "");
    follow_progress(view, progress);
}

void seek_think_of_hint(struct game_view *view)
{
    const struct seek_view_state *state = view->state;
    follow_progress(view, seek_advance_hint(view->session, state->hint.advisor));
}

static void forget_hint(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    seek_advisor_free(state->hint.advisor);
    state->hint = (struct seek_hint_walk){0};
    view->think_at = NEVER;
    put_out_lights(state);
}

bool seek_stop_thinking(struct game_view *view)
{
    const struct seek_view_state *state = view->state;
    if (!state->hint.is_thinking)
        return false;
    forget_hint(view);
    game_view_mention(view, ROLE_STRONG, tr("The search is stopped."));
    return true;
}

void seek_point_out(struct game_view *view, struct move move)
{
    struct seek_view_state *state = view->state;
    const struct seek *seek = &view->session->game->seek;
    int tiles[SEEK_MAX_TILES];
    /* After a slip, the tile may have a flag that the player must take off first. */
    if (seek_tiles_to_turn(seek, move.target, tiles) == 0)
        return;
    view->session->cursor = tiles[0];
    if (tiles[0] == move.target)
        state->lights[move.target] = move.kind == MOVE_FLAG ? LIGHT_OPERATOR : LIGHT_SAFE;
    else
        state->pointed_sum = 1 + move.target - seek_tile_count(seek->board.grid);
}

void seek_refresh_proofs(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    const struct seek *seek = &view->session->game->seek;
    state->review.open = false;
    if (state->hint.presses == 0 || seek->turned != state->hint.turned ||
        seek->state != STATE_PLAYING)
        forget_hint(view);
}

/* At step 0 the cursor is on the guess, beside what could have been proved instead. */
static void show_guess(struct game_view *view, int index, int step)
{
    struct seek_view_state *state = view->state;
    struct seek_review *review = &state->review;
    struct seek_guess guess;
    seek_recall_guess(view->session->game, review->moves[index], &guess);
    const struct seek_judgement *judgement = &guess.judgement;
    const struct seek_chain *chain = &judgement->chain;
    review->current = index;
    review->step = step;
    review->steps = chain->count;
    for (int tile = 0; tile < seek_tile_count(guess.sight.grid); tile++)
        review->sides[tile] = (uint8_t)seek_side_of(&guess.before->seek, tile);

    put_out_lights(state);
    if (step > 0) {
        view->session->cursor = light_step(state, &chain->steps[step - 1]);
        game_view_say(
            view, ROLE_STRONG,
            say_seek_step(&guess.sight, &chain->steps[step - 1], shared_tiles(view)).text);
    } else {
        view->session->cursor = judgement->tile;
        if (judgement->ruling == SEEK_MOVE_MISTAKE)
            state->lights[judgement->tile] = LIGHT_OPERATOR;
        else if (judgement->safe_tile != NO_TILE)
            state->lights[judgement->safe_tile] = LIGHT_SAFE;
        game_view_say(view, ROLE_STRONG, say_seek_guess(&guess.sight, judgement).text);
    }
    seek_guess_free(&guess);
}

static void open_review(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    struct seek_review *review = &state->review;
    const struct seek_guesses guesses = seek_find_guesses(view->session->game);
    for (int i = 0; i < guesses.count; i++)
        review->moves[i] = guesses.moves[i];
    free(guesses.moves);
    review->count = guesses.count;
    review->open = review->count > 0;
    if (review->open)
        show_guess(view, review->count - 1, 0);
    else
        game_view_mention(view, ROLE_GOOD, say_seek_guess_count(0).text);
}

void seek_toggle_review(struct game_view *view)
{
    const struct seek_view_state *state = view->state;
    if (state->review.open) {
        seek_refresh_proofs(view);
        game_view_say(view, ROLE_PAGE, "");
    } else if (game_state(view->session->game) == STATE_PLAYING) {
        game_view_mention(view, ROLE_BAD, tr("The review comes after the game."));
    } else {
        open_review(view);
    }
}

void seek_handle_in_review(struct game_view *view, struct command command)
{
    const struct seek_view_state *state = view->state;
    const struct seek_review *review = &state->review;
    const struct point step = command_step(command);
    const bool goes_on = command.action == ACTION_ACT || command.action == ACTION_HINT;
    if (goes_on && review->step < review->steps)
        show_guess(view, review->current, review->step + 1);
    else if (goes_on && review->current + 1 == review->count)
        seek_toggle_review(view);
    else if (goes_on || step.x + step.y != 0)
        show_guess(view, clamp(review->current + goes_on + step.x + step.y, 0, review->count - 1),
                   0);
}
