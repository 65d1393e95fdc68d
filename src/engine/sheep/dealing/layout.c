#include "engine/sheep/dealing/layout.h"

#include "engine/basics.h"
#include "engine/sheep/dealing/relief.h"

enum {
    GRID_SIDE = 8,
    MOUND_ROWS = 7, /* The relief's other rows are left for the blind stacks. */
    BLIND_CARDS = 11,
};

static const struct sheep_relief rings = {{
    " 2 2 2 2 2 2 2 ",
    "2 2         2 2",
    " 2 2 2 2 2 2 2 ",
    "2     2 2     2",
    " 2 3 2 3 2 3 2 ",
    "2     2 2     2",
    " 2 2 2 2 2 2 2 ",
    "2 2         2 2",
    " 2 2 2 2 2 2 2 ",
}};

static const struct sheep_relief butterfly = {{
    " 3 3 1   1 3 3 ",
    "3 3 2     2 3 3",
    " 4 4 3 3 3 4 4 ",
    "2 3 3 3 3 3 3 2",
    "   2 3 4 3 2   ",
    "  2 3 2 2 3 2  ",
    " 3 4 3 4 3 4 3 ",
    "2 3 2     2 3 2",
    " 2 3   3   3 2 ",
}};

static const struct sheep_relief castle = {{
    " 4 3   3   3 4 ",
    "  4 3 3 3 3 4  ",
    " 3 3 3 4 3 3 3 ",
    "  2 3 5 5 3 2  ",
    "   3 5 6 5 3   ",
    "  2 3 5 5 3 2  ",
    " 3 3 3 4 3 3 3 ",
    "  4 3 3 3 3 4  ",
    " 4 3   3   3 4 ",
}};

static void scatter(struct random *random, struct sheep_pile *pile)
{
    bool occupied[SHEEP_TABLE_HEIGHT][SHEEP_TABLE_WIDTH] = {{false}};
    for (int card = 0; card < pile->count;) {
        const int nudge_x = random_below(random, 3) - 1;
        const int nudge_y = random_below(random, 3) - 1;
        const int x = 1 + 4 * random_below(random, GRID_SIDE) + nudge_x;
        const int y = 1 + 2 * random_below(random, GRID_SIDE) + nudge_y;
        if ((nudge_x != 0 || nudge_y != 0) && !occupied[y][x]) {
            occupied[y][x] = true;
            sheep_set_coordinates(&pile->cards[card++], x, y);
        }
    }
}

/* Heaps cards up about the middle, mirrored both ways. `count` must be even. */
static struct sheep_relief mound_relief(struct random *random, int count)
{
    enum { MIDDLE_ROW = MOUND_ROWS / 2, MIDDLE_COLUMN = RELIEF_COLUMNS / 2, TALLEST = 7 };
    struct sheep_relief relief = {0};
    while (count > 0) {
        const int row = random_below(random, MIDDLE_ROW + 1);
        const int column = 1 + random_below(random, MIDDLE_COLUMN);
        const int images = row == MIDDLE_ROW || column == MIDDLE_COLUMN ? 2 : 4;
        const int height = sheep_relief_height(&relief, row, column) + 1;
        /* The last pair may go on the tallest stack, as it may fit nowhere else. */
        const bool too_tall = height > smaller(row + column + 1, TALLEST) && count > 2;
        if ((row + column) % 2 == 0 || images > count || too_tall)
            continue;
        char *top = relief.rows[row];
        char *bottom = relief.rows[MOUND_ROWS - 1 - row];
        const int mirrored = RELIEF_COLUMNS - 1 - column;
        top[column] = top[mirrored] = bottom[column] = bottom[mirrored] = (char)('0' + height);
        count -= images;
    }
    return relief;
}

static void lay_out_mound(struct random *random, struct sheep_pile *pile)
{
    const int last_x = SHEEP_TABLE_WIDTH - SHEEP_CARD_SIDE;
    const int last_y = SHEEP_TABLE_HEIGHT - SHEEP_CARD_SIDE;
    struct sheep_card *next = pile->cards;
    /* A step of one unit shows the edge of the card below, and hides its face. */
    for (int x = 1; x <= BLIND_CARDS; x++) {
        sheep_set_coordinates(next++, x, last_y);
        sheep_set_coordinates(next++, last_x - x, last_y);
    }
    const int centre = pile->count - 2 * BLIND_CARDS;
    const struct sheep_relief relief = mound_relief(random, centre);
    sheep_relief_build(&relief, next);
}

void sheep_lay_out(enum sheep_layout layout, struct random *random, struct sheep_pile *pile)
{
    static const struct sheep_relief *const reliefs[] = {
        [SHEEP_RINGS] = &rings, [SHEEP_BUTTERFLY] = &butterfly, [SHEEP_CASTLE] = &castle};
    if (layout == SHEEP_SCATTERED)
        scatter(random, pile);
    else if (layout == SHEEP_MOUND)
        lay_out_mound(random, pile);
    else if (layout >= SHEEP_FIRST_SHAPE)
        sheep_lay_out_shape((int)layout - SHEEP_FIRST_SHAPE, random, pile);
    else
        sheep_relief_build(reliefs[layout], pile->cards);
}
