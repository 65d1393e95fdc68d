/* Seek on the command line and in plain mode. */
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

static enum refusal give_hint(struct session *session, int presses)
{
    struct seek_advice advice;
    const enum refusal refusal = seek_ask_hint(session, larger(session->cursor, 0), &advice);
    if (refusal != ACCEPTED)
        return refusal;
    if (presses == 0 && seek_hint_has_nudge(&advice.hint))
        puts(say_seek_nudge(&advice).text);
    else
        for (int i = 0; i < larger(advice.chain.count, 1); i++)
            puts(say_seek_advice(&advice, i, NULL).text);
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
        puts(phrase(session->game->jottings.pencilled[tile] ? tr("%s is pencilled.")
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
        for (int step = 0; step < chain->count; step++)
            printf("  %s\n", say_seek_step(&guess.sight, &chain->steps[step], NULL).text);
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

static void welcome(const struct player *player, uint32_t face)
{
    printf("%s %s\n", tr("New in your album:"), say_member(player, seek_operator_with(face)).text);
}

static enum status solve(const struct game *game, const struct options *options,
                         struct fault *fault)
{
    const int start = seek_opening_tile(&game->setup);
    if (start == NO_TILE)
        return refuse_input(fault, "the board needs a 'start' line, naming the tile to begin from");
    if (options->has_operators)
        print_warning("--operators has no effect on a board, whose verdict never uses the total");
    switch (seek_verdict(&game->setup.seek.board, start)) {
    case SEEK_NO_GUESS:
        return announce("no guess", STATUS_FINE);
    case SEEK_NEEDS_A_GUESS:
        return announce("needs a guess", STATUS_NEGATIVE);
    default:
        return announce("unknown", STATUS_NO_VERDICT);
    }
}

const struct game_cli seek_cli = {
    .prompt = N_("Type turn TILE, flag TILE or help."),
    .legend = N_(
        "# is hidden, F a flag, ? pencilled, ~ shy and . a blank. At the end * is an operator, ! "
        "the fatal "
        "one and X a wrong flag."),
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
    .welcome = welcome,
};
