/* How Seek's board is drawn, in every view and size. Whole frames are stored in tests/frames. */
#include "unit/view/seek/boards.h"
#include "view/seek/layout.h"

static const struct point windows[] = {{45, 30}, {80, 24}, {120, 36}, {150, 46}, {200, 60}};
static const struct look rich = {.palette = PALETTE_256, .emoji = true, .boxes = true};

static struct seek_layout layout_for(int preset, struct point window, enum view_choice choice)
{
    return seek_lay_out(&(struct seek_board){.grid = seek_presets[preset].grid},
                        (struct area){0, 0, window.x, window.y}, &rich, choice);
}

static struct canvas copy_of(const struct canvas *canvas)
{
    struct canvas copy = {0};
    canvas_resize(&copy, canvas->width, canvas->height);
    memcpy(copy.cells, canvas->cells, sizeof *copy.cells * (size_t)(copy.width * copy.height));
    return copy;
}

static bool look_alike(const struct cell *a, const struct cell *b)
{
    return a->text[0] == b->text[0] && a->style.ink == b->style.ink &&
           a->style.paper == b->style.paper && a->style.effects == b->style.effects;
}

/* Returns how many cells of the board differ. Each must take its clicks to `tile`. */
static int changes_are_on(const struct canvas *before, const struct canvas *after, int tile)
{
    int changes = 0;
    for (int i = 0; i < after->width * after->height; i++) {
        assert_int_equal(before->cells[i].action == ACTION_POINT,
                         after->cells[i].action == ACTION_POINT);
        if (after->cells[i].action == ACTION_POINT &&
            !look_alike(&before->cells[i], &after->cells[i])) {
            assert_true(is_on_tile(&before->cells[i], tile) && is_on_tile(&after->cells[i], tile));
            changes++;
        }
    }
    return changes;
}

/* A tile's cells are those that show the cursor's colours, whatever the layout believes. */
static void assert_cursor_takes_its_clicks(const struct app *app)
{
    const color top = look_style(&rich, ROLE_CURSOR).paper;
    const struct seek_layout layout =
        seek_lay_out(&app->session->game->seek.board, canvas_area(&app->canvas), &rich,
                     (enum view_choice)player_setting(app->session->player, SETTING_VIEW));
    int seen = 0;
    for (int y = layout.tiles.y; y < layout.tiles.y + layout.tiles.height; y++) {
        for (int x = 0; x < layout.tiles.x + layout.tiles.width; x++) {
            const struct cell *cell = canvas_cell(&app->canvas, x, y);
            const int colors[] = {cell->style.ink, cell->style.paper};
            const bool is_label = cell->text[0] >= '0' && cell->text[0] <= '9';
            for (int i = 0; i < 2 && !is_label; i++) {
                if (colors[i] != top && colors[i] != look_shade(top))
                    continue;
                assert_true(is_on_tile(cell, app->session->cursor));
                seen++;
            }
        }
    }
    assert_int_not_equal(seen, 0);
}

TEST(every_cell_that_shows_a_tile_takes_its_clicks)
{
    for (int round = 0; round < 2 * COUNT_OF(windows); round++) {
        struct app *app = open_app(SETTING_VIEW, round % 2 ? VIEW_TILTED : VIEW_FLAT);
        resize(app, windows[round / 2].x, windows[round / 2].y);
        play_preset(app, 0, 3, "e5");
        for (int tile = 0; tile < 100; tile++) {
            if (app->session->game->seek.marks[tile] == SEEK_TURNED)
                continue;
            app->session->cursor = tile;
            app_draw(app);
            assert_cursor_takes_its_clicks(app);
        }
        close_app(app);
    }
}

TEST(a_flipping_tile_moves_within_the_cells_that_take_its_clicks)
{
    for (int round = 0; round < 2 * COUNT_OF(windows); round++) {
        struct app *app = open_app(SETTING_VIEW, round % 2 ? VIEW_TILTED : VIEW_FLAT);
        player_override(app->session->player, SETTING_ANIMATION, true);
        resize(app, windows[round / 2].x, windows[round / 2].y);
        play_file(app, SMALL_BOARD);
        type(app, "gd2");
        struct canvas before = copy_of(&app->canvas);
        int moving_frames = 0;
        for (type(app, " "); app_activity(app).animating; wait_ms(app, FRAME_MS)) {
            moving_frames += changes_are_on(&before, &app->canvas, tile_named(app, "d2")) > 0;
            canvas_free(&before);
            before = copy_of(&app->canvas);
        }
        assert_in_range(moving_frames, 3, 10);
        canvas_free(&before);
        close_app(app);
    }
}

