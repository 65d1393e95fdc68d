/* Nothing is cut off: every page and screen of the menus, at many sizes, in both languages. */
#include "engine/seek/rules/cast.h"
#include "unit/view/menus/browsing.h"
#include "view/game_view.h"
#include "view/games.h"
#include "view/menus/layout.h"
#include "words/games.h"

static const struct point sizes[] = {{32, 10}, {33, 13}, {32, 40}, {45, 30},  {60, 16},
                                     {79, 24}, {80, 10}, {80, 24}, {120, 36}, {200, 60}};

static void add_without_spaces(struct buffer *out, const char *text)
{
    buffer_add(out, span_of(""));
    for (; *text; text++)
        if (*text != ' ')
            buffer_add(out, (struct span){text, 1});
}

/* Whether the text stands in the area, over however many lines. */
static bool reads(const struct app *app, struct area area, const char *text)
{
    struct buffer seen = {0};
    struct buffer wanted = {0};
    area = area_overlap(area, canvas_area(&app->canvas));
    add_without_spaces(&seen, "");
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            add_without_spaces(&seen,
                               text_of_character(canvas_cell(&app->canvas, x, y)->text[0]).text);
    add_without_spaces(&wanted, text);
    const bool found = strstr(seen.text, wanted.text);
    buffer_free(&seen);
    buffer_free(&wanted);
    return found;
}

static void assert_reads(const struct app *app, struct area area, const char *text)
{
    if (reads(app, area, text))
        return;
    for (int y = 0; y < app->canvas.height; y++)
        print_error("%s\n", picture_row(&app->canvas, y));
    fail_msg("'%s' is cut off at %dx%d", text, app->canvas.width, app->canvas.height);
}

static void assert_whole(const struct app *app, const char *text)
{
    assert_reads(app, canvas_area(&app->canvas), text);
}

static bool shows_row(const struct app *app, const struct menu_row *row)
{
    const struct menu *menu = menu_of(app);
    struct area bounds = row->bounds;
    bounds.x += menu->layout.list.x;
    bounds.y += menu->layout.list.y - menu->scroll;
    bool whole = reads(app, bounds, row->label) && reads(app, bounds, row->detail);
    for (int i = 0; i < menu->layout.column_count && row->columns[i]; i++)
        whole = whole && reads(app, bounds, row->columns[i]);
    return whole;
}

/* Tab goes once round the page. Every row must come into view whole, and every note. */
static void read_page(struct app *app)
{
    const struct menu *menu = menu_of(app);
    bool *seen = allocate((size_t)menu->count, sizeof *seen);
    const int first = menu_selected(menu);
    assert_whole(app, menu->title.text);
    for (int step = 0; step == 0 || (menu_selected(menu) != first && step <= menu->count); step++) {
        for (int i = 0; i < menu->count; i++)
            seen[i] = seen[i] || shows_row(app, &menu->rows[i]);
        if (menu->rows[menu_selected(menu)].about)
            assert_whole(app, menu->rows[menu_selected(menu)].about);
        assert_no_halves(&app->canvas);
        press(app, PRESS_TAB);
    }
    for (int i = 0; i < menu->count; i++) {
        if (!seen[i]) {
            assert_shows(&app->canvas, menu->rows[i].label);
            fail_msg("the row '%s' of '%s' is never whole at %dx%d", menu->rows[i].label,
                     menu->title.text, app->canvas.width, app->canvas.height);
        }
    }
    free(seen);
}

/* Opens every row that leads to a page, depth first. Returns how many pages it read. */
static int read_pages(struct app *app)
{
    const struct menu *menu = menu_of(app);
    int pages = 1;
    read_page(app);
    for (int index = 0; index < menu->count || menu->depth > 1; index++) {
        if (index == menu->count) {
            press(app, PRESS_ESCAPE);
            index = menu_selected(menu);
        } else if (menu->rows[index].page) {
            while (menu_selected(menu) != index)
                press(app, PRESS_TAB);
            press(app, PRESS_RIGHT);
            read_page(app);
            pages++;
            index = -1;
        }
    }
    return pages;
}

static void at_every_size(struct app *app, void (*check)(struct app *app))
{
    for (int language = LANGUAGE_ENGLISH; language <= LANGUAGE_CHINESE; language++) {
        player_override(app->session->player, SETTING_LANG, language);
        menu_restart(menu_of(app));
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            resize(app, sizes[i].x, sizes[i].y);
            check(app);
        }
    }
    close_app(app);
}

static void check_pages(struct app *app)
{
    assert_true(read_pages(app) > 15);
}

TEST(every_page_is_whole)
{
    struct arcade arcade;
    struct app *app = visit_arcade(&arcade, "ann");
    type(app, "Annabella-Sophia\r");
    finish_seek(app, deal_of_day(DAILY_SEEK, TODAY), true);
    finish_seek(app, deal_of_preset(GAME_SEEK, 2), true);
    finish_seek(app, deal_of_preset(GAME_SEEK, 2), false);
    start_deal(app->session, deal_of_preset(GAME_SHEEP, 0));
    start_deal(app->session, deal_of_preset(GAME_SEEK, 2));
    session_move(app->session, (struct move){.kind = MOVE_TURN, .target = 0});
    at_every_size(app, check_pages);
}

