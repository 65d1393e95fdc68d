/* What the pile shows, and what it must not. */
#include "engine/dealer.h"
#include "engine/random.h"
#include "unit/view/playing.h"
#include "view/art.h"
#include "view/game_view.h"
#include "view/pixels.h"
#include "view/sheep/sidebar.h"
#include "view/sheep/state.h"

static const struct point sizes[] = {{32, 10},  {45, 30},  {45, 42}, {80, 24},
                                     {120, 36}, {150, 46}, {200, 60}};
static const struct terminal_features terminals[] = {{PALETTE_RGB, true, true},
                                                     {PALETTE_256, true, false},
                                                     {PALETTE_8, true, true},
                                                     {PALETTE_NONE, false, false}};

static const struct sheep_view_state *state_of(const struct app *app)
{
    const struct game_view *view = top_state(app);
    return view->state;
}

static struct setup dealt(int preset, uint64_t seed)
{
    struct deal deal = preset == SHEEP_LEVELS ? deal_of_day(DAILY_SHEEP, 20810 + seed)
                                              : deal_of_preset(GAME_SHEEP, preset);
    struct setup setup;
    deal.origin = ORIGIN_SEED;
    deal.seed += deal.mode == MODE_DAILY ? 0 : seed;
    setup_deal(&setup, &deal);
    return setup;
}

static struct app *show(const struct setup *setup, struct point size,
                        struct terminal_features terminal)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    app->abilities = terminal;
    resize(app, size.x, size.y);
    play_game(app, game_new(setup));
    return app;
}

static void swap_hidden_faces(struct sheep_pile *pile)
{
    static struct sheep sheep;
    sheep_init(&sheep, pile);
    int last = NO_CARD;
    for (int card = 0; card < pile->count; card++) {
        if (sheep_face_shows(&sheep, card))
            continue;
        if (last != NO_CARD) {
            const uint8_t kind = pile->cards[last].kind;
            pile->cards[last].kind = pile->cards[card].kind;
            pile->cards[card].kind = kind;
        }
        last = card;
    }
}

TEST(piles_that_differ_only_in_hidden_faces_give_the_same_frames)
{
    const struct setup first = dealt(7, 1);
    struct setup second = first;
    swap_hidden_faces(&second.sheep.pile);
    assert_memory_not_equal(&first.sheep.pile, &second.sheep.pile, sizeof first.sheep.pile);
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(terminals); i++) {
        struct app *a = show(&first, sizes[i % COUNT_OF(sizes)], terminals[i / COUNT_OF(sizes)]);
        struct app *b = show(&second, sizes[i % COUNT_OF(sizes)], terminals[i / COUNT_OF(sizes)]);
        for (const char *key = "lxxx\txxxjxxgg"; *key; key++) {
            press(a, (uint32_t)*key);
            press(b, (uint32_t)*key);
            assert_true(same_picture(&a->canvas, &b->canvas));
        }
        close_app(a);
        close_app(b);
    }
}

static int count_faces(const struct app *app, struct area area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas_cell(&app->canvas, x, y)->text[0] >= 0x1f300;
    return count;
}

TEST(every_dealt_pile_fits_whole_with_every_visible_face_from_45x42_and_80x24_up)
{
    for (int round = 0; round < SHEEP_LEVELS + 12; round++) {
        const struct setup setup = dealt(smaller(round, SHEEP_LEVELS), (uint64_t)round);
        for (int i = 2; i < COUNT_OF(sizes); i++) {
            struct app *app = show(&setup, sizes[i], terminals[round % 3]);
            const struct sheep *sheep = &app->session->game->sheep;
            int visible = 0;
            for (int card = 0; card < sheep->pile.count; card++)
                visible += sheep_face_shows(sheep, card);
            /* From this scale on, pictures take the place of some emoji. */
            const bool has_pictures = round % 3 == 0 && state_of(app)->layout.scale >= 3;
            assert_in_range(count_faces(app, state_of(app)->layout.table),
                            has_pictures ? 0 : visible, visible);
            assert_true(state_of(app)->layout.sidebar.width > 0);
            close_app(app);
        }
    }
}

