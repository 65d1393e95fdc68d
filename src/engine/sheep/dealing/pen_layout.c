#include "engine/sheep/dealing/pen_layout.h"

#include "engine/basics.h"
#include "engine/sheet.h"

#include <string.h>

static const char *const drawings[] = {
#include "pen_figures.inc"
    ""};

enum { FIGURES = 32, PITCH = 2 };

/* Each figure gets many tries, or one with few ways to reach a count would seldom be dealt. */
enum { TRIES_A_FIGURE = 30 };

/* A shorter figure would be drawn larger at 80x24, and crowd the words out of the side panel. */
enum { FEWEST_ROWS = 6 };

/* `pieces` has a bit for each letter that is laid. */
static bool is_laid(char mark, uint64_t pieces)
{
    return mark == '#' || (mark != '.' && (pieces >> (mark - 'a') & 1));
}

/* Adds a row's cards from its ends to the column `top`, so that each lies on the one beyond it. */
static void lay_row(const char *row, int top, uint64_t pieces, int y, struct sheep_pile *pile)
{
    const int width = (int)strlen(row);
    for (int i = 0; i < width; i++) {
        const int column = i < top ? i : width - 1 - (i - top);
        if (is_laid(row[column], pieces))
            sheep_set_coordinates(&pile->cards[pile->count++], PITCH * column, y);
    }
}

/* The rows are laid from the lowest up, and so `y` is here a height above the lowest. */
static void lay_figure(struct sheet_block figure, uint64_t pieces, struct sheep_pile *pile)
{
    const int top = (int)strcspn(figure.rows[0], "v");
    pile->count = 0;
    for (int row = figure.height - 1, y = 0; row > 0; row--) {
        const int count = pile->count;
        const bool is_gap = (int)strspn(figure.rows[row], ".") == figure.width;
        lay_row(figure.rows[row], top, pieces, y, pile);
        if (pile->count > count || (is_gap && count > 0))
            y += PITCH;
    }
}

/* Turns heights into distances from the top, and leaves no margin where a piece is missing. */
static void move_to_corner(bool is_mirrored, struct sheep_pile *pile)
{
    const int height = pile->cards[pile->count - 1].y;
    int left = SHEEP_TABLE_WIDTH;
    int right = 0;
    for (int card = 0; card < pile->count; card++) {
        left = smaller(left, pile->cards[card].x);
        right = larger(right, pile->cards[card].x);
    }
    for (struct sheep_card *card = pile->cards; card < pile->cards + pile->count; card++)
        sheep_set_coordinates(card, is_mirrored ? right - card->x : card->x - left,
                              height - card->y);
}

static bool lay_at_size(struct sheet_block figure, int count, struct random *random,
                        struct sheep_pile *pile)
{
    for (int i = 0; i < TRIES_A_FIGURE; i++) {
        lay_figure(figure, random_next(random), pile);
        if (pile->count == count && pile->cards[count - 1].y >= PITCH * (FEWEST_ROWS - 1))
            return true;
    }
    return false;
}

void sheep_lay_out_pen(int count, struct random *random, struct sheep_pile *pile)
{
    struct sheet_block figure;
    do
        figure = sheet_block_at(drawings, random_below(random, FIGURES));
    while (!lay_at_size(figure, count, random, pile));
    move_to_corner(random_below(random, 2) == 0, pile);
}
