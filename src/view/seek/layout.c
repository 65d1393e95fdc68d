#include "view/seek/layout.h"

#include "play/player.h"

enum {
    HANDSOME_ROWS = 3, /* below this, a board tilts only when asked to */
    TABLE_ROWS = 3,    /* the back rim, the front rim with its letters, and the edge under that */
    NARROW_SIDEBAR = 14,
    WIDE_SIDEBAR = 30,
    SIDEBAR_MARGINS = 3,
};

/* The body without the row that is kept for a message. */
static struct area room_of(struct area stage)
{
    struct area room = stage_body(stage);
    room.height--;
    return room;
}

/* A board of a few tiles would otherwise fill the window with slabs. */
static int most_rows(int height)
{
    return clamp(height / 8, HANDSOME_ROWS, 7);
}

/* Gives a sidebar whatever width is left, and centres the two together. */
static void arrange(struct seek_layout *layout, struct area stage)
{
    const struct area room = room_of(stage);
    struct area *whole = &layout->whole;
    const int spare = room.width - whole->width - SIDEBAR_MARGINS;
    const int sidebar = spare < NARROW_SIDEBAR
                            ? 0
                            : smaller(spare, clamp(spare - 4, SEEK_ROOMY_SIDEBAR, WIDE_SIDEBAR));
    const int gap = sidebar > 0 ? clamp((spare - sidebar) / 3, 0, 4) + SIDEBAR_MARGINS - 1 : 0;
    const int free_rows = room.height - whole->height;
    /* Without a sidebar, the result needs the rows beneath. */
    const int wanted_below = sidebar > 0 ? 0 : 6;
    whole->x = room.x + (room.width - whole->width - gap - sidebar) / 2;
    whole->y = room.y + clamp(free_rows - wanted_below, 0, (free_rows + 1) / 2);
    layout->tiles.x += whole->x;
    layout->tiles.y += whole->y;

    const int bottom = whole->y + whole->height;
    layout->below = (struct area){room.x, bottom, room.width, room.y + room.height + 1 - bottom};
    const int top = clamp(room.y + room.height - STAGE_HEIGHT, room.y, whole->y) + 1;
    layout->sidebar =
        (struct area){whole->x + whole->width + gap, top, sidebar, room.y + room.height - top};
}

/* Columns and rows. Every width leaves a tile an odd number of columns, to centre a number in. */
static struct point flat_slot(struct seek_grid grid, struct point room, const struct look *look)
{
    for (int rows = most_rows(room.y); rows >= 2; rows--) {
        /* It takes a coloured half block to centre a number in an odd number of rows. */
        if ((rows % 2 == 1 && (!look->boxes || look->palette == PALETTE_NONE)) ||
            grid.height * rows > room.y)
            continue;
        if (grid.width * (2 * rows + 2) + SEEK_ROOMY_SIDEBAR + SIDEBAR_MARGINS <= room.x)
            return (struct point){2 * rows + 2, rows};
        if (grid.width * 2 * rows <= room.x)
            return (struct point){2 * rows, rows};
    }
    if (grid.width * 3 > room.x || grid.height > room.y)
        return (struct point){2, 1};
    return (struct point){3, grid.height * 2 <= room.y ? 2 : 1};
}

static struct seek_layout lay_flat(struct seek_grid grid, struct area stage,
                                   const struct look *look)
{
    const int labels = grid.height >= 100 ? 4 : 3;
    /* The last column holds the arrow of a scrolling board. */
    const struct point room = {stage.width - labels - 1, room_of(stage).height - 1};
    const struct point slot = flat_slot(grid, room, look);
    const struct point shown = {smaller(grid.width, room.x / slot.x),
                                smaller(grid.height, room.y / slot.y)};
    return (struct seek_layout){.shown = shown,
                                .tiles = {labels, 1, shown.x * slot.x, shown.y * slot.y},
                                .rows = slot.y,
                                .whole = {0, 0, labels + shown.x * slot.x, 1 + shown.y * slot.y}};
}

/* The front row is wider than it is deep, which is what makes the tiles seem to lie down. */
static int least_front(struct seek_grid grid, int rows)
{
    return grid.width * (9 * rows + 6) / 4;
}

static int tilted_rows(struct seek_grid grid, struct area room)
{
    int rows = smaller((room.height - TABLE_ROWS) / grid.height, most_rows(room.height));
    if (rows < 2) /* The smallest table makes do with its front rim. */
        rows = (room.height - 1) / grid.height;
    while (rows >= 2 && least_front(grid, rows) + 2 * SEEK_RIM > room.width)
        rows--;
    return rows;
}

static struct seek_layout lay_tilted(struct seek_grid grid, struct area room, int rows)
{
    const int free_rows = room.height - rows * grid.height;
    const int table_rows = smaller(free_rows, TABLE_ROWS);
    const int beside = room.width - 2 * SEEK_RIM;
    const int most = grid.width * 7 * rows / 2;
    const int with_sidebar = beside - SEEK_ROOMY_SIDEBAR - SIDEBAR_MARGINS - rows / 2;
    const int front =
        smaller(most, with_sidebar >= least_front(grid, rows) ? with_sidebar : beside);
    const int taller = rows > HANDSOME_ROWS ? smaller(free_rows - table_rows, grid.height / 2) : 0;
    const int height = rows * grid.height + taller;
    int taper = 2;
    while (2 * height / taper > front * 3 / 10)
        taper++;
    return (struct seek_layout){.tilted = true,
                                .shown = {grid.width, grid.height},
                                .tiles = {SEEK_RIM, table_rows > 1, front, height},
                                .rows = rows,
                                .taller_rows = taller,
                                .taper = taper,
                                .whole = {0, 0, front + 2 * SEEK_RIM, height + table_rows}};
}

struct seek_layout seek_lay_out(struct seek_grid grid, struct area stage, const struct look *look,
                                enum view_choice choice)
{
    const int rows = tilted_rows(grid, room_of(stage));
    const bool tilts = look_has_pixels(look) && choice != VIEW_FLAT &&
                       rows >= (choice == VIEW_AUTO ? HANDSOME_ROWS : 2);
    struct seek_layout layout =
        tilts ? lay_tilted(grid, room_of(stage), rows) : lay_flat(grid, stage, look);
    arrange(&layout, stage);
    return layout;
}

struct seek_layout seek_layout_of(const struct scene *scene)
{
    return seek_lay_out(scene->game->seek.board.grid, scene->stage, scene->look,
                        (enum view_choice)player_setting(scene->player, SETTING_VIEW));
}

int seek_inset(const struct seek_layout *layout, int y)
{
    const int from_front = layout->tiles.y + layout->tiles.height - y;
    return layout->tilted ? larger(from_front, 0) / layout->taper : 0;
}

struct area seek_slot(const struct seek_layout *layout, struct point position)
{
    const int past = position.y - (layout->shown.y - layout->taller_rows);
    const int y = layout->tiles.y + position.y * layout->rows + larger(past, 0);
    const int inset = seek_inset(layout, y);
    const int width = layout->tiles.width - 2 * inset;
    const int across = layout->shown.x;
    const int left = (2 * position.x * width + across) / (2 * across);
    const int right = (2 * (position.x + 1) * width + across) / (2 * across);
    return (struct area){layout->tiles.x + inset + left, y, right - left,
                         layout->rows + (past >= 0)};
}
