/* Animations, frame by frame, with the time in the test's own hands. */
#include "engine/file/read.h"
#include "engine/random.h"
#include "unit/view/reading.h"
#include "view/sheep/cursor.h"
#include "view/table.h"

enum { START = 1000, FRAME_MS = 33 };

static const struct look rich = {.palette = PALETTE_256, .emoji = true, .boxes = true};

struct show {
    struct game *game;
    struct table table;
    struct canvas canvas;
};

static struct show *open_show(struct game *game)
{
    struct show *show = allocate(1, sizeof *show);
    assert_non_null(game);
    show->game = game;
    canvas_resize(&show->canvas, STAGE_WIDTH, STAGE_HEIGHT);
    return show;
}

static struct show *show_file(const char *text)
{
    struct fault fault;
    return open_show(read_game(span_of(text), &fault));
}

static void close_show(struct show *show)
{
    game_free(show->game);
    canvas_free(&show->canvas);
    free(show);
}

static bool move(struct show *show, enum move_kind kind, int target)
{
    table_remember(&show->table, show->game);
    if (game_move(show->game, (struct move){.kind = kind, .target = target}) != ACCEPTED)
        return false;
    table_animate(&show->table, show->game, START);
    return true;
}

static const struct canvas *frame(struct show *show, int elapsed_ms)
{
    canvas_clear(&show->canvas, look_style(&rich, ROLE_PAGE));
    struct scene scene = {.painter = {&show->canvas, &rich},
                          .table = &show->table,
                          .game = show->game,
                          .aids = &(struct aids){0},
                          .cursor = -1};
    table_draw(&scene, START + elapsed_ms);
    assert_no_halves(&show->canvas);
    return &show->canvas;
}

static int cells_on(const struct canvas *canvas, int paper)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].style.paper == paper;
    return count;
}

static const char three_sheep[] = "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 10 0 0\ncard 20 0 0\n"
                                  "card 0 6 1\ncard 10 6 1\ncard 20 6 1\n";

TEST(a_card_slides_down_to_the_slot_in_several_frames)
{
    struct show *show = show_file(three_sheep);
    move(show, MOVE_TAKE, 5);
    int rows_visited = 0;
    for (int elapsed = 0, last_y = 0; elapsed <= 200; elapsed += FRAME_MS) {
        const struct canvas *canvas = frame(show, elapsed);
        int y = canvas->height - 1;
        while (!strstr(row_text(canvas, y).text, "😀"))
            y--;
        assert_true(y >= last_y);
        rows_visited += y > last_y;
        last_y = y;
    }
    assert_true(rows_visited >= 4);
    assert_non_null(strstr(row_text(&show->canvas, 21).text, "😀"));
    close_show(show);
}

TEST(later_cards_make_room_in_the_slot)
{
    struct show *show = show_file(three_sheep);
    move(show, MOVE_TAKE, 0);
    move(show, MOVE_TAKE, 3);
    move(show, MOVE_TAKE, 1);
    const struct sheep_pose pose =
        sheep_motion_pose(&show->table.motion, &show->game->sheep, 3, 60);
    assert_int_equal(pose.from.place, 1);
    assert_int_equal(pose.to.place, 2);
    assert_in_range(pose.percent, 1, 99);
    close_show(show);
}

TEST(a_triple_swells_and_shrinks_away)
{
    struct show *show = show_file(three_sheep);
    for (int card = 0; card < 3; card++)
        move(show, MOVE_TAKE, card);
    const int tint = look_card(&rich, 0).paper;
    const int at_rest = 3 * 6 * 3;
    int size = cells_on(frame(show, 200), tint);
    assert_true(size > at_rest);
    int shrinkings = 0;
    for (int elapsed = 200; elapsed < 700; elapsed += FRAME_MS) {
        const int next = cells_on(frame(show, elapsed), tint);
        assert_true(next <= size);
        shrinkings += next < size;
        size = next;
    }
    assert_int_equal(size, 0);
    assert_true(shrinkings >= 4);
    close_show(show);
}

TEST(a_tile_narrows_to_an_edge_and_widens_again)
{
    struct show *show = show_file("peekabaa 1\ngame seek\nsize 3x1\nrow .*.\n");
    move(show, MOVE_TURN, 0);
    const int top = look_style(&rich, ROLE_TILE).paper;
    const int untouched = 2 * 4;
    assert_in_range(cells_on(frame(show, 0), top) - untouched, 2, 3);
    assert_int_equal(cells_on(frame(show, 2 * FRAME_MS), top), untouched);
    assert_shows(&show->canvas, "│");
    const int half_open = cells_on(frame(show, 115), look_style(&rich, ROLE_TURNED).paper);
    assert_true(cells_on(frame(show, 200), look_style(&rich, ROLE_TURNED).paper) > half_open);
    close_show(show);
}

TEST(a_flood_ripples_outwards)
{
    struct show *show = show_file("peekabaa 1\ngame seek\nsize 10x1\nrow ........*.\n");
    move(show, MOVE_TURN, 0);
    int shown_before = 0;
    for (int tile = 0; tile < 8; tile++) {
        int shown = 0;
        while (seek_flip_pose(&show->table.flip, &show->game->seek, tile, shown).side ==
               SIDE_HIDDEN)
            shown++;
        assert_true(shown > shown_before);
        shown_before = shown;
    }
    close_show(show);
}

static void watch_to_the_end(struct show *show)
{
    struct show *still = open_show(game_copy(show->game, show->game->move_count));
    int elapsed = 0;
    for (; table_is_moving(&show->table, START + elapsed); elapsed += FRAME_MS)
        frame(show, elapsed);
    assert_true(same_picture(frame(show, elapsed), frame(still, 0)));
    close_show(still);
}

TEST(no_frame_of_random_play_has_half_an_emoji_or_leaves_debris)
{
    static const enum move_kind kinds[GAME_KINDS][6] = {
        {MOVE_TURN, MOVE_TURN, MOVE_TURN, MOVE_FLAG, MOVE_UNDO, MOVE_REDO},
        {MOVE_TAKE, MOVE_TAKE, MOVE_TAKE, MOVE_ASIDE, MOVE_UNDO, MOVE_REVIVE}};
    struct random random = random_from(9);
    for (int round = 0; round < 8; round++) {
        struct deal deal = deal_default((enum game_kind)(round % GAME_KINDS));
        deal.seed = (uint64_t)round;
        deal.level = round;
        struct setup setup;
        setup_deal(&setup, &deal);
        struct show *show = open_show(game_new(&setup));
        for (int step = 0; step < 40; step++) {
            int target = random_below(&random, deal.kind == GAME_SEEK ? 100 : setup.pile.count);
            if (deal.kind == GAME_SHEEP)
                target = sheep_cursor_near(&show->game->sheep, target);
            if (move(show, kinds[deal.kind][random_below(&random, 6)], target))
                watch_to_the_end(show);
        }
        close_show(show);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_slides_down_to_the_slot_in_several_frames),
        cmocka_unit_test(later_cards_make_room_in_the_slot),
        cmocka_unit_test(a_triple_swells_and_shrinks_away),
        cmocka_unit_test(a_tile_narrows_to_an_edge_and_widens_again),
        cmocka_unit_test(a_flood_ripples_outwards),
        cmocka_unit_test(no_frame_of_random_play_has_half_an_emoji_or_leaves_debris),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
