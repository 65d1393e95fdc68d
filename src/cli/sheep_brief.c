#include "cli/sheep_brief.h"

#include "cli/listing.h"
#include "engine/sheep/rules/showing.h"
#include "text/language.h"
#include "words/sheep.h"

#include <stdio.h>

/* A card's number could give its face away, so a card is named only while its face shows. */
enum appearance { CARD_FACELESS, CARD_COVERED, CARD_FREE, CARD_IN_SLOT, CARD_GONE };

enum { EVERY_KIND = (1 << SHEEP_KINDS) - 1 };

struct table {
    const struct sheep *sheep;
    enum deck deck;
    struct sheep_showing showing;
};

enum deck sheep_plain_deck(const struct player *player)
{
    return deck_chosen(player_setting(player, SETTING_DECK), false);
}

static struct table table_of(const struct game *game, const struct player *player)
{
    struct table table = {.sheep = &game->sheep, .deck = sheep_plain_deck(player)};
    sheep_show(table.sheep, &table.showing);
    return table;
}

static enum appearance appearance_of(const struct sheep *sheep, int card)
{
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    if (spot.region > ON_SHELF)
        return spot.region == IN_SLOT ? CARD_IN_SLOT : CARD_GONE;
    if (sheep_is_free(sheep, card))
        return CARD_FREE;
    return sheep_face_shows(sheep, card) ? CARD_COVERED : CARD_FACELESS;
}

uint8_t sheep_appearance(const struct game *game, int card)
{
    return (uint8_t)appearance_of(&game->sheep, card);
}

static int kind_of(const struct table *table, int card)
{
    return table->sheep->pile.cards[card].kind;
}

static const char *face_of(const struct table *table, int card)
{
    return face_name(table->deck, kind_of(table, card));
}

static struct phrase name_of(const struct table *table, int card)
{
    return phrase("%d %s", card + 1, face_of(table, card));
}

static int count_in_slot(const struct table *table, int kind)
{
    const struct sheep_hand *hand = &table->sheep->hand;
    int count = 0;
    for (int i = 0; i < hand->slot_count; i++)
        count += kind_of(table, hand->slot[i]) == kind;
    return count;
}

static bool is_of(const struct table *table, int card, int kind, enum appearance appearance)
{
    return kind_of(table, card) == kind && appearance_of(table->sheep, card) == appearance;
}

/* The kinds in the slot come first, and then those with the most cards. */
static int take_best_kind(int weights[SHEEP_KINDS])
{
    int best = 0;
    for (int kind = 1; kind < SHEEP_KINDS; kind++)
        if (weights[kind] > weights[best])
            best = kind;
    if (weights[best] == 0)
        return -1;
    weights[best] = 0;
    return best;
}

/*
 * Prints a line such as "Free: sob 3, 8; grin 5". `kinds` has a bit for each kind to include.
 * Returns whether any card was listed.
 */
static bool print_by_kind(const struct table *table, enum appearance appearance, int kinds,
                          const char *label)
{
    const int cards = table->sheep->pile.count;
    int weights[SHEEP_KINDS] = {0};
    for (int card = 0; card < cards; card++)
        if (appearance_of(table->sheep, card) == appearance && (kinds & 1 << kind_of(table, card)))
            weights[kind_of(table, card)] += 1 + cards * count_in_slot(table, kind_of(table, card));
    struct listing groups = {.label = label, .separator = "; "};
    for (int kind; (kind = take_best_kind(weights)) >= 0;) {
        listing_add(&groups, phrase("%s ", face_name(table->deck, kind)));
        struct listing numbers = {0};
        for (int card = 0; card < cards; card++)
            if (is_of(table, card, kind, appearance))
                listing_add(&numbers, phrase("%d", card + 1));
    }
    listing_end(&groups, "\n");
    return groups.count > 0;
}

static bool print_free(const struct table *table)
{
    return print_by_kind(table, CARD_FREE, EVERY_KIND, tr("Free:"));
}

static void print_slot(const struct sheep *sheep, enum deck deck)
{
    printf(tr("Slot %d/%d:"), sheep->hand.slot_count, sheep_places(sheep));
    for (int i = 0; i < sheep->hand.slot_count; i++)
        printf(" %s", face_name(deck, sheep->pile.cards[sheep->hand.slot[i]].kind));
    putchar('\n');
}

void sheep_print_hand(const struct game *game, enum deck deck)
{
    const struct sheep *sheep = &game->sheep;
    print_slot(sheep, deck);
    struct listing props = {.label = tr("Props:")};
    for (int prop = 0; prop < SHEEP_PROP_COUNT && !sheep->limits.no_props; prop++)
        if (prop != SHEEP_REVIVE || !game->cannot_be_lost)
            listing_add(&props,
                        phrase("%s %d", say_prop((enum sheep_prop)prop), !sheep->hand.used[prop]));
    listing_end(&props, "\n");
}

