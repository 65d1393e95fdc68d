#include "engine/sheep/dealing/open_piles.h"

#include "engine/sheep/solving/problem.h"
#include "engine/sheet.h"

static const char *const shapes[] = {
#include "open_piles.inc"
    ""};

/* With more kinds, the patient players would win too few piles, and dealing would be slow. */
enum { KINDS = 9, DEEPEST = 9, HASTY_GAMES = 12, FIRST_PRESSING = 10, PRESSING_CARDS = 5 };

/* The hasty players must win this many of their games on each pile, give or take one. */
static const int hasty_wins[SHEEP_OPEN_PILES] = {12, 11, 10, 10, 9, 8, 8, 7, 6, 6,
                                                 5,  4,  4,  3,  3, 2, 2, 1, 0, 0};

/* The players differ in taste, so that no pile is hard or easy for one way of thinking alone. */
static const struct sheep_foresight hasty[] = {
    {6, 6, 30, 10, 2}, {4, 7, 20, 25, 0}, {8, 5, 40, 0, 6}};
static const struct sheep_foresight patient[] = {
    {16, 11, 30, 10, 2}, {24, 12, 40, 0, 6}, {24, 12, 20, 25, 0}, {32, 13, 50, 5, 3}};

void sheep_open_pile_at_random(int index, struct random *random, struct sheep_pile *pile)
{
    const struct sheet_block shape = sheet_block_at(shapes, index);
    uint8_t kinds[SHEEP_OPEN_MOST_CARDS];
    pile->count = 0;
    for (int depth = DEEPEST; depth >= 0; depth--)
        for (int y = 0; y < shape.height; y++)
            for (int x = 0; x < shape.width; x++)
                if (shape.rows[y][x] == '0' + depth)
                    sheep_set_coordinates(&pile->cards[pile->count++], 1 + 2 * x, 2 * y);
    for (int card = 0; card < pile->count; card++)
        kinds[card] = (uint8_t)(card / SHEEP_TRIPLE % KINDS);
    random_shuffle(random, kinds, pile->count, sizeof *kinds);
    for (int card = 0; card < pile->count; card++)
        pile->cards[card].kind = kinds[card];
}

static bool suits_hasty_players(const struct sheep_pile *pile, int wanted, struct random *random)
{
    int wins = 0;
    for (int left = HASTY_GAMES - 1; left >= 0; left--) {
        struct sheep_line line;
        wins += sheep_foresight_wins(pile, hasty[left % COUNT_OF(hasty)], random, &line);
        if (wins > wanted + 1 || wins + left < wanted - 1)
            return false;
    }
    return true;
}

static bool presses_to_the_end(const struct sheep_pile *pile, const struct sheep_line *line)
{
    struct sheep_slot slot = {0};
    for (int move = 0; move < line->length; move++) {
        sheep_slot_add(&slot, pile->cards[line->cards[move]].kind);
        if (3 * move >= 2 * line->length && slot.count >= PRESSING_CARDS)
            return true;
    }
    return false;
}

static bool yields_to_patience(const struct sheep_pile *pile, bool must_press,
                               struct random *random, struct sheep_line *solution)
{
    for (int i = 0; i < COUNT_OF(patient); i++)
        if (!sheep_foresight_wins(pile, patient[i], random, solution) ||
            (must_press && !presses_to_the_end(pile, solution)))
            return false;
    return true;
}

void sheep_deal_open_pile(int index, struct random *random, struct sheep_pile *pile,
                          struct sheep_line *solution)
{
    do
        sheep_open_pile_at_random(index, random, pile);
    while (!suits_hasty_players(pile, hasty_wins[index], random) ||
           !yields_to_patience(pile, index >= FIRST_PRESSING, random, solution));
}
