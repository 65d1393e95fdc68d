#include "store/choices.h"

#include "store/pairs.h"

enum { PRESET, LOGIC, WIDTH, HEIGHT, LEAST, MOST, FIELDS };

static const char *const names[FIELDS] = {"preset", "logic", "width", "height", "least", "most"};
static const struct pair_names fields = {names, FIELDS};

struct choices choices_read(const struct path *file)
{
    static const uint64_t limits[FIELDS] = {SEEK_PRESET_COUNT, SEEK_LOGIC_HARD, SEEK_MAX_SIDE,
                                            SEEK_MAX_SIDE,     SEEK_MAX_TILES,  SEEK_MAX_TILES};
    struct buffer text = {0};
    struct lines lines;
    struct fault fault;
    uint64_t values[FIELDS];
    bool sound = disk_read(file, 1024, &text) && lines_open(&lines, buffer_span(&text), &fault) &&
                 lines_next(&lines) && pairs_read(lines.rest, fields, values);
    buffer_free(&text);
    for (int i = 0; sound && i < FIELDS; i++)
        sound = values[i] <= limits[i] && (values[i] > 0 || i < WIDTH);
    if (!sound)
        return (struct choices){
            0, {.grid = seek_presets[0].grid, .operators = seek_presets[0].operators}};
    return (struct choices){(int)values[PRESET] - 1,
                            {.grid = {(int)values[WIDTH], (int)values[HEIGHT]},
                             .operators = {(int)values[LEAST], (int)values[MOST]},
                             .logic = (enum seek_logic)values[LOGIC]}};
}

static bool write_text(struct pending_write *write)
{
    return disk_overwrite(&write->path, buffer_span(&write->text));
}

void choices_store(struct pending *pending, const struct path *file, const struct choices *choices,
                   int64_t now_ms)
{
    const struct seek_request *custom = &choices->custom;
    const int numbers[FIELDS] = {choices->preset + 1,     (int)custom->logic,
                                 custom->grid.width,      custom->grid.height,
                                 custom->operators.least, custom->operators.most};
    uint64_t values[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        values[i] = (uint64_t)numbers[i];
    struct pending_write *write = pending_add(pending, sizeof *write, write_text, file, now_ms);
    pairs_write(&write->text, fields, values);
    buffer_print(&write->text, "\n");
}