/* Scrolling down brings the text into view, in the column where it stands. */
static void assert_scrolls_to(struct app *app, const char *text)
{
    const int width = app->canvas.width;
    const int height = app->canvas.height;
    press(app, PRESS_HOME);
    for (int step = 0; step < 80; step++, press(app, PRESS_DOWN))
        if (reads(app, (struct area){0, 0, width - 2, height}, text) ||
            reads(app, (struct area){0, 0, width / 2, height}, text) ||
            reads(app, (struct area){width / 2, 0, width / 2 - 2, height}, text))
            return;
    assert_whole(app, text);
}

static void check_help(struct app *app)
{
    type(app, "?");
    for (int i = 0; i < GAME_KINDS; i++, press(app, PRESS_TAB)) {
        const enum game_kind kind = (enum game_kind)i;
        assert_whole(app, phrase(tr("How to play %s"), say_game(kind)).text);
        for (int paragraph = 0; say_rule(kind, paragraph); paragraph++)
            assert_scrolls_to(app, say_rule(kind, paragraph));
        for (int action = 0; action < ACTION_COUNT; action++) {
            const struct action_info *info = &action_infos[action];
            if (info->traits & 1U << kind &&
                (app->session->player->arcade || !(info->traits & FOR_GUESTS)))
                assert_scrolls_to(
                    app, phrase("%s%s", tr(info->help_keys ? info->help_keys : info->key_name),
                                tr(game_key_help(kind, (enum action)action)))
                             .text);
        }
    }
    type(app, "q");
}

TEST(help_is_whole)
{
    at_every_size(visit(NULL), check_help);
}

static void choose(struct app *app, const char *label)
{
    for (int step = 0; strcmp(selected_label(app), tr(label)) != 0; step++) {
        assert_in_range(step, 0, menu_of(app)->count);
        press(app, PRESS_TAB);
    }
    press(app, PRESS_ENTER);
}

static void check_album(struct app *app)
{
    choose(app, "More");
    choose(app, "Album");
    for (int i = 0; i < SEEK_CAST_SIZE; i++, press(app, PRESS_RIGHT)) {
        assert_whole(app,
                     phrase("%s%s", tr(seek_operators[i].name), tr(seek_operators[i].job)).text);
        assert_no_halves(&app->canvas);
    }
    type(app, "qq");
}

TEST(the_album_is_whole)
{
    struct app *app = visit(NULL);
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        finish_seek(app, deal_of_preset(GAME_SEEK, 2), true);
    at_every_size(app, check_album);
}

static void check_calendar(struct app *app)
{
    choose(app, "Today");
    choose(app, "Calendar");
    type(app, "[");
    for (int day = 1; day <= 30; day++)
        assert_whole(app, phrase("%d", day).text);
    press(app, PRESS_HOME);
    assert_whole(app, phrase(tr("%s: %s"), "2026-11-01", tr("not begun")).text);
    press(app, PRESS_END);
    assert_whole(app, "2026-11-30");
    type(app, "qq");
}

/* November 2026 reaches into six weeks. */
TEST(the_calendar_is_whole)
{
    at_every_size(visit(NULL), check_calendar);
}

static void check_friend(struct app *app)
{
    choose(app, "More");
    choose(app, "A friend's deal");
    assert_whole(app, tr("Paste what your friend sent, or type its command:"));
    assert_whole(app, "sheep --level 5 --seed 7");
    type(app, "hello\r");
    assert_whole(app, "hello_");
    assert_whole(app, tr("There is no deal in that. One looks like: sheep --level 5 --seed 7"));
    press(app, PRESS_ESCAPE);
    press(app, PRESS_ESCAPE);
}

TEST(the_question_for_a_deal_is_whole)
{
    at_every_size(visit(NULL), check_friend);
}

static void check_nickname(struct app *app)
{
    static const char *const taken = "Annabella-Sophia";
    type(app, taken);
    assert_whole(app, taken);
    assert_whole(app, "English");
    assert_whole(app, "中文");
    assert_whole(app, tr("Pick a nickname for the leaderboards:"));
    assert_whole(app, tr("Up to 16 columns, in any script. It stays with your SSH key."));
    type(app, "\r");
    assert_whole(app, tr(arcade_choose_nickname(app->session->player->arcade, span_of(taken))));
    for (size_t i = 0; i < strlen(taken); i++)
        press(app, PRESS_BACKSPACE);
}

TEST(the_question_for_a_nickname_is_whole)
{
    struct arcade arcade;
    struct app *app = visit_arcade(&arcade, "ann");
    type(app, "Annabella-Sophia\r");
    close_app(app);
    at_every_size(visit_arcade(&arcade, "bob"), check_nickname);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_page_is_whole),
        IN_SCRATCH(help_is_whole),
        IN_SCRATCH(the_album_is_whole),
        IN_SCRATCH(the_calendar_is_whole),
        IN_SCRATCH(the_question_for_a_deal_is_whole),
        IN_SCRATCH(the_question_for_a_nickname_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
