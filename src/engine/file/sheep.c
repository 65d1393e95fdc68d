/* This module reads and writes a Sheep pile, in a game file or in a code. */
#include "engine/file/format.h"
#include "engine/file/write.h"

static bool read_card(const struct clauses *clauses, struct clause clause, struct sheep_pile *pile)
{
    enum { FURTHEST = SHEEP_MAX_SIDE - SHEEP_CARD_SIDE };
    struct span rest = clause.value;
    int x;
    int y;
    int kind;
    if (pile->count == SHEEP_MAX_CARDS)
        return fault_at(clauses->fault, clause.line, "a pile holds at most 1,000 cards");
    if (!span_int(span_word(&rest), 0, FURTHEST, &x) ||
        !span_int(span_word(&rest), 0, FURTHEST, &y) || !span_int(rest, 0, SHEEP_KINDS - 1, &kind))
        return clauses_refuse(clauses, clause, "X and Y from 0 to 97 and a kind from 0 to 15");
    pile->cards[pile->count++] = (struct sheep_card){(uint8_t)x, (uint8_t)y, (uint8_t)kind};
    return true;
}

static int read_card_number(const struct setup *setup, struct span word)
{
    int number = 0;
    return span_int(word, 1, setup->sheep.pile.count, &number) ? number - 1 : NO_TARGET;
}

static bool read_solution(const struct clauses *clauses, struct setup *setup)
{
    const struct clause clause = clauses_get(clauses, "solution");
    struct sheep_line *solution = &setup->sheep.solution;
    for (struct span rest = clause.value; rest.length > 0;) {
        const int card = read_card_number(setup, span_word(&rest));
        if (card == NO_TARGET || solution->length == setup->sheep.pile.count)
            return clauses_refuse(clauses, clause, "numbers of the pile's cards");
        solution->cards[solution->length++] = (int16_t)card;
    }
    return true;
}

static bool read_limits(const struct clauses *clauses, struct setup *setup)
{
    struct sheep_limits *limits = &setup->sheep.limits;
    const struct clause slot = clauses_get(clauses, "slot");
    int places = SHEEP_SLOT_SIZE;
    if (slot.line && !span_int(slot.value, SHEEP_NARROWEST_SLOT, SHEEP_SLOT_SIZE, &places))
        return clauses_refuse(clauses, slot, "a number from 4 to 7");
    limits->closed_places = SHEEP_SLOT_SIZE - places;
    if (!deal_is_puzzle(&setup->deal) && (slot.line || clauses_count(clauses, "asleep") > 0))
        setup->deal.mode = MODE_PUZZLE;

    for (const struct clause *asleep = NULL; clauses_next(clauses, "asleep", &asleep);) {
        struct span rest = asleep->value;
        const int card = read_card_number(setup, span_word(&rest));
        int triples;
        if (card == NO_TARGET || !span_int(rest, 0, SHEEP_MAX_CARDS, &triples))
            return clauses_refuse(clauses, *asleep, "a card of the pile and a number of triples");
        if (limits->sleeps[card] > 0)
            return fault_at(clauses->fault, asleep->line, "card %d is asleep already", card + 1);
        limits->sleeps[card] = (int16_t)triples;
    }
    return true;
}

static bool read_pile(const struct clauses *clauses, struct setup *setup)
{
    const struct clause level = clauses_get(clauses, "level");
    setup->deal.sheep.level = SHEEP_NO_LEVEL;
    if (level.line && !span_int(level.value, 1, SHEEP_LEVELS, &setup->deal.sheep.level))
        return clauses_refuse(clauses, level, "a number from 1 to 30");
    for (const struct clause *card = NULL; clauses_next(clauses, "card", &card);)
        if (!read_card(clauses, *card, &setup->sheep.pile))
            return false;
    if (setup->sheep.pile.count == 0)
        return fault_at(clauses->fault, clauses->last_line, "the pile has no cards");
    return read_limits(clauses, setup) && read_solution(clauses, setup);
}

