/* This file implements struct game_cli for Seek. */
#include "cli/game_cli.h"

#include "cli/listing.h"
#include "cli/seek_brief.h"
#include "cli/seek_grid.h"
#include "engine/kinds/seek.h"
#include "engine/seek/rules/cast.h"
#include "engine/seek/solving/verdict.h"
#include "play/seek.h"
#include "text/language.h"
#include "words/seek.h"

#include <stdio.h>
#include <stdlib.h>

static void describe(const struct game *game, const struct player *player)
{
    (void)player;
    const struct seek *seek = &game->seek;
    seek_print_counts(seek);
    seek_print_grid(game, NULL);
    seek_print_sums(seek);
    seek_print_left_to_flag(seek);
    if (seek->state == STATE_PLAYING)
        return;
    const struct seek_cast cast = seek_cast(&seek->board);
    struct listing listing = {.label = tr("Hiding:")};
    for (int tile = 0, nth = 0; tile < seek_tile_count(seek->board.grid);
         nth += seek->board.hides[tile++])
        if (seek_side_of(seek, tile) >= SIDE_OPERATOR)
            listing_add(&listing, phrase("%s %s", tr(seek_cast_member(&cast, nth)->name),
                                         seek_tile_name(seek->board.grid, tile).text));
    puts(listing.count > 0 ? "" : listing.label);
}

/* Lists the clues of a step, if they are too many for the sentence that follows to name. */
static void list_clues(const struct seek_sight *sight, struct seek_tile_list clues)
{
    if (clues.count <= SEEK_MOST_LISTED)
        return;
    struct listing listing = {.label = tr("Clues:")};
    for (int i = 0; i < clues.count; i++)
        listing_add(&listing, say_seek_place(sight, clues.tiles[i]));
    listing_end(&listing, "\n");
}

static enum refusal give_hint(struct session *session, int presses)
{
    struct seek_advice advice;
    const enum refusal refusal = seek_ask_hint(session, larger(session->cursor, 0), &advice);
    if (refusal != ACCEPTED)
        return refusal;
    const bool nudges = presses == 0 && seek_hint_has_nudge(&advice.hint);
    const int last = larger(advice.chain.count - 1, 0);
    for (int i = 0; i < last && !nudges; i++)
        puts(say_seek_advice(&advice, i, NULL).text);
    if (advice.chain.count > 0)
        list_clues(&advice.sight, nudges ? seek_nudge_clues(&session->game->seek, &advice.chain)
                                         : advice.chain.steps[last].numbers);
    puts((nudges ? say_seek_nudge(&session->game->seek, &advice)
                 : say_seek_advice(&advice, last, NULL))
             .text);
    seek_chain_free(&advice.chain);
    return ACCEPTED;
}

static enum refusal give_odds(struct session *session)
{
    double chances[SEEK_MAX_TILES];
    const enum refusal refusal = seek_ask_odds(session, chances);
    if (refusal != ACCEPTED)
        return refusal;
    if (player_setting(session->player, SETTING_BRIEF))
        seek_summarize_odds(&session->game->seek, chances);
    else
        seek_print_grid(session->game, chances);
    return ACCEPTED;
}

static enum refusal pencil(struct session *session, int tile)
{
    const enum refusal refusal = seek_pencil(session, tile);
    if (refusal == ACCEPTED)
        puts(phrase(session->game->annotations.pencilled[tile] ? tr("%s is pencilled.")
                                                               : tr("%s is no longer pencilled."),
                    seek_tile_name(session->game->seek.board.grid, tile).text)
                 .text);
    return refusal;
}

static void review(const struct game *game)
{
    const struct seek_guesses guesses = seek_find_guesses(game);
    puts(say_seek_guess_count(guesses.count).text);
    for (int i = 0; i < guesses.count; i++) {
        struct seek_guess guess;
        seek_recall_guess(game, guesses.moves[i], &guess);
        puts(say_seek_guess(&guess.sight, &guess.judgement).text);
        const struct seek_chain *chain = &guess.judgement.chain;
        for (int step = 0; step < chain->count; step++) {
            list_clues(&guess.sight, chain->steps[step].numbers);
            printf("  %s\n", say_seek_step(&guess.sight, &chain->steps[step], NULL).text);
        }
        seek_guess_free(&guess);
    }
    free(guesses.moves);
}

