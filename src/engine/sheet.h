/*
 * A sheet is an array of lines that the build takes from a .txt file, without its comments. Blank
 * lines divide it into blocks.
 */
#ifndef ENGINE_SHEET_H
#define ENGINE_SHEET_H

/* A block points into its sheet. `width` is the length of its first row. */
struct sheet_block {
    const char *const *rows;
    int width, height;
};

/*
 * Returns block `index`, counting from 0. `lines` must have a blank line before each block, and
 * after the last.
 */
static inline struct sheet_block sheet_block_at(const char *const *lines, int index)
{
    for (int blanks = 0; blanks <= index; lines++)
        blanks += !lines[0][0];
    struct sheet_block block = {.rows = lines};
    while (lines[0][block.width])
        block.width++;
    while (lines[block.height][0])
        block.height++;
    return block;
}

#endif
