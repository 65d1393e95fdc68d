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
        if (list.tiles[i] != NO_TILE)
            state->lights[list.tiles[i]] = (uint8_t)light;
}

/* The numbers of this step, and all that has been proved up to and by it. Returns where to look. */
static int light_step(struct seek_view_state *state, const struct seek_chain *chain, int index)
{
    for (int i = 0; i <= index; i++) {
        light(state, chain->steps[i].operators, LIGHT_OPERATOR);
        light(state, chain->steps[i].safe, LIGHT_SAFE);
    }
    const struct seek_proof_step *step = &chain->steps[index];
    light(state, step->numbers, LIGHT_NUMBER);
    return (step->operators.count > 0 ? step->operators : step->safe).tiles[0];
}

static void nudge(struct game_view *view, struct seek_advice *advice)
{
    struct seek_hint *hint = &advice->hint;
    light(view->state, (struct seek_tile_list){hint->numbers, COUNT_OF(hint->numbers)},
          LIGHT_NUMBER);
    if (hint->numbers[0] != NO_TILE)
        view->session->cursor = hint->numbers[0];
    game_view_say(view, ROLE_STRONG, say_seek_nudge(&advice->sight, hint).text);
}

static void explain(struct game_view *view, const struct seek_advice *advice, int sentence)
{
    const struct seek_chain *chain = &advice->chain;
    const int sentences = seek_advice_sentences(advice);
    const bool is_last = sentence + 1 >= sentences;
    sentence = smaller(sentence, sentences - 1);
    int focus = advice->hint.tile;
    if (chain->count > 0) {
        const int proved = light_step(view->state, chain, smaller(sentence, chain->count - 1));
        focus = is_last ? focus : proved;
    }
    if (focus != NO_TILE)
        view->session->cursor = focus;
    const struct phrase text = say_seek_advice(advice, sentence);
    game_view_say(
        view, ROLE_STRONG,
        is_last ? text.text
                : phrase(tr("%s Ask again (%d/%d)."), text.text, sentence + 1, sentences).text);
}

void seek_give_hint(struct game_view *view)
{
    struct session *session = view->session;
    struct seek_view_state *state = view->state;
    struct seek_hint_walk *walk = &state->hint;
    /* Later presses must explain the first, wherever the cursor has gone since. */
    if (walk->presses == 0)
        walk->asked_at = session->cursor;
    struct seek_advice advice;
    if (!game_view_allow(view, seek_ask_hint(session, walk->asked_at, &advice)))
        return;
    if (advice.hint.tile != walk->tile) /* A flag has gone wrong meanwhile, or been mended. */
        walk->presses = 0;
    walk->tile = advice.hint.tile;
    walk->turned = session->game->seek.turned;

    const int sentence = walk->presses++ - seek_hint_has_nudge(&advice.hint);
    put_out_lights(state);
    if (sentence < 0)
        nudge(view, &advice);
    else
        explain(view, &advice, sentence);
    seek_chain_free(&advice.chain);
}

void seek_refresh_proofs(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    const struct seek *seek = &view->session->game->seek;
    state->review.open = false;
    if (state->hint.presses == 0 || seek->turned != state->hint.turned ||
        seek->state != STATE_PLAYING) {
        state->hint.presses = 0;
        put_out_lights(state);
    }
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
        view->session->cursor = light_step(state, chain, step - 1);
        game_view_say(view, ROLE_STRONG, say_seek_step(&guess.sight, &chain->steps[step - 1]).text);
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
        show_guess(view, 0, 0);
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

void seek_obey_in_review(struct game_view *view, struct command command)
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
