#include "view/seek/layout.h"

#include "play/player.h"

enum {
    ROWS_TO_TILT = 3, /* A board whose tiles have fewer rows than this tilts only when asked to. */
    LABEL_COLUMNS = 3,
    NARROW_SIDEBAR = 14,
    WIDE_SIDEBAR = 30,
    SIDEBAR_MARGINS = 3,
};

/* Returns the viewport's body, less the row that is kept for a message. */
static struct area room_of(struct area viewport)
{
    struct area room = viewport_body(viewport);
    room.height--;
    return room;
}

/* Limits a tile's height, or a board of a few tiles would fill the window with slabs. */
static int most_rows(int height)
{
    return clamp(height / 8, ROWS_TO_TILT, 7);
}

/* Gives a sidebar whatever width is left, and centres the board beside it. */
static void arrange(struct seek_layout *layout, struct area viewport, bool wants_sidebar)
{
    const struct area room = room_of(viewport);
    struct area *whole = &layout->whole;
    const int spare = room.width - whole->width - SIDEBAR_MARGINS;
    const int sidebar = spare < NARROW_SIDEBAR || !wants_sidebar
                            ? 0
                            : smaller(spare, clamp(spare - 4, SEEK_ROOMY_SIDEBAR, WIDE_SIDEBAR));
    const int table = room.width - (sidebar > 0 ? sidebar + SIDEBAR_MARGINS - 1 : 0);
    const int free_rows = room.height - whole->height;
    /* Without a sidebar, the result needs the rows beneath. */
    const int wanted_below = sidebar > 0 ? 0 : 6;
    whole->x = room.x + (table - whole->width) / 2;
    whole->y = room.y + clamp(free_rows - wanted_below, 0, (free_rows + 1) / 2);
    layout->tiles.x += whole->x;
    layout->tiles.y += whole->y;

    const int bottom = whole->y + whole->height;
    layout->below = (struct area){room.x, bottom, room.width, room.y + room.height + 1 - bottom};
    layout->sidebar =
        (struct area){room.x + table + (sidebar > 0), room.y + 1, sidebar, room.height - 1};
}

/*
 * Returns the columns and rows of a flat tile's slot. Above the smallest sizes, the tile is left an
 * odd number of columns, so that a number can be centred.
 */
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

static struct seek_layout lay_flat(struct seek_grid grid, struct area viewport,
                                   const struct look *look)
{
    const int labels = grid.height >= 100 ? 4 : 3;
    /* The last column holds the arrow of a scrolling board. */
    const struct point room = {viewport.width - labels - 1, room_of(viewport).height - 1};
    const struct point slot = flat_slot(grid, room, look);
    const struct point shown = {smaller(grid.width, room.x / slot.x),
                                smaller(grid.height, room.y / slot.y)};
    return (struct seek_layout){.shown = shown,
                                .tiles = {labels, 1, shown.x * slot.x, shown.y * slot.y},
                                .rows = slot.y,
                                .pitch = slot.x * EIGHTHS,
                                .whole = {0, 0, labels + shown.x * slot.x, 1 + shown.y * slot.y}};
}

/* Returns a zeroed layout if the tiles would be too small to tilt. */
static struct seek_layout lay_tilted(struct seek_grid grid, struct area room)
{
    enum { NARROWEST = 4 * EIGHTHS };
    const int rows = smaller((room.height - 1) / grid.height, most_rows(room.height));
    const int beside = room.width - LABEL_COLUMNS - 1;
    const int with_sidebar = beside - SEEK_ROOMY_SIDEBAR - SIDEBAR_MARGINS;
    /* The front row is wider than it is deep, which is what makes the tiles seem to lie down. */
    const int least = (9 * rows + 4) * EIGHTHS / 4;
    const int widest = (with_sidebar * EIGHTHS / grid.width >= least ? with_sidebar : beside) *
                       EIGHTHS / grid.width;
    const int pitch = smaller(widest, 3 * rows * EIGHTHS);
    const int step = larger((pitch + 2 * grid.height) / (5 * grid.height), 1);
    const int width = (pitch * grid.width + EIGHTHS - 1) / EIGHTHS;
    if (rows < 2 || pitch < least - EIGHTHS / 2 || pitch - step * (grid.height - 1) < NARROWEST)
        return (struct seek_layout){0};
    return (struct seek_layout){.tilted = true,
                                .shown = {grid.width, grid.height},
                                .tiles = {LABEL_COLUMNS, 1, width, rows * grid.height},
                                .rows = rows,
                                .pitch = pitch,
                                .step = step,
                                .whole = {0, 0, LABEL_COLUMNS + width, 1 + rows * grid.height}};
}