void sheep_print_sleepers(const struct sheep *sheep, enum deck deck)
{
    struct listing sleepers = {.label = tr("Asleep:")};
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_card card = sheep->pile.cards[i];
        if (sheep_sleep_left(sheep, i) > 0 && sheep_face_shows(sheep, i))
            listing_add(&sleepers,
                        phrase(tr("%d %s (%d,%d) for %d more"), i + 1, face_name(deck, card.kind),
                               card.x, card.y, sheep_sleep_left(sheep, i)));
    }
    listing_end(&sleepers, "\n");
}

static void print_stacks(const struct table *table)
{
    struct listing stacks = {.label = tr("Stacks:")};
    for (int card = 0; card < table->sheep->pile.count; card++)
        if (table->showing.cards[card].beneath > 0)
            listing_add(&stacks, phrase(tr("%s on %d more"), name_of(table, card).text,
                                        table->showing.cards[card].beneath));
    listing_end(&stacks, "\n");
}

static void print_kinds_left(const struct table *table)
{
    struct listing kinds = {.label = tr("Left of each kind:")};
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        if (table->showing.left[kind] > 0)
            listing_add(&kinds,
                        phrase("%s %d", face_name(table->deck, kind), table->showing.left[kind]));
    listing_end(&kinds, "\n");
}

void sheep_print_counts(const struct game *game, const struct player *player)
{
    const struct table table = table_of(game, player);
    print_stacks(&table);
    print_kinds_left(&table);
}

void sheep_summarize(const struct game *game, const struct player *player)
{
    const struct table table = table_of(game, player);
    puts(say_cards_left(table.sheep).text);
    if (table.sheep->hand.slot_count > 0 || sheep_places(table.sheep) < SHEEP_SLOT_SIZE)
        print_slot(table.sheep, table.deck);
    sheep_print_sleepers(table.sheep, table.deck);
    print_free(&table);
}

/* Lists the cards that the move has uncovered far enough to have the appearance `now`. */
static void print_risen(const struct table *table, const uint8_t *before, enum appearance now,
                        const char *verb)
{
    struct listing listing = {.label = verb, .runs_on = true};
    for (int card = 0; card < table->sheep->pile.count; card++)
        if (before[card] < now && appearance_of(table->sheep, card) == now)
            listing_add(&listing, name_of(table, card));
    listing_end(&listing, full_stop());
}

static void print_take(const struct table *table, int card, const uint8_t *before)
{
    const bool cleared = appearance_of(table->sheep, card) == CARD_GONE;
    printf(cleared ? tr("Took %d, %s: three cleared.") : tr("Took %d, %s."), card + 1,
           face_of(table, card));
    print_risen(table, before, CARD_FREE, tr("Frees"));
    print_risen(table, before, CARD_COVERED, tr("Shows"));
    putchar('\n');
}

static void print_moved(const struct table *table, const uint8_t *before, const char *label)
{
    struct listing listing = {.label = label};
    for (int card = 0; card < table->sheep->pile.count; card++)
        if (before[card] > CARD_FREE && appearance_of(table->sheep, card) == CARD_FREE)
            listing_add(&listing, name_of(table, card));
    listing_end(&listing, "\n");
}

static int kinds_in_slot(const struct table *table)
{
    int kinds = 0;
    for (int i = 0; i < table->sheep->hand.slot_count; i++)
        kinds |= 1 << kind_of(table, table->sheep->hand.slot[i]);
    return kinds;
}

/* While a free card matches one in the slot, the report leaves out the other free cards. */
void sheep_report(const struct game *game, const struct player *player, const uint8_t *before)
{
    const struct table table = table_of(game, player);
    const bool undone = game->log[game->move_count - 1].kind == MOVE_UNDO;
    const int taken = undone ? NO_TARGET : game_last_target(game);
    if (taken != NO_TARGET)
        print_take(&table, taken, before);
    else
        print_moved(&table, before, undone ? tr("Put back:") : tr("Set aside:"));
    if (table.sheep->hand.slot_count > 0)
        print_slot(table.sheep, table.deck);
    else if (game_state(game) == STATE_PLAYING)
        puts(phrase(tr("Slot empty, %s."), say_cards_left(table.sheep).text).text);
    if (game_state(game) != STATE_PLAYING)
        return;
    if (taken == NO_TARGET || appearance_of(table.sheep, taken) == CARD_GONE)
        sheep_print_sleepers(table.sheep, table.deck);
    if (taken == NO_TARGET || appearance_of(table.sheep, taken) == CARD_GONE ||
        !print_by_kind(&table, CARD_FREE, kinds_in_slot(&table), tr("Matching:")))
        print_free(&table);
}

