/* Sheep on the command line and in plain mode. */
#include "cli/game_cli.h"

#include "play/sheep.h"
#include "text/faces.h"
#include "text/language.h"
#include "text/sheep.h"
#include "text/sheep_hints.h"

#include <stdio.h>

enum group { GROUP_FREE, GROUP_SHELF, GROUP_COVERED };

static bool is_in_group(const struct sheep *sheep, int card, enum group group)
{
    if (!sheep_is_free(sheep, card))
        return group == GROUP_COVERED && sheep_face_shows(sheep, card);
    return group == (sheep->in_pile[card] ? GROUP_FREE : GROUP_SHELF);
}

static void print_group(const struct sheep *sheep, enum deck deck, enum group group,
                        const char *label)
{
    int count = 0;
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_card card = sheep->pile.cards[i];
        if (!is_in_group(sheep, i, group))
            continue;
        printf("%s %d %s", count++ > 0 ? "," : label, i + 1, face_name(deck, card.kind));
        if (group != GROUP_SHELF)
            printf(" (%d,%d)", card.x, card.y);
    }
    if (count > 0)
        putchar('\n');
}

/* The positions of the cards that show an edge but no face. Their numbers could give a face away.
 */
static void print_faceless(const struct sheep *sheep)
{
    bool painted[SHEEP_MAX_SIDE][SHEEP_MAX_SIDE] = {{false}};
    int count = 0;
    for (int i = sheep->pile.count - 1; i >= 0; i--) {
        const struct sheep_card card = sheep->pile.cards[i];
        const bool faceless = painted[card.y + 1][card.x + 1];
        bool shows = false;
        for (int unit = 0; sheep->in_pile[i] && unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++) {
            bool *spot = &painted[card.y + unit / SHEEP_CARD_SIDE][card.x + unit % SHEEP_CARD_SIDE];
            shows |= !*spot;
            *spot = true;
        }
        if (shows && faceless)
            printf("%s (%d,%d)", count++ > 0 ? "," : tr("Face hidden:"), card.x, card.y);
    }
    if (count > 0)
        putchar('\n');
}

static void describe(const struct game *game, const struct player *player)
{
    const struct sheep *sheep = &game->sheep;
    const enum deck deck = (enum deck)player_setting(player, SETTING_DECK);
    puts(say_cards_left(sheep).text);
    print_faceless(sheep);
    print_group(sheep, deck, GROUP_COVERED, tr("Covered:"));
    print_group(sheep, deck, GROUP_FREE, tr("Free:"));
    print_group(sheep, deck, GROUP_SHELF, tr("Shelf:"));
    printf(tr("Slot %d/7:"), sheep->hand.slot_count);
    for (int i = 0; i < sheep->hand.slot_count; i++)
        printf(" %s", face_name(deck, sheep->pile.cards[sheep->hand.slot[i]].kind));
    printf("\n%s", tr("Props:"));
    for (int prop = 0; prop < SHEEP_PROP_COUNT; prop++)
        printf("%s %s %d", prop > 0 ? "," : "", say_prop((enum sheep_prop)prop),
               !sheep->hand.used[prop]);
    putchar('\n');
}

static enum refusal give_hint(struct session *session, int presses)
{
    (void)presses;
    struct sheep_hint hint;
    const enum refusal refusal = sheep_ask_hint(session, &hint);
    if (refusal != ACCEPTED)
        return refusal;
    if (hint.card != NO_CARD) {
        const enum deck deck = (enum deck)player_setting(session->player, SETTING_DECK);
        const int kind = session->game->sheep.pile.cards[hint.card].kind;
        const char *face =
            hint.reason.type == SHEEP_RELIES_ON_HIDDEN ? "" : face_name(deck, hint.reason.kind);
        puts(phrase(tr("Take the %s: %s."), face_name(deck, kind),
                    say_sheep_reason(&hint.reason, face).text)
                 .text);
        puts(phrase(tr("A winning line begins with take %d."), hint.card + 1).text);
    } else if (hint.undos > 0) {
        puts(phrase(tr("%s Undo %d to be able to win."), say_sheep_stuck(&hint).text, hint.undos)
                 .text);
    } else {
        puts(say_sheep_stuck(&hint).text);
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
    .describe = describe,
    .hint = give_hint,
    .solve = solve,
    .shuffle = shuffle,
};
