#include "view/field/map.h"

#include "text/language.h"
#include "view/mascot.h"
#include "words/field.h"

enum { PLOT_COLUMNS = 3, PLOT_ROWS = 2 };

struct field_map {
    struct painter painter;
    const struct scene *scene;
    const struct plots *plots;
    const struct other_guests *guests;
};

static int plot_of(const struct field_map *map, int tile)
{
    const struct seek_grid grid = map->scene->game->seek.board.grid;
    return seek_plot_of(grid, tile % seek_tile_count(grid));
}

static struct style plot_style(const struct look *look, const struct plot *plot)
{
    static const color crops[GRADES + 1] = {0xd7d7af, 0xafd787, 0xffd75f, 0xffaf5f, 0xff8787};
    struct style style = look_style(look, plot->is_cleared ? ROLE_TURNED : ROLE_TILE);
    if (look_is_rich(look) && !plot->is_cleared)
        style.paper = crops[plot->grade];
    return style;
}

static struct phrase plot_mark(const struct look *look, const struct plot *plot)
{
    /* These are the first letters of easy, medium, hard and fiendish. */
    static const char *const letters[GRADES] = {N_("E"), N_("M"), N_("H"), N_("F")};
    const char *tick = look->boxes ? "✓" : "+";
    return phrase("%s%s", plot->grade == NO_GRADE ? "" : tr(letters[plot->grade - GRADE_EASY]),
                  plot->is_cleared ? tick : "");
}

/* Draws the first character of `name` if it fits in `room` columns. Returns the columns taken. */
static int draw_initial(const struct field_map *map, struct point at, int room, const char *name,
                        struct style style)
{
    const struct span initial =
        text_cut(span_of(name), text_cut(span_of(name), 1).length > 0 ? 1 : 2);
    return text_span_width(initial) <= room
               ? canvas_span(map->painter.canvas, at.x, at.y, initial, style)
               : 0;
}

/* The first row shows the grade. The second shows who is in the plot, or else who cleared it. */
static void draw_plot(const struct field_map *map, int index, struct area area)
{
    const struct look *look = map->painter.look;
    struct canvas *canvas = map->painter.canvas;
    const struct plot *plot = &map->plots->all[index];
    const struct style style = plot_style(look, plot);
    const struct phrase mark = plot_mark(look, plot);
    canvas_fill(canvas, area, look->palette == PALETTE_NONE && !plot->is_cleared ? '.' : ' ',
                style);
    canvas_text(canvas, area.x + (area.width - text_width(mark.text)) / 2, area.y, mark.text,
                style);

    const int y = area.y + area.height - 1;
    int used = 0;
    if (plot_of(map, map->scene->cursor) == index)
        used = canvas_text(canvas, area.x, y, "@", look_style(look, ROLE_BAR_STRONG));
    for (const struct other_guest *guest = map->guests->all;
         guest < map->guests->all + map->guests->count; guest++)
        if (plot_of(map, guest->presence.cursor) == index)
            used += draw_initial(map, (struct point){area.x + used, y}, area.width - used,
                                 guest->presence.nickname.text,
                                 guest_style(look, guest->presence.seat));
    if (used == 0 && area.height > 1)
        canvas_span(canvas, area.x, y, text_cut(span_of(plot->cleared_by[0].text), area.width),
                    style);
    canvas_bind(canvas, area, (struct command){ACTION_GO_TO_PLOT, index});
}

static void append_plots(const struct field_map *map, struct area *area)
{
    enum { ROWS_FOR_WORDS = 6 };
    const struct seek_grid plots = seek_plots(map->scene->game->seek.board.grid);
    const int pitch =
        clamp((area->height - ROWS_FOR_WORDS) / plots.height, PLOT_ROWS, PLOT_ROWS + 1);
    for (int i = 0; i < map->plots->count; i++)
        draw_plot(map, i,
                  (struct area){area->x + i % plots.width * (PLOT_COLUMNS + 1),
                                area->y + i / plots.width * pitch, PLOT_COLUMNS, PLOT_ROWS});
    area->y += plots.height * pitch;
    area->height -= plots.height * pitch;
}

static void append_guest(const struct field_map *map, struct area *area, const char *swatch,
                         const char *name, struct style style, int tile)
{
    if (area->height <= 0)
        return;
    canvas_text(map->painter.canvas, area->x, area->y, swatch, style);
    draw_text(map->painter, (struct point){area->x + 3, area->y}, area->width - 3, name, ROLE_PAGE);
    canvas_bind(map->painter.canvas, (struct area){area->x, area->y, area->width, 1},
                (struct command){ACTION_GO_TO_PLOT, plot_of(map, tile)});
    append_gap(area);
}

void draw_field_map(const struct scene *scene, struct painter painter, struct area panel,
                    const struct plots *plots, const struct other_guests *guests)
{
    enum { ROWS_FOR_MARGIN = 13 };
    const struct field_map map = {painter, scene, plots, guests};
    const int own = plot_of(&map, scene->cursor);
    const int margin = panel.height >= ROWS_FOR_MARGIN;
    struct area rest = {panel.x + 1, panel.y + margin, panel.width - 2, panel.height - margin};
    canvas_clip(painter.canvas, panel);
    canvas_fill(painter.canvas, panel, ' ', look_style(painter.look, ROLE_PAGE));

    append_plots(&map, &rest);
    append_text(painter, &rest, say_plot(plots, own).text, ROLE_STRONG);
    append_text(painter, &rest, say_plot_state(&plots->all[own]).text,
                plots->all[own].is_cleared ? ROLE_GOOD : ROLE_FAINT);
    append_gap(&rest);
    append_guest(&map, &rest, "@ ",
                 player_setting(scene->player, SETTING_PRIVATE) ? tr("You, unseen") : tr("You"),
                 look_style(painter.look, ROLE_CURSOR), scene->cursor);
    for (const struct other_guest *guest = guests->all; guest < guests->all + guests->count;
         guest++)
        append_guest(&map, &rest, "  ", guest->presence.nickname.text,
                     guest_style(painter.look, guest->presence.seat), guest->presence.cursor);
    draw_sheep(painter, scene->player, &rest, MOOD_CALM, 0, 1);
}
