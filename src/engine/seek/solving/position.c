#include "engine/seek/solving/position.h"

#include <string.h>

static bool read_heading(struct lines *lines, struct seek_sight *sight, struct fault *fault)
{
    if (!lines_next(lines))
        return fault_at(fault, 0, "the text is empty");
    struct span total = lines->rest;
    struct span width;
    struct span height;
    if (!span_split_times(&total, &width) || !span_split_times(&total, &height))
        return fault_at(fault, lines->number, "expected WIDTHxHEIGHTxOPERATORS, not '%s'",
                        span_quote(lines->rest).text);
    if (!span_int(width, 1, SEEK_MAX_SIDE, &sight->grid.width))
        return fault_at(fault, lines->number, "the width must be from 1 to %d, not '%s'",
                        SEEK_MAX_SIDE, span_quote(width).text);
    if (!span_int(height, 1, SEEK_MAX_SIDE, &sight->grid.height))
        return fault_at(fault, lines->number, "the height must be from 1 to %d, not '%s'",
                        SEEK_MAX_SIDE, span_quote(height).text);
    if (!span_int(total, 0, seek_tile_count(sight->grid), &sight->operators.least))
        return fault_at(fault, lines->number, "the operators must be from 0 to %d, not '%s'",
                        seek_tile_count(sight->grid), span_quote(total).text);
    sight->operators.most = sight->operators.least;
    return true;
}

/* Flags and JSMinesweeper's other marks may be wrong, so they all read as hidden. */
static bool is_hidden(char mark)
{
    return mark != '\0' && strchr("hfiom?", ascii_lower(mark));
}

static bool read_row(const struct lines *lines, int width, int8_t *numbers, struct fault *fault)
{
    struct span rest = lines->rest;
    size_t count = 0;
    for (struct span word = span_word(&rest); word.length > 0; word = span_word(&rest)) {
        for (size_t i = 0; i < word.length; i++, count++) {
            const char mark = word.start[i];
            const bool turned = mark >= '0' && mark <= '8';
            if (!turned && !is_hidden(mark))
                return fault_at(fault, lines->number, "tile %zu is not 0 to 8, H, F, I, O, M or ?",
                                count + 1);
            if (turned && count < (size_t)width)
                numbers[count] = (int8_t)(mark - '0');
        }
    }
    if (count != (size_t)width)
        return fault_at(fault, lines->number, "the row is %zu wide, but the position is %d wide",
                        count, width);
    return true;
}

bool seek_read_position(struct span text, struct seek_sight *sight, struct fault *fault)
{
    struct lines lines;
    if (!lines_open(&lines, text, fault) || !read_heading(&lines, sight, fault))
        return false;
    const struct seek_grid grid = sight->grid;
    sight->gaps = 0;
    sight->sums.count = 0;
    memset(sight->numbers, SEEK_UNSEEN, sizeof sight->numbers);
    int8_t *numbers = sight->numbers;
    for (int row = 0; row < grid.height; row++, numbers += grid.width) {
        if (!lines_next(&lines))
            return fault_at(fault, lines.number, "the text ends before row %d of %d", row + 1,
                            grid.height);
        if (!read_row(&lines, grid.width, numbers, fault))
            return false;
    }
    if (lines_next(&lines))
        return fault_at(fault, lines.number, "an extra row: the position is %d high", grid.height);
    return true;
}
