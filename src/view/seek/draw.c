#include "view/seek/draw.h"

#include "text/games.h"
#include "text/language.h"
#include "text/seek.h"
#include "text/times.h"
#include "view/seek/tile.h"

enum {
    ROWS_AROUND = 4, /* the two bars, the column letters and the message */
    NARROW_PANEL = 14,
    WIDE_PANEL = 24,
    PANEL_MARGINS = 3,
    CAST_COLUMNS = 12,
};

struct layout {
    struct tile_size size;
    struct area tiles;  /* the window on the board */
    struct point shown; /* how many tiles it holds */
    struct area panel;  /* of no width, if there is no room */
};

static int label_columns(struct seek_grid grid)
{
    return grid.height >= 100 ? 4 : 3;
}

static struct tile_size size_for(struct seek_grid grid, struct area room)
{
    static const struct tile_size sizes[] = {{4, 5, 2}, {3, 4, 2}, {3, 3, 1}, {2, 2, 1}};
    const int columns = room.width - label_columns(grid) - NARROW_PANEL - PANEL_MARGINS;
    int i = 0;
    while (i + 1 < COUNT_OF(sizes) && (grid.width * sizes[i].pitch > columns ||
                                       grid.height * sizes[i].height > room.height - ROWS_AROUND))
        i++;
    return sizes[i];
}

static struct layout lay_out(struct seek_grid grid, struct area stage)
{
    struct layout layout = {.size = size_for(grid, stage)};
    const struct tile_size size = layout.size;
    const int labels = label_columns(grid);
    const int spare = stage.width - labels - grid.width * size.pitch;
    int panel = smaller(spare - PANEL_MARGINS, WIDE_PANEL);
    if (panel < NARROW_PANEL)
        panel = spare < 0 && stage.width >= STAGE_WIDTH ? NARROW_PANEL : 0;
    const int beside = panel > 0 ? panel + PANEL_MARGINS : 1;

    /* A spare column each side of a scrolling board holds its arrows. */
    layout.shown = (struct point){smaller(grid.width, (stage.width - labels - beside) / size.pitch),
                                  smaller(grid.height, (stage.height - ROWS_AROUND) / size.height)};
    const struct area between = {stage.x, stage.y + 2, stage.width, stage.height - ROWS_AROUND};
    const struct area both = area_centred(between, labels + layout.shown.x * size.pitch + beside,
                                          layout.shown.y * size.height);
    layout.tiles =
        (struct area){both.x + labels, both.y, both.width - labels - beside, both.height};
    layout.panel =
        (struct area){both.x + both.width - panel - 1, between.y - 1, panel, between.height + 1};
    return layout;
}

void seek_arrange(void *view_state, const struct scene *scene)
{
    struct seek_view_state *state = view_state;
    const struct seek_grid grid = scene->game->seek.board.grid;
    const struct layout layout = lay_out(grid, scene->stage);
    const int cursor = larger(scene->cursor, 0);
    struct point *scroll = &state->scroll;
    /* Keys keep the cursor's neighbours in view. Under a mouse, the board must stay put. */
    const int margin = scene->pointed ? 0 : 1;
    scroll->x = scroll_to_show(scroll->x, cursor % grid.width - margin, 1 + 2 * margin,
                               layout.shown.x, grid.width);
    scroll->y = scroll_to_show(scroll->y, cursor / grid.width - margin, 1 + 2 * margin,
                               layout.shown.y, grid.height);
}

static void draw_labels(const struct seek_drawing *drawing, const struct layout *layout)
{
    const struct seek_grid grid = drawing->scene->game->seek.board.grid;
    const struct point scroll = drawing->state->scroll;
    const struct tile_size size = layout->size;
    for (int x = 0; x < layout->shown.x; x++) {
        const struct seek_name name = seek_column_name(scroll.x + x);
        const int width = text_width(name.text);
        /* Two letters on the smallest tiles would run together. */
        if (width < size.pitch || (scroll.x + x) % 2 == 1)
            draw_text(drawing->painter,
                      (struct point){layout->tiles.x + x * size.pitch + (size.face - width + 1) / 2,
                                     layout->tiles.y - 1},
                      width, name.text, ROLE_FAINT);
    }
    const int labels = label_columns(grid);
    for (int y = 0; y < layout->shown.y; y++)
        draw_text(drawing->painter,
                  (struct point){layout->tiles.x - labels, layout->tiles.y + y * size.height},
                  labels, phrase("%*d", labels - 1, scroll.y + y + 1).text, ROLE_FAINT);
}

static void draw_board(const struct seek_drawing *drawing, const struct layout *layout,
                       const struct seek_cast *cast)
{
    const struct seek_board *board = &drawing->scene->game->seek.board;
    const struct seek_grid grid = board->grid;
    const struct point *scroll = &drawing->state->scroll;
    draw_labels(drawing, layout);

    int operators = 0;
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        const int x = tile % grid.width - scroll->x;
        const int y = tile / grid.width - scroll->y;
        if (x >= 0 && x < layout->shown.x && y >= 0 && y < layout->shown.y)
            seek_draw_tile(drawing, layout->size,
                           (struct point){layout->tiles.x + x * layout->size.pitch,
                                          layout->tiles.y + y * layout->size.height},
                           tile, seek_cast_member(cast, operators));
        operators += board->hides[tile];
    }
    const struct area tiles = layout->tiles;
    draw_scroll_marks(drawing->painter,
                      (struct area){tiles.x - 1, tiles.y - 1, tiles.width + 2, tiles.height + 2},
                      *scroll,
                      (struct point){grid.width - scroll->x - layout->shown.x,
                                     grid.height - scroll->y - layout->shown.y},
                      layout->shown);
}

