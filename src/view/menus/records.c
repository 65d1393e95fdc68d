/* The Records page lists the categories that the player has played, and opens a page for each. */
#include "words/records.h"
#include "play/progress.h"
#include "text/language.h"
#include "view/menus/chart.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/times.h"

#include <inttypes.h>
#include <string.h>

enum figure_row { WON, BEST, MEDIAN, MERIT, STREAK, PRACTICE, FIGURES };

static const char *label_of(int figure, enum game_kind kind)
{
    static const char *const labels[FIGURES] = {[WON] = N_("Won"),
                                                [BEST] = N_("Best"),
                                                [MEDIAN] = N_("Median"),
                                                [STREAK] = N_("Streak"),
                                                [PRACTICE] = N_("Of those, practice")};
    return figure == MERIT ? tr(merit_of(kind)->label) : tr(labels[figure]);
}

static struct phrase say_wins(uint64_t won, uint64_t played)
{
    return played > 0 ? phrase("%" PRIu64 "/%" PRIu64, won, played) : phrase("-");
}

static struct phrase say_count(uint64_t count)
{
    return count > 0 ? phrase("%" PRIu64, count) : phrase("-");
}

static struct phrase say_any_time(uint64_t time_ms)
{
    return time_ms > 0 ? say_time((uint32_t)time_ms) : phrase("-");
}

static void say_figures(struct menu *menu, const struct category *category,
                        const char *texts[FIGURES])
{
    const struct player *player = menu->context.player;
    const struct tally *tally = records_tally(player, category);
    const struct recent_results form = records_form(player, category);
    const enum game_kind kind = category->kind;
    const struct phrase figures[FIGURES] = {
        [WON] = say_wins(tally->won + tally->practice_won, tally->played + tally->practice_played),
        [BEST] = say_any_time(tally->best_ms),
        [MEDIAN] = say_any_time(form.median_ms),
        [MERIT] = category_is_of(category, kind) ? merit_of(kind)->say(&form) : phrase("-"),
        [STREAK] = say_count(records_streak(player, category)),
        [PRACTICE] = say_wins(tally->practice_won, tally->practice_played)};
    for (int figure = 0; figure < FIGURES; figure++)
        texts[figure] = menu_keep(menu, figures[figure].text);
}

static void draw_recent_results(const struct menu *menu, struct painter painter, struct area area)
{
    const struct category *category = category_at(menu->stack[menu->depth - 1].argument);
    const struct recent_results form = records_form(menu->context.player, category);
    if (area.height > 0)
        draw_chart(painter, area, &form, merit_of(category->kind)->measure);
}

static void add_figure(struct menu *menu, const char *label, const char *value)
{
    if (strcmp(value, "-") != 0)
        menu_add(menu, label, value, 0)->tone = ROLE_STRONG;
}

static struct route open_best_game(struct menu *menu, int category)
{
    const struct path file = player_record_file(menu->context.player, category_at(category));
    return open_recording(menu, file.text);
}

static struct route race_best_game(struct menu *menu, int category)
{
    const struct path file = player_record_file(menu->context.player, category_at(category));
    return race_ghost(menu, file.text, &(struct nickname){""});
}

static void category_page(struct menu *menu, int argument)
{
    static const struct menu_picture chart = {chart_rows, draw_recent_results};
    const struct category *category = category_at(argument);
    const enum game_kind kind = category->kind;
    const struct tally *tally = records_tally(menu->context.player, category);
    const bool has_form = records_form(menu->context.player, category).recent_count > 0;
    menu_begin(menu, say_category(category).text, MENU_NARROW);
    if (has_form)
        menu->picture = &chart;
    const char *texts[FIGURES];
    say_figures(menu, category, texts);
    for (int figure = 0; figure < FIGURES; figure++) {
        add_figure(menu, label_of(figure, kind), texts[figure]);
        if (figure == STREAK)
            add_figure(
                menu, tr("Longest streak"),
                say_count(history_longest_streak(&menu->context.player->history, category)).text);
    }
    if (*say_star_without_win(tally))
        menu_add(menu, say_star_without_win(tally), "", 0);
    if (tally->best_ms > 0) {
        menu_add_gap(menu);
        menu_add(menu, tr("Watch the best game"), "", argument)->choose = open_best_game;
        menu_add(menu, tr("Race your best"), "", argument)->choose = race_best_game;
    }
    for (int index = 0; has_form && index < menu->count; index++)
        menu->rows[index].about = tr(merit_of(kind)->chart_note);
}

static const enum figure_row listed_figures[] = {WON, BEST};

static void add_heading(struct menu *menu, const char *label)
{
    menu_add_gap(menu);
    struct menu_row *row = menu_add_heading(menu, label);
    for (int i = 0; i < COUNT_OF(listed_figures); i++)
        row->columns[i] = label_of((int)listed_figures[i], GAME_SEEK);
}

static void add_if_played(struct menu *menu, const struct category *category)
{
    const struct tally *tally = records_tally(menu->context.player, category);
    if (tally_is_empty(tally))
        return;
    const char *texts[FIGURES];
    say_figures(menu, category, texts);
    struct menu_row *row =
        menu_add(menu, say_category(category).text, "", category_number(category));
    for (int i = 0; i < COUNT_OF(listed_figures); i++)
        row->columns[i] = texts[listed_figures[i]];
    row->column_tone = ROLE_PAGE;
    row->page = category_page;
    row->about = *say_star_without_win(tally) ? say_star_without_win(tally)
                                              : tr("Choose a row for its chart and its best game.");
}

/* The journey's puzzles are left out, since its map shows their stars. */
static void add_played(struct menu *menu, enum game_kind kind)
{
    bool has_heading = false;
    FOR_EACH_CATEGORY (category) {
        if (!category_is_of(category, kind) || category->puzzle ||
            tally_is_empty(records_tally(menu->context.player, category)))
            continue;
        if (!has_heading)
            add_heading(menu, say_game(kind));
        has_heading = true;
        add_if_played(menu, category);
    }
}

void records_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct player *player = menu->context.player;
    menu_begin(menu, tr("Records"), MENU_NARROW);
    if (journey_progress(player, WHOLE_JOURNEY).won > 0)
        menu_add(menu, tr("Journey"), say_journey_stars(player, !menu->context.look.boxes).text,
                 GO_JOURNEY)
            ->choose = menu_go_to;
    if (!tally_is_empty(records_tally(player, category_of_daily(DAILY_PUZZLE))))
        add_heading(menu, tr("Both games"));
    add_if_played(menu, category_of_daily(DAILY_PUZZLE));
    for (int kind = 0; kind < GAME_KINDS; kind++)
        add_played(menu, (enum game_kind)kind);
    if (menu->count == 0)
        menu_add(menu, tr("You have not finished a game yet."), "", 0);
}