static struct phrase say_member(const struct player *player, const struct seek_operator *member)
{
    const struct phrase entry = phrase("%s: %s", tr(member->name), tr(member->job));
    return player_wants_ascii(player)
               ? entry
               : phrase("%s %s", text_of_character(member->face).text, entry.text);
}

static void print_album(const struct player *player)
{
    int found = 0;
    for (int i = 0; i < SEEK_CAST_SIZE; i++) {
        if (history_has_found(&player->history, seek_operators[i].face)) {
            puts(say_member(player, &seek_operators[i]).text);
            found++;
        }
    }
    puts(phrase(tr("You know %d of the %d operators."), found, SEEK_CAST_SIZE).text);
    if (found < SEEK_CAST_SIZE)
        puts(tr("A win at Hide and Seek adds one whom you found."));
}

/* A few tiles are listed by name. For more, the corners of the box that holds them are given. */
static void print_unproved(struct seek_grid grid, const struct seek_impasse *impasse)
{
    enum { MOST_NAMED = 10 };
    printf("the proof stops with %d safe %s left:", impasse->count,
           impasse->count == 1 ? "tile" : "tiles");
    if (impasse->count <= MOST_NAMED) {
        for (int i = 0; i < impasse->count; i++)
            printf(" %s", seek_tile_name(grid, impasse->tiles[i]).text);
        putchar('\n');
        return;
    }
    int left = grid.width;
    int right = 0;
    for (int i = 0; i < impasse->count; i++) {
        left = smaller(left, impasse->tiles[i] % grid.width);
        right = larger(right, impasse->tiles[i] % grid.width);
    }
    const int top = impasse->tiles[0] / grid.width;
    const int bottom = impasse->tiles[impasse->count - 1] / grid.width;
    printf(" in the box from %s to %s\n", seek_tile_name(grid, top * grid.width + left).text,
           seek_tile_name(grid, bottom * grid.width + right).text);
}

static enum status solve(const struct game *game, const struct options *options,
                         struct fault *fault)
{
    static const char *const verdicts[] = {[SEEK_NO_GUESS] = "the total would settle it",
                                           [SEEK_NEEDS_A_GUESS] = "the total would not settle it",
                                           [SEEK_UNDECIDED] = "what the total would do is unknown"};
    const struct setup *setup = &game->setup;
    if (!setup->dealt)
        return refuse_input(fault, "the board is not dealt yet: it needs rows, or a 'start' line");
    if (options->has_operators)
        print_warning("--operators has no effect on a board, whose verdict never uses the total");
    struct seek_impasse impasse;
    const enum seek_verdict verdict = seek_explain_verdict(
        &setup->seek.board, seek_opening_tile(setup), setup->deal.seek.operators, &impasse);
    if (verdict == SEEK_NO_GUESS)
        return announce("no guess", STATUS_FINE);
    if (verdict == SEEK_UNDECIDED)
        return announce("unknown", STATUS_NO_VERDICT);
    puts("needs a guess");
    print_unproved(setup->seek.board.grid, &impasse);
    return announce(verdicts[impasse.with_total], STATUS_NEGATIVE);
}

const struct game_cli seek_cli = {
    .prompt = N_("Type turn TILE, flag TILE or help."),
    .legend = N_("# is hidden, F a flag, ? pencilled, ~ shy and . a blank. A space is a gap, with "
                 "no tile. At the end * is an operator, ! the fatal one and X a wrong flag."),
    .queries = N_(
        "Ask with look e5, look row 5, look column e, look counts, or look numbers for each that "
        "touches a hidden tile."),
    .describe = describe,
    .summarize = seek_summarize,
    .report = seek_report,
    .appearance = seek_appearance,
    .answer = seek_answer,
    .hint = give_hint,
    .solve = solve,
    .odds = give_odds,
    .pencil = pencil,
    .review = review,
    .album = print_album,
};