TEST(every_fresh_pen_fits_whole_with_every_face_at_45x25)
{
    int slim = 0;
    for (int round = 0; round < 40; round++) {
        struct deal deal = deal_of_recipe(GAME_SHEEP, (struct recipe){.grade = GRADE_MEDIUM});
        deal.origin = ORIGIN_SEED;
        deal.seed = (uint64_t)round;
        struct setup setup;
        setup_deal(&setup, &deal);
        struct app *app = show(&setup, (struct point){45, 25}, terminals[2]);
        press(app, 'l');
        const struct sheep_screen_layout *layout = &state_of(app)->layout;
        assert_true(layout->pile.width <= layout->table.width);
        assert_int_equal(count_faces(app, layout->table), setup.sheep.pile.count);
        slim += layout->slim;
        close_app(app);
    }
    assert_in_range(slim, 1, 39);
}

TEST(the_scale_grows_with_the_window_and_a_tall_one_turns_the_pile)
{
    static const int scales[COUNT_OF(sizes)] = {2, 2, 2, 2, 3, 4, 5};
    const struct setup setup = dealt(7, 1);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct app *app = show(&setup, sizes[i], terminals[0]);
        assert_int_equal(state_of(app)->layout.scale, scales[i]);
        assert_int_equal(state_of(app)->layout.turned, sizes[i].x == 45);
        close_app(app);
    }
}

TEST(a_small_pile_grows_only_as_far_as_leaves_the_sidebar_its_words)
{
    static const struct point windows[] = {{80, 24}, {100, 30}, {120, 36}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        for (int x = SHEEP_CARD_SIDE; x <= SHEEP_TABLE_WIDTH - SHEEP_CARD_SIDE; x++) {
            struct app *app = open_app(SETTING_THEME, THEME_DARK);
            resize(app, windows[i].x, windows[i].y);
            struct buffer text = {0};
            buffer_print(&text, "peekabaa 1\ngame sheep\ncard 0 0 1\ncard 0 4 1\ncard %d 0 1\n", x);
            play_file(app, text.text);
            buffer_free(&text);
            assert_true(sheep_sidebar_has_words(&state_of(app)->layout));
            close_app(app);
        }
    }
}

TEST(a_click_on_any_cell_of_a_free_card_takes_that_card)
{
    const struct setup setup = dealt(7, 1);
    for (int i = 2; i < COUNT_OF(sizes); i++) {
        struct app *app = show(&setup, sizes[i], terminals[0]);
        const struct sheep *sheep = &app->session->game->sheep;
        for (int card = 0; card < sheep->pile.count; card++) {
            const struct area area = sheep_area_of(&state_of(app)->layout, sheep->pile.cards[card],
                                                   (struct sheep_spot){IN_PILE, 0});
            /* A cell that it shares with a neighbour may go to either. */
            for (int y = pixels_row(area.y + 1);
                 sheep_is_free(sheep, card) && y < pixels_row(area.y + area.height); y++)
                for (int x = area.x; x < area.x + area.width; x++)
                    assert_int_equal(canvas_command_at(&app->canvas, x, y).value, card);
        }
        close_app(app);
    }
}

/* Card 3 lies on cards 1 and 2, which are a stack. Cards 4 to 6 are a stack, and 7 is alone. */
static const char small_pile[] = "peekabaa 1\ngame sheep\ncard 0 0 2\ncard 0 0 1\ncard 2 2 3\n"
                                 "card 8 0 3\ncard 8 0 2\ncard 8 0 1\ncard 14 0 3\n";

static struct area area_of(const struct app *app, int card)
{
    return sheep_area_of(&state_of(app)->layout, app->session->game->sheep.pile.cards[card],
                         (struct sheep_spot){IN_PILE, 0});
}

