#include "engine/sheep/dealing/pen_layout.h"

#include "engine/basics.h"
#include "engine/sheet.h"

static const char *const drawings[] = {
#include "pen_parts.inc"
    ""};

enum { BODIES = 26, WINGS = 18, DEEPEST = 9, PITCH = 2, MOST_COLUMNS = 15 };

/* A drawing, and the way that it is turned. One with no rows stands for a part that is left out. */
struct part {
    struct sheet_block drawing;
    bool is_mirrored, is_upside_down;
    bool is_inside_out; /* so that its deepest cards lie on top */
};

static bool toss(struct random *random)
{
    return random_below(random, 2) == 0;
}

/* One of `count` drawings from `first` on, or now and then none. */
static struct part any_part(int first, int count, struct random *random)
{
    const int index = random_below(random, count + 1);
    struct part part = {0};
    if (index < count)
        part.drawing = sheet_block_at(drawings, first + index);
    part.is_mirrored = toss(random);
    part.is_upside_down = toss(random);
    part.is_inside_out = toss(random);
    return part;
}

static int cards_in(struct sheet_block drawing)
{
    int count = 0;
    for (int y = 0; y < drawing.height; y++)
        for (int x = 0; x < drawing.width; x++)
            count += drawing.rows[y][x] != '.';
    return count;
}

/* The columns that a part takes, with the empty one that keeps it from touching the next. */
static int room_for(struct part part)
{
    return part.drawing.width == 0 ? 0 : part.drawing.width + 1;
}

/* Adds the part's cards from the bottom up, in the middle of a figure that has so many `rows`. */
static void lay(struct part part, int column, int rows, struct sheep_pile *pile)
{
    const int width = part.drawing.width;
    const int height = part.drawing.height;
    for (int layer = 0; layer <= DEEPEST; layer++) {
        const int digit = '0' + (part.is_inside_out ? layer : DEEPEST - layer);
        for (int y = 0; y < height; y++) {
            const char *row = part.drawing.rows[part.is_upside_down ? height - 1 - y : y];
            for (int x = 0; x < width; x++)
                if (row[part.is_mirrored ? width - 1 - x : x] == digit)
                    sheep_set_coordinates(&pile->cards[pile->count++], PITCH * (column + x),
                                          PITCH * y + PITCH * (rows - height) / 2);
        }
    }
}

void sheep_lay_out_pen(int count, struct random *random, struct sheep_pile *pile)
{
    struct part body;
    struct part wing;
    do {
        body = any_part(0, BODIES, random);
        wing = any_part(BODIES, WINGS, random);
    } while (cards_in(body.drawing) + 2 * cards_in(wing.drawing) != count ||
             room_for(body) + 2 * room_for(wing) - 1 > MOST_COLUMNS);

    const int rows = larger(body.drawing.height, wing.drawing.height);
    pile->count = 0;
    lay(wing, 0, rows, pile);
    lay(body, room_for(wing), rows, pile);
    wing.is_mirrored = !wing.is_mirrored;
    lay(wing, room_for(wing) + room_for(body), rows, pile);
}
