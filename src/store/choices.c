#include "store/choices.h"

#include "store/pairs.h"

/* The file counts the presets from 1, and has 0 for the custom board. */
static const struct pair fields[] = {
    PAIR("preset", struct choices, preset, SEEK_PRESET_COUNT),
    PAIR("logic", struct choices, custom.logic, SEEK_LOGIC_HARD),
    PAIR("width", struct choices, custom.grid.width, SEEK_MAX_SIDE),
    PAIR("height", struct choices, custom.grid.height, SEEK_MAX_SIDE),
    PAIR("least", struct choices, custom.operators.least, SEEK_MAX_TILES),
    PAIR("most", struct choices, custom.operators.most, SEEK_MAX_TILES),
    PAIR("lessons", struct choices, lessons, UINT32_MAX),
    PAIR("ideas", struct choices, ideas, UINT32_MAX),
    {0},
};

struct choices choices_read(const char *file)
{
    struct buffer text = {0};
    struct choices read = {0};
    disk_read(file, 1024, &text);
    struct lines lines = lines_of(buffer_span(&text));
    const bool sound = lines_next(&lines) && pairs_read(lines.rest, fields, &read) &&
                       seek_tile_count(read.custom.grid) > 0 && read.custom.operators.least > 0 &&
                       read.custom.operators.most > 0;
    buffer_free(&text);
    read.preset--;
    return sound ? read
                 : (struct choices){.custom = {.grid = seek_presets[0].grid,
                                               .operators = seek_presets[0].operators}};
}

static bool write_text(struct pending_write *write)
{
    return disk_overwrite(write->path.text, buffer_span(&write->text));
}

void choices_store(struct pending *pending, const char *file, const struct choices *choices,
                   int64_t now_ms)
{
    const struct choices written = {choices->preset + 1, choices->custom, choices->lessons,
                                    choices->ideas};
    struct pending_write *write = pending_add(pending, sizeof *write, write_text, file, now_ms);
    pairs_write(&write->text, fields, &written);
    buffer_print(&write->text, "\n");
}