static void draw_status(const struct seek_drawing *drawing, struct area panel)
{
    const struct seek *seek = &drawing->scene->game->seek;
    const struct painter painter = drawing->painter;
    const struct {
        const char *label;
        struct phrase value;
    } figures[] = {
        {tr("Operators"), say_operators(seek->told)},
        {tr("Flags"), phrase("%d", seek->flags)},
        {tr("Tile"),
         phrase("%s", seek_tile_name(seek->board.grid, larger(drawing->scene->cursor, 0)).text)},
        {tr("Best"), say_time(drawing->scene->best_ms)},
    };
    flow_gap(&panel);
    for (int i = 0; i < COUNT_OF(figures) - (drawing->scene->best_ms == 0) && panel.height >= 2;
         i++) {
        flow_text(painter, &panel, figures[i].label, ROLE_FAINT);
        flow_text(painter, &panel, figures[i].value.text, ROLE_STRONG);
        flow_gap(&panel);
    }
    const struct button buttons[] = {
        {ACTION_FLAG_MODE, drawing->state->flag_mode ? N_("flag mode ON") : NULL},
        {ACTION_RETRY, NULL},
        {ACTION_REDO, NULL}};
    for (int i = 0; drawing->scene->interactive && i < COUNT_OF(buttons); i++)
        flow_buttons(painter, &panel, &buttons[i], 1);
    flow_gap(&panel);
    if (drawing->scene->coaching && panel.width == WIDE_PANEL)
        flow_text(painter, &panel, say_how_to_play(GAME_SEEK), ROLE_GOOD);
}

static struct phrase introduce(const struct seek_drawing *drawing,
                               const struct seek_operator *member)
{
    return phrase("%s %s", seek_operator_glyph(drawing->painter.look, member).text,
                  tr(member->name));
}

static void draw_result(const struct seek_drawing *drawing, struct area panel,
                        const struct seek_cast *cast)
{
    static const struct button next_steps[] = {{ACTION_NEW, N_("new game")}, {ACTION_RETRY, NULL}};
    const struct painter painter = drawing->painter;
    scene_flow_result(drawing->scene, drawing->painter, &panel);
    /* All of the cast comes before elbow room. */
    if (panel.height > SEEK_CAST_SIZE / 2 + 2)
        flow_gap(&panel);
    if (drawing->scene->interactive)
        flow_buttons(painter, &panel, next_steps, COUNT_OF(next_steps));
    flow_gap(&panel);

    const int across = panel.width / CAST_COLUMNS;
    const int count = smaller(smaller(drawing->scene->game->seek.operators, SEEK_CAST_SIZE),
                              across * panel.height);
    for (int i = 0; i < count; i++)
        draw_text(painter,
                  (struct point){panel.x + i % across * CAST_COLUMNS, panel.y + i / across},
                  CAST_COLUMNS, introduce(drawing, seek_cast_member(cast, i)).text, ROLE_PAGE);
}

/* What the title bar makes up for: a panel too narrow for the whole cast, or no panel at all. */
static struct phrase status_of(const struct seek_drawing *drawing, const struct layout *layout)
{
    const struct seek *seek = &drawing->scene->game->seek;
    if (!drawing->scene->interactive)
        return drawing->scene->status;
    if (seek_side_of(seek, drawing->scene->cursor) >= SIDE_OPERATOR)
        return introduce(drawing, seek_operator_at(&seek->board, drawing->scene->cursor));
    if (layout->panel.width > 0)
        return drawing->scene->status;
    if (drawing->painter.canvas->width < ROOM_FOR_FIGURES)
        return phrase("%d/%s", seek->flags, seek_range_name(seek->told).text);
    return phrase(tr("Operators: %s. Flags: %d."), say_operators(seek->told).text, seek->flags);
}

void seek_draw(const void *view_state, const struct scene *scene, struct painter painter)
{
    const struct seek_drawing *drawing = &(struct seek_drawing){scene, view_state, painter};
    const struct area stage = scene->stage;
    const struct seek *seek = &drawing->scene->game->seek;
    const struct layout layout = lay_out(seek->board.grid, stage);
    const struct seek_cast cast = seek_cast(&seek->board);
    draw_title_bar(drawing->painter, stage, drawing->scene->title.text,
                   phrase("%s   %s", status_of(drawing, &layout).text,
                          say_clock(drawing->scene->clock_ms).text)
                       .text);
    draw_board(drawing, &layout, &cast);

    /* The result waits for the tiles, which tell it first. */
    const bool settled = !drawing->scene->moving;
    if (layout.panel.width > 0 && seek->state != STATE_PLAYING && settled)
        draw_result(drawing, layout.panel, &cast);
    else if (layout.panel.width > 0)
        draw_status(drawing, layout.panel);

    struct message message =
        settled ? scene_message(drawing->scene, layout.panel.width == 0) : drawing->scene->message;
    if (drawing->scene->coaching && layout.panel.width < WIDE_PANEL &&
        stage.width >= ROOM_FOR_FIGURES && seek->state == STATE_PLAYING &&
        (!message.text.text[0] || message.role == ROLE_FAINT))
        message =
            (struct message){phrase("%s", say_how_to_play(GAME_SEEK)), ROLE_GOOD, ACTION_NONE};
    /* A long one reaches up over the board, where it must not hide the cursor. */
    const struct area body = stage_body(stage);
    const int cursor_y = layout.tiles.y + (drawing->scene->cursor / seek->board.grid.width -
                                           drawing->state->scroll.y) *
                                              layout.size.height;
    const bool at_top =
        cursor_y >= body.y + body.height - text_wrapped_rows(message.text.text, body.width - 2);
    draw_banner(drawing->painter, at_top ? stage : body, message.text.text, message.role, at_top);
}
