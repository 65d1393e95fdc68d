#include "engine/sheep/layout.h"

#include "engine/basics.h"

enum {
    GRID_SIDE = 8,
    ROWS = 9,
    COLUMNS = 15,
    DAILY_ROWS = 7, /* the rest are for the blind stacks */
    BLIND_CARDS = 11,
};

/*
 * How many cards lie at each point of a lattice of 2 units. Only the points of one colour of a
 * chessboard are used. Even and odd rows take turns to make a layer, so each card rests on the
 * corners of four below it, and leaves their faces in view.
 */
struct relief {
    char rows[ROWS][COLUMNS + 1];
};

static const struct relief rings = {{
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

static const struct relief butterfly = {{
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

static const struct relief castle = {{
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

static void set_coordinates(struct sheep_card *card, int x, int y)
{
    card->x = (uint8_t)x;
    card->y = (uint8_t)y;
}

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
            set_coordinates(&pile->cards[card++], x, y);
        }
    }
}

static int height_at(const struct relief *relief, int row, int column)
{
    return larger(relief->rows[row][column] - '0', 0);
}

static void build(const struct relief *relief, struct sheep_card *cards, int count)
{
    for (int layer = 0, placed = 0; placed < count; layer++)
        for (int row = layer % 2; row < ROWS; row += 2)
            for (int column = 0; column < COLUMNS; column++)
                if (height_at(relief, row, column) > layer / 2)
                    set_coordinates(&cards[placed++], 1 + 2 * column, 2 * row);
}

/* Heaps cards up about the middle, mirrored both ways. `count` is even. */
static struct relief daily_relief(struct random *random, int count)
{
    enum { MIDDLE_ROW = DAILY_ROWS / 2, MIDDLE_COLUMN = COLUMNS / 2, TALLEST = 7 };
    struct relief relief = {0};
    while (count > 0) {
        const int row = random_below(random, MIDDLE_ROW + 1);
        const int column = 1 + random_below(random, MIDDLE_COLUMN);
        const int images = row == MIDDLE_ROW || column == MIDDLE_COLUMN ? 2 : 4;
        const int height = height_at(&relief, row, column) + 1;
        /* The last pair may go on the tallest stack, as it may fit nowhere else. */
        const bool too_tall = height > smaller(row + column + 1, TALLEST) && count > 2;
        if ((row + column) % 2 == 0 || images > count || too_tall)
            continue;
        char *top = relief.rows[row];
        char *bottom = relief.rows[DAILY_ROWS - 1 - row];
        const int mirrored = COLUMNS - 1 - column;
        top[column] = top[mirrored] = bottom[column] = bottom[mirrored] = (char)('0' + height);
        count -= images;
    }
    return relief;
}

static void lay_out_daily(struct random *random, struct sheep_pile *pile)
{
    const int last_x = SHEEP_TABLE_WIDTH - SHEEP_CARD_SIDE;
    const int last_y = SHEEP_TABLE_HEIGHT - SHEEP_CARD_SIDE;
    struct sheep_card *next = pile->cards;
    /* A step of one unit shows the edge of the card below, and hides its face. */
    for (int x = 1; x <= BLIND_CARDS; x++) {
        set_coordinates(next++, x, last_y);
        set_coordinates(next++, last_x - x, last_y);
    }
    const int centre = pile->count - 2 * BLIND_CARDS;
    const struct relief relief = daily_relief(random, centre);
    build(&relief, next, centre);
}

void sheep_lay_out(enum sheep_layout layout, struct random *random, struct sheep_pile *pile)
{
    static const struct relief *const reliefs[] = {
        [SHEEP_RINGS] = &rings, [SHEEP_BUTTERFLY] = &butterfly, [SHEEP_CASTLE] = &castle};
    if (layout == SHEEP_SCATTERED)
        scatter(random, pile);
    else if (layout == SHEEP_DAILY)
        lay_out_daily(random, pile);
    else
        build(reliefs[layout], pile->cards, pile->count);
}
