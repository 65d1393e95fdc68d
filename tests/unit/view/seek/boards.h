/* Games of Seek on the screen, and ways to look at their tiles. */
#ifndef TESTS_UNIT_VIEW_SEEK_BOARDS_H
#define TESTS_UNIT_VIEW_SEEK_BOARDS_H

#include "unit/view/playing.h"

/* a1 floods the three columns on the left. c1 is a 1 and c2 a 2. */
#define SMALL_BOARD "peekabaa 1\ngame seek\nsize 5x4\nrow ...*.\nrow .....\nrow ...*.\nrow .....\n"

static inline struct app *open_board(const char *text)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_file(app, text);
    return app;
}

static inline int tile_named(const struct app *app, const char *name)
{
    const int tile = seek_parse_tile(app->session->game->seek.board.grid, span_of(name));
    assert_int_not_equal(tile, NO_TILE);
    return tile;
}

static inline void play_preset(struct app *app, int preset, uint64_t seed, const char *start)
{
    struct deal deal = deal_of_preset(GAME_SEEK, preset);
    deal.seed = seed;
    deal.seek.start = seek_parse_tile(deal.seek.grid, span_of(start));
    play_deal(app, deal);
}

static inline void assert_cursor(const struct app *app, const char *name)
{
    assert_string_equal(
        seek_tile_name(app->session->game->seek.board.grid, app->session->cursor).text, name);
}

static inline enum seek_mark mark_at(const struct app *app, const char *name)
{
    return (enum seek_mark)app->session->game->seek.marks[tile_named(app, name)];
}

static inline bool is_on_tile(const struct cell *cell, int tile)
{
    return cell->action == ACTION_POINT && cell->value == tile;
}

static inline bool tile_has_paper(const struct app *app, const char *name, enum role role)
{
    const struct look look = app_look(app);
    const int tile = tile_named(app, name);
    for (int i = 0; i < app->canvas.width * app->canvas.height; i++)
        if (is_on_tile(&app->canvas.cells[i], tile) &&
            app->canvas.cells[i].style.paper == look_style(&look, role).paper)
            return true;
    return false;
}

/* All that is written on a tile, in ASCII. */
static inline struct phrase text_on(const struct app *app, int tile)
{
    struct phrase text = {""};
    for (int i = 0, length = 0; i < app->canvas.width * app->canvas.height; i++) {
        const struct cell *cell = &app->canvas.cells[i];
        if (is_on_tile(cell, tile) && cell->text[0] > ' ' && cell->text[0] <= '~')
            text.text[length++] = (char)cell->text[0];
    }
    return text;
}

#endif