/*
 * A tilted board reads well if its tiles are tall enough, and each tile at the side lies so nearly
 * under the one behind it that they are plainly neighbours.
 */
static bool reads_well(const struct seek_layout *tilted, const struct seek_layout *flat)
{
    enum { MOST_PARTS_ASIDE = 5 };
    const int back_pitch = tilted->pitch - tilted->step * (tilted->shown.y - 1);
    return tilted->rows >= larger(flat->rows, ROWS_TO_TILT) &&
           MOST_PARTS_ASIDE * tilted->step * (tilted->shown.x - 1) / 2 <= back_pitch;
}

/* Returns the columns that the counts take to the right of the tiles, and the rows below them. */
static struct point margin_for(const struct seek_sums *sums)
{
    bool has[SUM_PATCH + 1] = {false};
    for (int i = 0; i < sums->count; i++)
        has[sums->all[i].kind] = true;
    return (struct point){has[SUM_ROW] * SEEK_ROW_SUM_COLUMNS + has[SUM_PATCH] * SEEK_PATCH_COLUMNS,
                          has[SUM_COLUMN]};
}

static struct seek_layout lay_out(struct seek_grid grid, struct point margin, struct area viewport,
                                  const struct look *look, enum view_choice choice)
{
    const struct area inner = {viewport.x, viewport.y, viewport.width - margin.x,
                               viewport.height - margin.y};
    const struct seek_layout flat = lay_flat(grid, inner, look);
    const struct seek_layout tilted = lay_tilted(grid, room_of(inner));
    const bool tilts = tilted.tilted && look_has_pixels(look) &&
                       (choice == VIEW_AUTO ? reads_well(&tilted, &flat) : choice == VIEW_TILTED);
    struct seek_layout layout = tilts ? tilted : flat;
    layout.whole.width += margin.x;
    layout.whole.height += margin.y;
    return layout;
}

struct seek_layout seek_lay_out(const struct seek_board *board, struct area viewport,
                                const struct look *look, enum view_choice choice)
{
    struct seek_layout layout =
        lay_out(board->grid, margin_for(&board->sums), viewport, look, choice);
    arrange(&layout, viewport, true);
    return layout;
}

enum view_choice seek_view_choice(const struct session *session)
{
    const enum view_choice choice = (enum view_choice)player_setting(session->player, SETTING_VIEW);
    const bool names_tiles = session->judge || deal_is_puzzle(&session->game->setup.deal);
    return choice == VIEW_AUTO && names_tiles ? VIEW_FLAT : choice;
}

struct seek_part seek_part_of(const struct scene *scene)
{
    const struct seek_grid grid = scene->game->seek.board.grid;
    return scene->part.width > 0 ? scene->part : (struct seek_part){0, 0, grid.width, grid.height};
}

struct seek_layout seek_layout_of(const struct scene *scene)
{
    const struct seek_part part = seek_part_of(scene);
    struct seek_layout layout = lay_out((struct seek_grid){part.width, part.height},
                                        margin_for(&scene->game->seek.board.sums), scene->viewport,
                                        scene->look, seek_view_choice(scene->session));
    arrange(&layout, scene->viewport, !scene->has_own_panel);
    return layout;
}

int seek_left_edge(const struct seek_layout *layout, struct point position)
{
    const int narrowing = layout->step * (layout->shown.y - 1 - position.y);
    return layout->tiles.x * EIGHTHS + narrowing * layout->shown.x / 2 +
           position.x * (layout->pitch - narrowing);
}

struct area seek_slot(const struct seek_layout *layout, struct point position)
{
    const int left = seek_left_edge(layout, position) / EIGHTHS;
    const int right = seek_left_edge(layout, (struct point){position.x + 1, position.y}) / EIGHTHS;
    return (struct area){left, layout->tiles.y + position.y * layout->rows, right - left,
                         layout->rows};
}