static struct cell corner_of(const struct app *app, int card)
{
    const struct area area = area_of(app, card);
    return *canvas_cell(&app->canvas, area.x, pixels_row(area.y + 1));
}

static bool same_cell(struct cell a, struct cell b)
{
    return a.text[0] == b.text[0] && a.style.ink == b.style.ink && a.style.paper == b.style.paper;
}

static void right_click(struct app *app, int card)
{
    const struct point at = find_command(app, (struct command){ACTION_POINT, card});
    send(app, (struct event){.kind = EVENT_RIGHT_CLICK, .x = at.x, .y = at.y});
}

TEST(stacks_and_marks_can_be_read_in_every_look_and_inspecting_takes_nothing)
{
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct app *app = open_app(SETTING_THEME, THEME_DARK);
        app->abilities = terminals[i];
        play_file(app, small_pile);
        assert_shows(&app->canvas, i == 0 ? "set aside" : "+2");
        right_click(app, 6);
        assert_int_equal(app->session->cursor, 6);
        const struct cell unmarked = corner_of(app, 1);
        right_click(app, 2);
        assert_false(same_cell(corner_of(app, 1), unmarked));
        click_target(app, 1);
        assert_int_equal(state_of(app)->inspected, 1);
        assert_shows(&app->canvas, "Take the marked cards");
        assert_int_equal(app->session->game->move_count, 0);
        close_app(app);
    }
}

/* The last two cards make the pile as wide as a dealt one, so that it has the same scale. */
static struct app *show_cards(const char *cards, struct point size)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 1\ngame sheep\n%scard 0 16 9\ncard 30 0 9\n", cards);
    struct app *app = open_app(SETTING_DECK, DECK_FARM);
    app->abilities = terminals[0];
    resize(app, size.x, size.y);
    play_file(app, text.text);
    buffer_free(&text);
    return app;
}

static int count_glyphs(const struct app *app, struct area pixels, uint32_t glyph)
{
    const struct area cells = pixels_to_cells(pixels);
    int count = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            count += canvas_cell(&app->canvas, x, y)->text[0] == glyph;
    return count;
}

TEST(a_covered_face_is_in_the_middle_of_the_part_that_shows)
{
    struct app *app = show_cards("card 10 8 1\ncard 8 8 2\n", sizes[3]);
    const struct area area = area_of(app, 0);
    assert_int_equal(canvas_cell(&app->canvas, area.x + 3, pixels_row(area.y) + 1)->text[0], U'🍎');
    close_app(app);
}

TEST(a_covered_card_has_a_picture_beside_a_free_one_unless_only_a_strip_shows)
{
    struct app *app = show_cards("card 10 8 1\ncard 8 8 2\n", sizes[4]);
    assert_int_equal(state_of(app)->layout.scale, 3);
    assert_int_equal(count_faces(app, state_of(app)->layout.table), 0);
    close_app(app);
    app = show_cards("card 10 8 1\ncard 8 8 2\ncard 12 8 2\n", sizes[4]);
    assert_int_equal(count_glyphs(app, area_of(app, 0), U'🍎'), 1);
    close_app(app);
}

static int count_seams(const char *cards, struct point size)
{
    static const uint32_t seams[] = {U'▏', U'▕', U'▔', U'─'};
    struct app *app = show_cards(cards, size);
    int count = 0;
    for (int i = 0; i < COUNT_OF(seams); i++)
        count += count_glyphs(app, state_of(app)->layout.pile, seams[i]);
    close_app(app);
    return count;
}

TEST(a_line_parts_cards_of_one_colour_and_no_others)
{
    for (int i = 3; i < COUNT_OF(sizes); i++) {
        assert_int_equal(count_seams("card 8 8 1\ncard 10 8 2\ncard 12 8 3\n", sizes[i]), 0);
        assert_true(count_seams("card 8 8 1\ncard 11 8 1\ncard 10 10 3\n", sizes[i]) > 0);
    }
}

