#include "engine/sheep/advice.h"

#include "engine/basics.h"
#include "engine/sheep/search.h"

enum {
    STEPS_FORWARD = 2500000,    /* to win from where the player stands */
    STEPS_BACK = 1000000,       /* to find how few moves need undoing */
    STEPS_REPLAYING = 10000000, /* cheaper ones: each is a look at one card */
    MOST_BYTES = 2 << 20,
};

/* A copy of the game to try things on, and room for the lines that come of it. */
struct scratch {
    struct sheep sheep;
    struct sheep_line line;
    int replay_steps; /* spent */
};

static void take_if_free(struct scratch *scratch, int card)
{
    if (sheep_take(&scratch->sheep, card) == ACCEPTED)
        scratch->line.cards[scratch->line.length++] = (int16_t)card;
}

/*
 * Whether what remains of `known` still wins. The line may know nothing of cards that were set
 * aside since, so it may be tried with the shelf taken back first.
 */
static bool still_wins(struct scratch *scratch, const struct sheep_line *known, bool shelf_first)
{
    struct sheep *sheep = &scratch->sheep;
    scratch->line.length = 0;
    for (int place = 0; shelf_first && place < SHEEP_SHELF_PLACES; place++)
        for (int depth = sheep->hand.shelf_count[place] - 1; depth >= 0; depth--)
            take_if_free(scratch, sheep->hand.shelf[place][depth]);
    for (int i = 0; i < known->length; i++)
        take_if_free(scratch, known->cards[i]);
    scratch->replay_steps += known->length + scratch->line.length * sheep->pile.count;
    const bool won = sheep->state == STATE_WON;
    for (int i = 0; i < scratch->line.length; i++)
        sheep_undo(sheep);
    return won;
}

static bool guide_wins(struct scratch *scratch, const struct sheep_guide *guide)
{
    const struct sheep *sheep = &scratch->sheep;
    const bool shelved = sheep_cards_left(sheep) > sheep->pile_count;
    return still_wins(scratch, &guide->latest, false) ||
           still_wins(scratch, &guide->dealt, false) ||
           (shelved && (still_wins(scratch, &guide->latest, true) ||
                        still_wins(scratch, &guide->dealt, true)));
}

static void rewind_to(struct scratch *scratch, const struct sheep *sheep, int undos)
{
    scratch->sheep = *sheep;
    for (int i = 0; i < undos; i++)
        sheep_undo(&scratch->sheep);
}

/* The fewest undos that reference back to a line of the guide, or 0. That line becomes `reference`.
 */
static int undos_to_guide(struct scratch *scratch, const struct sheep_guide *guide,
                          struct sheep_line *reference)
{
    for (int undos = 1; scratch->sheep.step_count > 0 && scratch->replay_steps < STEPS_REPLAYING;
         undos++) {
        sheep_undo(&scratch->sheep);
        if (guide_wins(scratch, guide)) {
            *reference = scratch->line;
            return undos;
        }
    }
    return 0;
}

/* Bisects for a later winnable position than the one `known` undos back, and updates `reference`.
 */
static int fewer_undos(struct scratch *scratch, const struct sheep *sheep, int known,
                       struct sheep_line *reference)
{
    int too_few = 0;
    int enough = known > 0 ? known : sheep->step_count + 1;
    int64_t steps = STEPS_BACK;
    while (enough - too_few > 1) {
        const int undos = (too_few + enough) / 2;
        rewind_to(scratch, sheep, undos);
        struct sheep_budget budget = {steps / 3, MOST_BYTES};
        steps -= budget.steps;
        if (sheep_search(&scratch->sheep, reference, &budget, &scratch->line) == SHEEP_WINNABLE) {
            known = enough = undos;
            *reference = scratch->line;
        } else {
            too_few = undos;
        }
        steps += budget.steps;
    }
    return known;
}

struct sheep_hint sheep_hint(const struct sheep *sheep, struct sheep_guide *guide)
{
    struct sheep_hint hint = {.verdict = SHEEP_WINNABLE, .card = NO_CARD};
    struct scratch *scratch = allocate(1, sizeof *scratch);
    scratch->sheep = *sheep;
    struct sheep_line reference = {0};
    int undos = 0;
    if (!guide_wins(scratch, guide)) {
        undos = undos_to_guide(scratch, guide, &reference);
        struct sheep_budget budget = {STEPS_FORWARD, MOST_BYTES};
        hint.verdict = sheep_search(sheep, &reference, &budget, &scratch->line);
    }
    if (hint.verdict == SHEEP_WINNABLE) {
        guide->latest = scratch->line;
        hint.card = scratch->line.length > 0 ? scratch->line.cards[0] : NO_CARD;
    } else {
        hint.undos = fewer_undos(scratch, sheep, undos, &reference);
        if (hint.undos > 0)
            guide->latest = reference;
    }
    free(scratch);
    return hint;
}