TEST(no_window_gives_a_layout_that_spills_or_slots_that_overlap)
{
    for (int round = 0; round < 3 * SEEK_PRESET_COUNT; round++) {
        for (int size = 0; size < 60 * 30; size++) {
            const struct point window = {LEAST_WIDTH + size % 60 * 3, LEAST_HEIGHT + size / 60 * 2};
            const struct seek_layout layout =
                layout_for(round / 3, window, (enum view_choice)(round % 3));
            const struct area whole = layout.whole;
            assert_true(whole.x >= 0 && whole.y >= 1 && whole.y + whole.height <= window.y - 2);
            assert_true(layout.sidebar.x >= whole.x + whole.width);
            assert_true(layout.sidebar.x + layout.sidebar.width <= window.x);
            const struct area first = seek_slot(&layout, (struct point){0, 0});
            assert_in_range(first.width, layout.tilted ? 4 : 2, 30);
            assert_int_equal(first.x + first.width, seek_slot(&layout, (struct point){1, 0}).x);
            assert_int_equal(first.y + first.height, seek_slot(&layout, (struct point){0, 1}).y);
        }
    }
}

TEST(auto_tilts_where_the_board_is_handsome_and_large_windows_are_filled)
{
    assert_false(layout_for(0, (struct point){80, 24}, VIEW_AUTO).tilted);
    assert_true(layout_for(0, (struct point){80, 24}, VIEW_TILTED).tilted);
    assert_true(layout_for(0, (struct point){120, 36}, VIEW_AUTO).tilted);
    for (int round = 0; round < 2 * SEEK_PRESET_COUNT; round++) {
        const struct area whole =
            layout_for(round / 2, (struct point){200, 60}, round % 2 ? VIEW_FLAT : VIEW_AUTO).whole;
        assert_in_range(whole.height, 45, 57);
    }
}

TEST(the_sidebar_goes_before_the_tiles_shrink)
{
    const struct seek_layout narrow = layout_for(0, (struct point){45, 30}, VIEW_AUTO);
    assert_int_equal(narrow.sidebar.width, 0);
    assert_int_equal(narrow.tiles.width,
                     layout_for(0, (struct point){80, 24}, VIEW_AUTO).tiles.width);
}

TEST(a_flat_tile_has_its_number_in_the_middle)
{
    for (int i = 0; i < 4; i++) {
        struct app *app = open_app(SETTING_VIEW, VIEW_FLAT);
        app->abilities.palette = PALETTE_8;
        resize(app, windows[i].x, windows[i].y);
        play_preset(app, 0, 3, "e5");
        const struct seek_layout layout = layout_for(0, windows[i], VIEW_FLAT);
        const struct area g3 = seek_slot(&layout, (struct point){6, 2});
        assert_int_equal(g3.width % 2, 0); /* with the gap */
        assert_int_equal(
            canvas_cell(&app->canvas, g3.x + g3.width / 2 - 1, g3.y + (g3.height - 1) / 2)->text[0],
            '1');
        close_app(app);
    }
}

TEST(the_cursor_marks_just_its_neighbours_in_every_look)
{
    for (int round = 0; round < 3 * 3 * 2; round++) {
        struct app *app = open_app(SETTING_THEME, round % 3);
        app->abilities =
            (struct terminal_features){(enum palette)(round / 3 % 3), round < 9, round < 9};
        play_preset(app, 0, 3, "e5");
        type(app, "gj10");
        struct canvas away = copy_of(&app->canvas);
        type(app, "gd4");
        const struct seek_grid grid = app->session->game->seek.board.grid;
        for (int tile = 0; tile < 80; tile++) {
            bool changed = false;
            for (int i = 0; i < away.width * away.height; i++)
                changed |= is_on_tile(&away.cells[i], tile) &&
                           !look_alike(&away.cells[i], &app->canvas.cells[i]);
            assert_int_equal(changed, seek_distance_squared(grid, tile, app->session->cursor) <= 2);
        }
        canvas_free(&away);
        close_app(app);
    }
}