TEST(a_label_takes_its_card_and_stays_with_it)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, small_pile);
    type(app, "f");
    assert_int_equal(app->session->game->move_count, 0);
    type(app, "g");
    assert_shows(&app->canvas, " f ");
    type(app, "f");
    assert_false(app->session->game->sheep.in_pile[6]);
    type(app, "gfggd");
    assert_int_equal(app->session->game->move_count, 2);
    assert_false(app->session->game->sheep.in_pile[5]);
    close_app(app);
}

TEST(with_the_setting_every_free_card_takes_one_key_or_says_what_more)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 1\ngame sheep\n");
    for (int i = 0; i < 66; i++)
        buffer_print(&text, "card %d %d %d\n", i % 11 * 3, i / 11 * 3, i % 2);
    struct app *app = open_app(SETTING_LABELS, true);
    play_file(app, text.text);
    for (int card = 0; card < 66; card++) {
        type(app, shortcuts_of(&state_of(app)->shortcuts, card).text);
        assert_false(app->session->game->sheep.in_pile[card]);
    }
    assert_int_equal(game_state(app->session->game), STATE_WON);
    buffer_free(&text);
    close_app(app);
}

static bool shows_pose(const struct app *app, const char *pose)
{
    const struct look look = app_look(app);
    const struct sprite sprite = art_find(pose);
    struct canvas wanted = {0};
    canvas_resize(&wanted, sprite.width, sprite.height / PIXELS_A_ROW);
    canvas_clear(&wanted, look_style(&look, ROLE_PAGE));
    art_draw((struct painter){.canvas = &wanted, .look = &look}, sprite,
             pixels_of_cells(canvas_area(&wanted)), DEFAULT_COLOR);
    int best = 0;
    for (int at = 0; at < app->canvas.width * (app->canvas.height - wanted.height); at++) {
        int alike = 0;
        for (int i = 0; i < wanted.width * wanted.height; i++)
            alike += same_cell(
                wanted.cells[i],
                app->canvas.cells[at + i / wanted.width * app->canvas.width + i % wanted.width]);
        best = larger(best, alike);
    }
    canvas_free(&wanted);
    return best == sprite.width * sprite.height / PIXELS_A_ROW;
}

TEST(the_sheep_frets_as_the_slot_fills_and_faints_at_a_loss)
{
    static const char *const poses[] = {"calm",   "calm",    "calm",   "calm",
                                        "uneasy", "frantic", "fainted"};
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    resize(app, 80, 30);
    play_file(app, "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 3 0 1\ncard 6 0 2\ncard 9 0 3\n"
                   "card 0 16 4\ncard 3 16 5\ncard 6 16 6\ncard 9 16 7\n");
    for (int card = 0; card < COUNT_OF(poses); card++) {
        click_target(app, card);
        assert_true(shows_pose(app, poses[card]));
        assert_false(app_activity(app).animating);
    }
    close_app(app);
}

TEST(the_colourblind_theme_deals_the_farm_unless_told_otherwise)
{
    struct app *app = open_app(SETTING_THEME, THEME_COLORBLIND);
    assert_int_equal(app_look(app).deck, DECK_FARM);
    player_override(app->session->player, SETTING_DECK, DECK_FACES);
    assert_int_equal(app_look(app).deck, DECK_FACES);
    close_app(app);
}

TEST(an_open_pile_has_the_farm_and_a_deep_one_the_faces)
{
    static const struct {
        int preset;
        const char *shown, *lacking;
    } levels[] = {{SHEEP_LEVELS - 1, "🍎", "😀"}, {SHEEP_HIDING_LEVELS - 1, "😀", "🍎"}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const struct setup setup = dealt(levels[i].preset, 4);
        struct app *app = show(&setup, sizes[3], terminals[0]);
        assert_shows(&app->canvas, levels[i].shown);
        assert_lacks(&app->canvas, levels[i].lacking);
        close_app(app);
    }
}

