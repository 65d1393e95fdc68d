#include "engine/sheep/dealing/relief.h"

#include "engine/basics.h"

int sheep_relief_height(const struct sheep_relief *relief, int row, int column)
{
    return larger(relief->rows[row][column] - '0', 0);
}

int sheep_relief_size(const struct sheep_relief *relief)
{
    int size = 0;
    for (int row = 0; row < RELIEF_ROWS; row++)
        for (int column = 0; column < RELIEF_COLUMNS; column++)
            size += sheep_relief_height(relief, row, column);
    return size;
}

void sheep_relief_build(const struct sheep_relief *relief, struct sheep_card *cards)
{
    const int size = sheep_relief_size(relief);
    for (int layer = 0, built = 0; built < size; layer++)
        for (int row = layer % 2; row < RELIEF_ROWS; row += 2)
            for (int column = 0; column < RELIEF_COLUMNS; column++)
                if (sheep_relief_height(relief, row, column) > layer / 2)
                    sheep_set_coordinates(&cards[built++], 1 + 2 * column, 2 * row);
}