TEST(odds_on_the_smallest_tiles_never_run_together)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 3, 1, "e5");
    type(app, "ogad16");
    for (int tile = 0; tile < app->session->cursor; tile++) {
        const struct phrase text = text_on(app, tile);
        if (app->session->game->seek.marks[tile] == SEEK_HIDDEN)
            assert_true(strspn(text.text, "0!") == strlen(text.text) ||
                        (text.text[0] == '.' && strlen(text.text) == 2));
    }
    assert_string_equal(text_on(app, tile_named(app, "p1")).text, ".6");
    assert_shows(&app->canvas, "ad16 23%");
    close_app(app);
}

TEST(t_changes_the_setting_or_says_why_it_cannot)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 0, 3, "e5");
    type(app, "t");
    assert_int_equal(player_setting(app->session->player, SETTING_VIEW), VIEW_TILTED);
    type(app, "t");
    assert_int_equal(player_setting(app->session->player, SETTING_VIEW), VIEW_FLAT);
    resize(app, 45, 30);
    type(app, "t");
    assert_shows(&app->canvas, "needs a larger window");
    app->abilities.palette = PALETTE_8;
    type(app, "t");
    assert_shows(&app->canvas, "tilting needs 256 colours");
    assert_int_equal(player_setting(app->session->player, SETTING_VIEW), VIEW_FLAT);
    close_app(app);
}

TEST(a_known_count_tells_how_many_are_left_and_a_loss_how_far_it_got)
{
    for (int width = 45; width <= 80; width += 35) {
        struct app *app = open_board(SMALL_BOARD "turn a1 0ms\nflag d1 1000ms\nturn e1 1500ms\n");
        resize(app, width, 30);
        assert_shows(&app->canvas, width == 45 ? "1 to flag" : "To flag");
        play_file(app, SMALL_BOARD "turn a1 0ms\nturn e1 1000ms\nturn d3 4000ms\n");
        wait_ms(app, 5000);
        assert_shows(&app->canvas, "You lose.");
        type(app, "d");
        assert_shows(&app->canvas, "solved");
        assert_shows(&app->canvas, "0.50");
        close_app(app);
    }
}

TEST(a_tilted_board_has_straight_columns_and_equal_tiles_in_each_row)
{
    for (int i = 1; i < COUNT_OF(windows); i++) {
        const struct seek_layout layout = layout_for(0, windows[i], VIEW_TILTED);
        for (int tile = 0; tile < 90; tile++) {
            const int x = tile % 10;
            const int y = tile / 10;
            const int edge = seek_left_edge(&layout, (struct point){x, y});
            assert_int_equal(seek_left_edge(&layout, (struct point){x + 1, y}) - edge,
                             seek_left_edge(&layout, (struct point){1, y}) -
                                 seek_left_edge(&layout, (struct point){0, y}));
            assert_int_equal(seek_left_edge(&layout, (struct point){x, y + 1}) - edge,
                             seek_left_edge(&layout, (struct point){x, 1}) -
                                 seek_left_edge(&layout, (struct point){x, 0}));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_that_shows_a_tile_takes_its_clicks),
        cmocka_unit_test(a_flipping_tile_moves_within_the_cells_that_take_its_clicks),
        cmocka_unit_test(no_window_gives_a_layout_that_spills_or_slots_that_overlap),
        cmocka_unit_test(auto_tilts_where_the_board_is_handsome_and_large_windows_are_filled),
        cmocka_unit_test(the_sidebar_goes_before_the_tiles_shrink),
        cmocka_unit_test(a_flat_tile_has_its_number_in_the_middle),
        cmocka_unit_test(the_cursor_marks_just_its_neighbours_in_every_look),
        cmocka_unit_test(odds_on_the_smallest_tiles_never_run_together),
        cmocka_unit_test(t_changes_the_setting_or_says_why_it_cannot),
        cmocka_unit_test(a_known_count_tells_how_many_are_left_and_a_loss_how_far_it_got),
        cmocka_unit_test(a_tilted_board_has_straight_columns_and_equal_tiles_in_each_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