TEST(the_slot_is_centred_under_the_pile_where_the_shelf_allows)
{
    const struct setup setup = dealt(SHEEP_LEVELS - 1, 4);
    for (int i = 4; i < COUNT_OF(sizes); i++) {
        struct app *app = show(&setup, sizes[i], terminals[0]);
        const struct sheep_screen_layout *layout = &state_of(app)->layout;
        const int slot_width = (SHEEP_SLOT_SIZE - 1) * layout->pitch + layout->slot.width;
        const int offset =
            layout->slot.x + slot_width / 2 - layout->pile.x - layout->pile.width / 2;
        const int shelf_end = layout->shelf.x + SHEEP_SHELF_PLACES * layout->pitch;
        assert_true(abs(offset) <= 1 || shelf_end + 1 >= sizes[i].x);
        close_app(app);
    }
}

static int count_cells_of_free_cards(const struct app *app)
{
    int count = 0;
    for (int i = 0; i < app->canvas.width * app->canvas.height; i++)
        count += app->canvas.cells[i].action == ACTION_POINT &&
                 sheep_is_free(&app->session->game->sheep, app->canvas.cells[i].value);
    return count;
}

TEST(a_hint_stands_near_its_card_and_neither_it_nor_more_buttons_cover_a_free_one)
{
    for (int i = 3; i < COUNT_OF(sizes); i++) {
        const struct setup setup = dealt(SHEEP_LEVELS - 1, (uint64_t)i);
        struct app *app = show(&setup, sizes[i], terminals[0]);
        const int cells = count_cells_of_free_cards(app);
        type(app, ".");
        assert_int_equal(count_cells_of_free_cards(app), cells);
        type(app, "i");
        assert_int_equal(count_cells_of_free_cards(app), cells);
        const int rows_away = picture_find(&app->canvas, "Take the marked").y - app->canvas.focus.y;
        assert_in_range(abs(rows_away), 1, sizes[i].y / 4);
        close_app(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(piles_that_differ_only_in_hidden_faces_give_the_same_frames),
        cmocka_unit_test(
            every_dealt_pile_fits_whole_with_every_visible_face_from_45x42_and_80x24_up),
        cmocka_unit_test(every_fresh_pen_fits_whole_with_every_face_at_45x25),
        cmocka_unit_test(the_scale_grows_with_the_window_and_a_tall_one_turns_the_pile),
        cmocka_unit_test(a_small_pile_grows_only_as_far_as_leaves_the_sidebar_its_words),
        cmocka_unit_test(a_click_on_any_cell_of_a_free_card_takes_that_card),
        cmocka_unit_test(stacks_and_marks_can_be_read_in_every_look_and_inspecting_takes_nothing),
        cmocka_unit_test(a_covered_face_is_in_the_middle_of_the_part_that_shows),
        cmocka_unit_test(a_covered_card_has_a_picture_beside_a_free_one_unless_only_a_strip_shows),
        cmocka_unit_test(a_line_parts_cards_of_one_colour_and_no_others),
        cmocka_unit_test(a_label_takes_its_card_and_stays_with_it),
        cmocka_unit_test(with_the_setting_every_free_card_takes_one_key_or_says_what_more),
        cmocka_unit_test(the_sheep_frets_as_the_slot_fills_and_faints_at_a_loss),
        cmocka_unit_test(the_colourblind_theme_deals_the_farm_unless_told_otherwise),
        cmocka_unit_test(an_open_pile_has_the_farm_and_a_deep_one_the_faces),
        cmocka_unit_test(the_slot_is_centred_under_the_pile_where_the_shelf_allows),
        cmocka_unit_test(
            a_hint_stands_near_its_card_and_neither_it_nor_more_buttons_cover_a_free_one),
        cmocka_unit_test(
            a_hint_stands_near_its_card_and_neither_it_nor_more_buttons_cover_a_free_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