static int first_version(const struct setup *setup)
{
    for (int card = 0; card < setup->sheep.pile.count; card++)
        if (setup->sheep.limits.sleeps[card] > 0)
            return 3;
    return setup->deal.journey_number || setup->sheep.limits.closed_places > 0 ? 3 : 1;
}

static void write_pile(struct buffer *out, const struct setup *setup, int version)
{
    const struct sheep_limits *limits = &setup->sheep.limits;
    const struct sheep_line *solution = &setup->sheep.solution;
    if (deal_preset(&setup->deal) != NO_PRESET)
        buffer_print(out, "level %d\n", setup->deal.sheep.level);
    write_puzzle(out, &setup->deal);
    if (version >= 3)
        buffer_print(out, "slot %d\n", SHEEP_SLOT_SIZE - limits->closed_places);
    for (int i = 0; i < setup->sheep.pile.count; i++) {
        const struct sheep_card card = setup->sheep.pile.cards[i];
        buffer_print(out, "card %d %d %d\n", card.x, card.y, card.kind);
    }
    for (int card = 0; card < setup->sheep.pile.count; card++)
        if (limits->sleeps[card] > 0)
            buffer_print(out, "asleep %d %d\n", card + 1, limits->sleeps[card]);
    if (solution->length == 0)
        return;
    buffer_print(out, "solution");
    for (int i = 0; i < solution->length; i++)
        buffer_print(out, " %d", solution->cards[i] + 1);
    buffer_print(out, "\n");
}

/* The largest x, y, kind and sleep go first, so that each card takes no more room than needed. */
static void code_pile(struct coder *coder, struct setup *setup)
{
    struct sheep_pile *pile = &setup->sheep.pile;
    struct sheep_limits *limits = &setup->sheep.limits;
    int width = 0;
    int height = 0;
    int kinds = 0;
    int longest_sleep = 0;
    for (int card = 0; card < pile->count; card++) {
        width = larger(width, pile->cards[card].x);
        height = larger(height, pile->cards[card].y);
        kinds = larger(kinds, pile->cards[card].kind);
        longest_sleep = larger(longest_sleep, limits->sleeps[card]);
    }
    width = 1 + coder_pass(coder, width, SHEEP_MAX_SIDE);
    height = 1 + coder_pass(coder, height, SHEEP_MAX_SIDE);
    kinds = 1 + coder_pass(coder, kinds, SHEEP_KINDS);
    longest_sleep = coder_pass(coder, longest_sleep, SHEEP_MAX_CARDS + 1);
    limits->closed_places =
        coder_pass(coder, limits->closed_places, SHEEP_SLOT_SIZE - SHEEP_NARROWEST_SLOT + 1);
    pile->count = coder_pass(coder, pile->count, SHEEP_MAX_CARDS + 1);
    for (int i = 0; i < pile->count; i++) {
        struct sheep_card *card = &pile->cards[i];
        card->x = (uint8_t)coder_pass(coder, card->x, width);
        card->y = (uint8_t)coder_pass(coder, card->y, height);
        card->kind = (uint8_t)coder_pass(coder, card->kind, kinds);
        if (longest_sleep > 0 && coder_pass(coder, limits->sleeps[i] > 0, 2))
            limits->sleeps[i] =
                (int16_t)(1 + coder_pass(coder, limits->sleeps[i] - 1, longest_sleep));
    }
    setup->deal.sheep.level = SHEEP_NO_LEVEL;
}

static void write_card_number(struct buffer *out, const struct setup *setup, int card)
{
    (void)setup;
    buffer_print(out, "%d", card + 1);
}

static const char *const keywords[] = {"level", "pen", "slot", "asleep", "card", "solution"};

const struct board_format sheep_format = {
    .keywords = keywords,
    .keyword_count = COUNT_OF(keywords),
    .puzzle = "pen",
    .first_version = first_version,
    .repeated = "card",
    .unit = "cards",
    .line_count = setup_target_count,
    .read = read_pile,
    .write = write_pile,
    .code = code_pile,
    .read_target = read_card_number,
    .write_target = write_card_number,
};
