/* This file implements struct game_cli for Sheep. */
#include "cli/game_cli.h"

#include "cli/listing.h"
#include "cli/sheep_brief.h"
#include "engine/sheep/rules/showing.h"
#include "play/sheep.h"
#include "text/language.h"
#include "words/faces.h"
#include "words/sheep.h"

#include <stdio.h>

enum card_group { GROUP_FREE, GROUP_SHELF, GROUP_COVERED };

static bool is_in_group(const struct sheep *sheep, int card, enum card_group group)
{
    if (!sheep_is_free(sheep, card))
        return group == GROUP_COVERED && sheep_face_shows(sheep, card) &&
               sheep->covered_by[card] > 0;
    return group == (sheep->in_pile[card] ? GROUP_FREE : GROUP_SHELF);
}

static void print_group(const struct sheep *sheep, enum deck deck, enum card_group group,
                        const char *label)
{
    struct listing listing = {.label = label};
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_card card = sheep->pile.cards[i];
        if (!is_in_group(sheep, i, group))
            continue;
        listing_add(&listing, phrase("%d %s", i + 1, face_name(deck, card.kind)));
        if (group != GROUP_SHELF)
            printf(" (%d,%d)", card.x, card.y);
    }
    listing_end(&listing, "\n");
}

/* Cards that show only an edge are listed by position, since a number could give a face away. */
static void print_faceless(const struct sheep *sheep)
{
    struct sheep_showing showing;
    sheep_show(sheep, &showing);
    struct listing listing = {.label = tr("Face hidden:")};
    for (int i = sheep->pile.count - 1; i >= 0; i--)
        if (showing.cards[i].in_sight && !showing.cards[i].face_in_sight)
            listing_add(&listing,
                        phrase("(%d,%d)", sheep->pile.cards[i].x, sheep->pile.cards[i].y));
    listing_end(&listing, "\n");
}

static void describe(const struct game *game, const struct player *player)
{
    const struct sheep *sheep = &game->sheep;
    const enum deck deck = sheep_plain_deck(player);
    puts(say_cards_left(sheep).text);
    print_faceless(sheep);
    print_group(sheep, deck, GROUP_COVERED, tr("Covered:"));
    sheep_print_sleepers(sheep, deck);
    print_group(sheep, deck, GROUP_FREE, tr("Free:"));
    print_group(sheep, deck, GROUP_SHELF, tr("Shelf:"));
    sheep_print_hand(game, deck);
    sheep_print_counts(game, player);
}

/* Scripts read the last line, so the losing move has a line of its own before it. */
static void print_dead_end(struct sheep_hint hint, const struct sheep *sheep, enum deck deck)
{
    if (hint.losing_move > 0)
        puts(say_sheep_stuck(&hint, sheep, deck).text);
    hint.losing_move = 0;
    const struct phrase stuck = say_sheep_stuck(&hint, sheep, deck);
    puts(hint.undos > 0 ? phrase(tr("%s Undo %d to be able to win."), stuck.text, hint.undos).text
                        : stuck.text);
}

static enum refusal give_hint(struct session *session, int presses)
{
    (void)presses;
    struct sheep_hint hint;
    const enum refusal refusal = sheep_ask_hint(session, &hint);
    if (refusal != ACCEPTED)
        return refusal;
    const enum deck deck = sheep_plain_deck(session->player);
    if (hint.card != NO_CARD) {
        const int kind = session->game->sheep.pile.cards[hint.card].kind;
        const char *face =
            hint.reason.type == SHEEP_RELIES_ON_HIDDEN ? "" : face_name(deck, hint.reason.kind);
        puts(phrase(tr("Take the %s: %s."), face_name(deck, kind),
                    say_sheep_reason(&hint.reason, face).text)
                 .text);
        puts(phrase(tr("A winning line begins with take %d."), hint.card + 1).text);
    } else {
        print_dead_end(hint, &session->game->sheep, deck);
    }
    return ACCEPTED;
}

static enum refusal shuffle(struct session *session)
{
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    bool winnable;
    const enum refusal refusal =
        session_move(session, sheep_shuffle_move(session, kinds, &winnable));
    if (refusal == ACCEPTED)
        puts(say_shuffled(winnable));
    return refusal;
}

static enum status solve(const struct game *game, const struct options *options,
                         struct fault *fault)
{
    if (options->has_operators)
        return refuse_input(fault, "--operators does not apply to a pile");
    struct sheep_line line;
    const enum sheep_verdict verdict = sheep_solve(&game->sheep, &line);
    if (verdict == SHEEP_UNWINNABLE)
        return announce("unwinnable", STATUS_NEGATIVE);
    if (verdict == SHEEP_UNKNOWN)
        return announce("unknown", STATUS_NO_VERDICT);
    puts("winnable");
    for (int i = 0; i < line.length; i++)
        printf("%s%d", i > 0 ? " " : "", line.cards[i] + 1);
    putchar('\n');
    return STATUS_FINE;
}

const struct game_cli sheep_cli = {
    .prompt = N_("Type take N or help."),
    .legend = N_("A card is listed as its number, its face and its (x,y). "
                 "Cards less than 3 apart both ways overlap."),
    .queries = N_("Ask with look 12 for a card, look sheep for a kind, or look slot, free, covered "
                  "or left."),
    .after_loss = N_("Type hint to hear which move lost it and how many to undo, or try revive."),
    .describe = describe,
    .summarize = sheep_summarize,
    .report = sheep_report,
    .appearance = sheep_appearance,
    .answer = sheep_answer,
    .hint = give_hint,
    .solve = solve,
    .shuffle = shuffle,
};
