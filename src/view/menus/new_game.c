#include "text/language.h"
#include "text/phrases.h"
#include "view/app.h"
#include "view/menus/pages.h"

static void deal_category(struct app *app, int value)
{
    const enum category category = (enum category)value;
    struct deal deal = deal_default(category_game(category));
    deal.daily = category_is_daily(category);
    deal.classic = app->menus.classic && !deal.daily;
    if (!deal.daily && deal.kind == GAME_SHEEP) {
        deal.level = value - CATEGORY_LEVELS + 1;
    } else if (!deal.daily) {
        deal.grid = seek_presets[value - CATEGORY_PRESETS].grid;
        deal.operators = seek_presets[value - CATEGORY_PRESETS].operators;
    }
    game_screen_deal(app, deal);
}

static const struct tally *tally_of(const struct app *app, enum category category)
{
    return &app->session->player->results.tallies[category];
}

static struct menu_row *add_category(struct app *app, enum category category, const char *detail)
{
    const uint32_t best_ms = (uint32_t)tally_of(app, category)->best_ms;
    const struct phrase best = text_pad(best_ms ? say_time(best_ms).text : "", -8);
    struct menu_row *row = menu_add(app, category_name(category).text,
                                    phrase("%s %s", detail, best.text).text, (int)category);
    row->choose = deal_category;
    return row;
}

static void add_daily(struct app *app, enum game_kind kind)
{
    const enum category category = category_of_daily(kind);
    const bool done = tally_of(app, category)->ended_day == today();
    add_category(app, category, done ? tr("played") : say_date(today()).text)->about =
        tr("The same deal for everyone today. Only the first try counts.");
}

static void switch_classic(struct app *app, int value, int change)
{
    (void)value;
    (void)change;
    app->menus.classic = !app->menus.classic;
}

static void add_classic_switch(struct app *app, enum game_kind kind)
{
    menu_add(app, "", "", 0);
    struct menu_row *row =
        menu_add(app, tr("Deal"), app->menus.classic ? tr("classic") : tr("fair"), 0);
    row->adjust = switch_classic;
    row->about = app->menus.classic ? say_classic(kind) : say_rule(kind, 2);
}

enum field { FIELD_WIDTH, FIELD_HEIGHT, FIELD_LEAST, FIELD_MOST, FIELD_COUNT };

static int *field_of(struct deal *deal, int field)
{
    int *const fields[FIELD_COUNT] = {&deal->grid.width, &deal->grid.height, &deal->operators.least,
                                      &deal->operators.most};
    return fields[field];
}

static void adjust_field(struct app *app, int field, int change)
{
    struct deal *deal = &app->menus.custom;
    int *number = field_of(deal, field);
    const bool was_told = deal->operators.least == deal->operators.most;
    *number = clamp(*number + change, 1, field < FIELD_LEAST ? SEEK_MAX_SIDE : SEEK_MAX_TILES - 1);
    if (field == FIELD_LEAST && (was_told || deal->operators.most < *number))
        deal->operators.most = *number;
}

static void deal_custom(struct app *app, int unused)
{
    (void)unused;
    struct deal deal = app->menus.custom;
    deal.classic = app->menus.classic;
    const struct seek_range typed = deal.operators;
    deal.operators =
        (struct seek_range){smaller(typed.least, typed.most), larger(typed.least, typed.most)};
    game_screen_deal(app, deal);
}

static void custom_page(struct app *app, int argument)
{
    static const char *const labels[FIELD_COUNT] = {N_("Width"), N_("Height"),
                                                    N_("Fewest operators"), N_("Most operators")};
    (void)argument;
    if (app->menus.custom.grid.width == 0)
        app->menus.custom = deal_default(GAME_SEEK);
    menu_begin(app, tr("Custom board"), MENU_NARROW);
    for (int field = 0; field < FIELD_COUNT; field++) {
        const int *number = field_of(&app->menus.custom, field);
        struct menu_row *row = menu_add(app, tr(labels[field]), phrase("%d", *number).text, field);
        row->adjust = adjust_field;
        row->number = number;
        row->about = field < FIELD_LEAST ? tr("Type a number up to 100, or use the arrows.")
                                         : tr("If the two differ, the count is a secret.");
    }
    add_classic_switch(app, GAME_SEEK);
    menu_add(app, tr("Play"), "", 0)->choose = deal_custom;
}

void seek_page(struct app *app, int argument)
{
    (void)argument;
    menu_begin(app, say_game(GAME_SEEK), MENU_NARROW);
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_preset *preset = &seek_presets[i];
        const struct phrase size = phrase("%dx%d", preset->grid.width, preset->grid.height);
        add_category(app, (enum category)(CATEGORY_PRESETS + i),
                     phrase("%s %6s", size.text, seek_range_name(preset->operators).text).text)
            ->about = tr("Size, operators and your best time.");
    }
    menu_add(app, "", "", 0);
    add_daily(app, GAME_SEEK);
    menu_add(app, tr("Custom board"), "", 0)->page = custom_page;
    add_classic_switch(app, GAME_SEEK);
}

void sheep_page(struct app *app, int argument)
{
    (void)argument;
    menu_begin(app, say_game(GAME_SHEEP), MENU_NARROW);
    for (int level = 1; level <= SHEEP_LEVELS; level++) {
        const enum category category = category_of_level(level);
        add_category(app, category, tally_of(app, category)->cleared ? tr("cleared") : "");
        if (level == results_level_reached(&app->session->player->results))
            menu_suggest(app);
    }
    menu_add(app, "", "", 0);
    add_daily(app, GAME_SHEEP);
    add_classic_switch(app, GAME_SHEEP);
}
