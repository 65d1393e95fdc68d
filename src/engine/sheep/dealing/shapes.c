/* Each shape of a daily has a symmetrical centre whose heights vary, and some blind stacks. */
#include "engine/sheep/dealing/layout.h"

#include "engine/basics.h"
#include "engine/sheep/dealing/relief.h"

enum { LAST_X = SHEEP_TABLE_WIDTH - SHEEP_CARD_SIDE, MIDDLE_COLUMN = RELIEF_COLUMNS / 2 };

/*
 * A blind stack starts with its bottom card at `x` and `y`. A step of one unit shows the edge of
 * the card below, and hides its face.
 */
struct blind_stack {
    int x, y, step_x, step_y, cards;
};

struct shape {
    struct sheep_relief least;    /* Cards are added to these heights at random. */
    struct blind_stack stacks[2]; /* Each stack is mirrored, unless it stands in the middle. */
};

static const struct shape heart = {
    {{
        "   3 3   3 3   ",
        "  4 4 3 3 4 4  ",
        " 3 5 4 3 4 5 3 ",
        "3 4 4 4 4 4 4 3",
        " 3 4 4 4 4 4 3 ",
        "  3 4 4 4 4 3  ",
        "   3 4 3 4 3   ",
        "    3 3 3 3    ",
        "       3       ",
    }},
    {{.x = 0, .y = 16, .step_x = 1, .cards = 7}},
};

static const struct shape wreath = {
    {{
        "   3 4 4 4 3   ",
        "  3 4 4 4 4 3  ",
        " 3 4       4 3 ",
        "3 4 4     4 4 3",
        " 4 4       4 4 ",
        "3 4 4     4 4 3",
        " 3 4       4 3 ",
        "  3 4 4 4 4 3  ",
        "   3 4 4 4 3   ",
    }},
    {{.x = 13, .y = 5, .step_y = 1, .cards = 7}},
};

static const struct shape hourglass = {
    {{
        " 2 3 3 3 3 3 2 ",
        "  3 3 4 4 3 3  ",
        "   3 3 4 3 3   ",
        "    3 4 4 3    ",
        "     3 4 3     ",
        "    3 4 4 3    ",
        "   3 3 4 3 3   ",
        "  3 3 4 4 3 3  ",
        " 2 3 3 3 3 3 2 ",
    }},
    {{.x = 0, .y = 4, .step_y = 1, .cards = 9}},
};

static const struct shape diamond = {
    {{
        "     2 3 2     ",
        "    3 3 3 3    ",
        "   3 4 4 4 3   ",
        "2 3 4 4 4 4 3 2",
        " 3 4 4 4 4 4 3 ",
        "2 3 4 4 4 4 3 2",
        "   3 4 4 4 3   ",
        "    3 3 3 3    ",
        "     2 3 2     ",
    }},
    {{.x = 0, .y = 0, .step_x = 1, .cards = 7}, {.x = 0, .y = 16, .step_x = 1, .cards = 7}},
};

static const struct shape towers = {
    {{
        " 2 3 2   2 3 2 ",
        "2 3 3     3 3 2",
        " 3 4 3   3 4 3 ",
        "3 4 4     4 4 3",
        " 3 4 3 3 3 4 3 ",
        "3 4 4     4 4 3",
        " 3 4 3   3 4 3 ",
        "2 3 3     3 3 2",
        " 2 3 2   2 3 2 ",
    }},
    {{.x = 15, .y = 0, .step_y = 1, .cards = 5}, {.x = 15, .y = 16, .step_y = -1, .cards = 5}},
};

static const struct shape crown = {
    {{
        " 3     3     3 ",
        "3 3   3 3   3 3",
        " 3 3 3 4 3 3 3 ",
        "3 3 4 4 4 4 3 3",
        " 3 4 4 4 4 4 3 ",
        "3 3 4 4 4 4 3 3",
        " 3 3 3 3 3 3 3 ",
        "               ",
        "               ",
    }},
    {{.x = 1, .y = 16, .step_x = 1, .cards = 11}},
};

static const struct shape arch = {
    {{
        "   2 3 3 3 2   ",
        "  3 3 4 4 3 3  ",
        " 3 3 4 4 4 3 3 ",
        "2 3 4 3 3 4 3 2",
        " 3 4       4 3 ",
        "3 4 3     3 4 3",
        " 3 3       3 3 ",
        "2 3 2     2 3 2",
        " 2 2       2 2 ",
    }},
    {{.x = 12, .y = 16, .step_y = -1, .cards = 7}},
};

static const struct shape ram = {
    {{
        " 3 3   3   3 3 ",
        "3 3 3 3 3 3 3 3",
        " 3 3 4 4 4 3 3 ",
        "3   3 4 4 3   3",
        "   3   4   3   ",
        "  3 3 4 4 3 3  ",
        "   3 4 4 4 3   ",
        "    3 3 3 3    ",
        "     3 3 3     ",
    }},
    {{.x = 0, .y = 16, .step_y = -1, .cards = 8}},
};

/* Lays a stack and its mirror image from `next` on, and returns the first card not laid. */
static struct sheep_card *lay_stack(struct blind_stack stack, struct sheep_card *next)
{
    for (int i = 0; i < stack.cards; i++) {
        const int x = stack.x + i * stack.step_x;
        const int y = stack.y + i * stack.step_y;
        sheep_set_coordinates(next++, x, y);
        if (x != LAST_X - x)
            sheep_set_coordinates(next++, LAST_X - x, y);
    }
    return next;
}

/*
 * Adds a card to mirrored pairs of points, and to one in the middle if an odd number is lacking. No
 * point gets two, so a shape must lack fewer cards than it has points off the middle.
 */
static struct sheep_relief raise_to(const struct sheep_relief *least, int size,
                                    struct random *random)
{
    struct sheep_relief relief = *least;
    for (int lacking = size - sheep_relief_size(least); lacking > 0;) {
        const bool odd = lacking % 2 != 0;
        const int row = random_below(random, RELIEF_ROWS);
        const int column = odd ? MIDDLE_COLUMN : random_below(random, MIDDLE_COLUMN);
        char *points = relief.rows[row];
        if (points[column] == ' ' || points[column] != least->rows[row][column])
            continue;
        points[column]++;
        points[RELIEF_COLUMNS - 1 - column] = points[column];
        lacking -= odd ? 1 : 2;
    }
    return relief;
}

void sheep_lay_out_shape(int shape, struct random *random, struct sheep_pile *pile)
{
    static const struct shape *const shapes[SHEEP_SHAPES] = {&heart,  &wreath, &hourglass, &diamond,
                                                             &towers, &crown,  &arch,      &ram};
    const struct shape *chosen = shapes[shape];
    struct sheep_card *next = pile->cards;
    for (int i = 0; i < COUNT_OF(chosen->stacks); i++)
        next = lay_stack(chosen->stacks[i], next);
    const int centre = SHEEP_SHAPE_CARDS - (int)(next - pile->cards);
    const struct sheep_relief relief = raise_to(&chosen->least, centre, random);
    sheep_relief_build(&relief, next);
}