typedef bool relation(const struct sheep *sheep, int card, int other);

static bool lies_under(const struct sheep *sheep, int card, int other)
{
    return sheep_holds_down(sheep, other, card);
}

static bool only_holds_down(const struct sheep *sheep, int card, int other)
{
    return sheep_holds_down(sheep, card, other) && !sheep_would_free(sheep, card, other);
}

/* Cards that show only an edge are counted, and those out of sight are left out. */
static void print_related(const struct table *table, int card, relation *related, const char *verb)
{
    struct listing listing = {.label = verb, .runs_on = true};
    int faceless = 0;
    for (int other = table->sheep->pile.count - 1; other >= 0; other--) {
        const struct sheep_shown_card shown = table->showing.cards[other];
        if (!shown.in_sight || !related(table->sheep, card, other))
            continue;
        if (shown.face_in_sight)
            listing_add(&listing, name_of(table, other));
        else
            faceless++;
    }
    if (faceless > 0)
        listing_add(&listing, faceless == 1 ? phrase("%s", tr("one unknown card"))
                                            : phrase(tr("%d unknown cards"), faceless));
    listing_end(&listing, full_stop());
}

/* Describes a card. With `whole`, it adds the cards that `card` covers but would not free. */
static void print_card(const struct table *table, int card, bool whole)
{
    const struct sheep_shown_card shown = table->showing.cards[card];
    const struct phrase name = name_of(table, card);
    if (!table->sheep->in_pile[card])
        printf(tr("%s is free, on the shelf."), name.text);
    else if (sheep_sleep_left(table->sheep, card) > 0)
        printf(tr("%s is asleep for %d more."), name.text, sheep_sleep_left(table->sheep, card));
    else if (shown.depth > 0)
        printf(tr("%s is %d deep."), name.text, shown.depth);
    else if (shown.beneath > 0)
        printf(tr("%s is free, on a stack of %d more."), name.text, shown.beneath);
    else
        printf(tr("%s is free."), name.text);
    print_related(table, card, lies_under, tr("Held down by"));
    print_related(table, card, sheep_would_free, tr("Would free"));
    if (whole)
        print_related(table, card, only_holds_down, tr("Lies on"));
    putchar('\n');
}

static void print_kind(const struct table *table, int kind)
{
    puts(phrase(tr("%s: %d left, and %d in the slot."), face_name(table->deck, kind),
                table->showing.left[kind], count_in_slot(table, kind))
             .text);
    for (int appearance = CARD_FREE; appearance >= CARD_COVERED; appearance--)
        for (int card = table->sheep->pile.count - 1; card >= 0; card--)
            if (is_of(table, card, kind, (enum appearance)appearance))
                print_card(table, card, false);
}

static void print_shelf(const struct table *table)
{
    struct listing shelf = {.label = tr("Shelf:")};
    for (int card = 0; card < table->sheep->pile.count; card++)
        if (!table->sheep->in_pile[card] && sheep_is_free(table->sheep, card))
            listing_add(&shelf, name_of(table, card));
    listing_end(&shelf, "\n");
}

/* One reason serves for every card that cannot be seen, whether or not it exists. */
static const char *answer_of_card(const struct table *table, uint64_t number)
{
    const bool exists = number >= 1 && number <= (uint64_t)table->sheep->pile.count;
    const int card = exists ? (int)number - 1 : NO_CARD;
    const enum appearance appearance = exists ? appearance_of(table->sheep, card) : CARD_FACELESS;
    if (appearance == CARD_FACELESS)
        return tr("No card with that number shows its face.");
    if (appearance > CARD_FREE)
        return tr(refusal_text(REFUSED_TAKEN));
    print_card(table, card, true);
    return NULL;
}

const char *sheep_answer(const struct game *game, const struct player *player, struct span query)
{
    const struct table table = table_of(game, player);
    const int kind = face_find(table.deck, query);
    uint64_t number;
    if (span_u64(query, &number))
        return answer_of_card(&table, number);
    if (kind >= 0) {
        print_kind(&table, kind);
    } else if (span_is(query, "slot")) {
        sheep_print_hand(game, table.deck);
        print_shelf(&table);
    } else if (span_is(query, "free")) {
        if (!print_free(&table))
            puts(tr("There are none."));
        print_stacks(&table);
    } else if (span_is(query, "covered")) {
        if (!print_by_kind(&table, CARD_COVERED, EVERY_KIND, tr("Covered:")))
            puts(tr("There are none."));
    } else if (span_is(query, "left")) {
        puts(say_cards_left(table.sheep).text);
        print_kinds_left(&table);
    } else {
        return tr("Look takes a card's number, a kind, slot, free, covered or left.");
    }
    return NULL;
}
