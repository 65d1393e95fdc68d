#include "engine/sheep/solving/guide.h"

/* Taking a card and putting it back looks at each card under it. */
enum { LOOKS_PER_STEP = 16 };

static void take_if_free(struct sheep *sheep, int card, struct sheep_line *line)
{
    if (sheep_take(sheep, card) == ACCEPTED)
        line->cards[line->length++] = (int16_t)card;
}

static void take_shelf(struct sheep *sheep, struct sheep_line *line)
{
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = sheep->hand.shelf_count[place] - 1; depth >= 0; depth--)
            take_if_free(sheep, sheep->hand.shelf[place][depth], line);
}

static bool still_wins(const struct sheep_line *known, bool shelf_first, struct sheep *sheep,
                       int64_t *steps, struct sheep_line *line)
{
    line->length = 0;
    if (shelf_first)
        take_shelf(sheep, line);
    for (int i = 0; i < known->length; i++)
        take_if_free(sheep, known->cards[i], line);
    *steps -= (known->length + (line->length + 1) * sheep->pile.count) / LOOKS_PER_STEP;
    const bool won = sheep->state == STATE_WON;
    for (int i = 0; i < line->length; i++)
        sheep_undo(sheep);
    return won;
}

bool sheep_guide_wins(const struct sheep_guide *guide, struct sheep *sheep, int64_t *steps,
                      struct sheep_line *line)
{
    /* A line may be older than the shelf, so it is also tried with the shelf taken back first. */
    const bool shelved = sheep_cards_left(sheep) > sheep->pile_count;
    return still_wins(&guide->latest, false, sheep, steps, line) ||
           still_wins(&guide->dealt, false, sheep, steps, line) ||
           (shelved && (still_wins(&guide->latest, true, sheep, steps, line) ||
                        still_wins(&guide->dealt, true, sheep, steps, line)));
}
