#include "view/seek/menu.h"

#include "text/games.h"
#include "text/language.h"
#include "view/menus/new_game.h"

enum field { FIELD_WIDTH, FIELD_HEIGHT, FIELD_LEAST, FIELD_MOST, FIELD_COUNT };

static int *field_of(struct seek_request *request, int field)
{
    int *const fields[FIELD_COUNT] = {&request->grid.width, &request->grid.height,
                                      &request->operators.least, &request->operators.most};
    return fields[field];
}

static void adjust_field(struct menu *menu, int field, int change)
{
    struct seek_request *request = &menu->custom.seek;
    int *number = field_of(request, field);
    const bool was_told = request->operators.least == request->operators.most;
    *number = clamp(*number + change, 1, field < FIELD_LEAST ? SEEK_MAX_SIDE : SEEK_MAX_TILES - 1);
    if (field == FIELD_LEAST && (was_told || request->operators.most < *number))
        request->operators.most = *number;
}

static struct route deal_custom(struct menu *menu, int unused)
{
    (void)unused;
    struct deal deal = menu->custom;
    deal.classic = menu->classic;
    const struct seek_range typed = deal.seek.operators;
    deal.seek.operators =
        (struct seek_range){smaller(typed.least, typed.most), larger(typed.least, typed.most)};
    return (struct route){GO_DEAL, .deal = deal};
}

static void custom_page(struct menu *menu, int argument)
{
    static const char *const labels[FIELD_COUNT] = {N_("Width"), N_("Height"),
                                                    N_("Fewest operators"), N_("Most operators")};
    (void)argument;
    if (!menu->custom.seeded)
        menu->custom = deal_default(GAME_SEEK);
    menu_begin(menu, tr("Custom board"), MENU_NARROW);
    for (int field = 0; field < FIELD_COUNT; field++) {
        const int *number = field_of(&menu->custom.seek, field);
        struct menu_row *row = menu_add(menu, tr(labels[field]), phrase("%d", *number).text, field);
        row->adjust = adjust_field;
        row->number = number;
        row->about = field < FIELD_LEAST ? tr("Type a number up to 100, or use the arrows.")
                                         : tr("If the two differ, the count is a secret.");
    }
    add_classic_switch(menu, GAME_SEEK);
    menu_add(menu, tr("Play"), "", 0)->choose = deal_custom;
}

void seek_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, say_game(GAME_SEEK), MENU_NARROW);
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_preset *preset = &seek_presets[i];
        const struct phrase size = phrase("%dx%d", preset->grid.width, preset->grid.height);
        add_category_row(menu, category_of_preset(GAME_SEEK, i),
                         phrase("%s %6s", size.text, seek_range_name(preset->operators).text).text)
            ->about = tr("Size, operators and your best time.");
    }
    menu_add(menu, "", "", 0);
    add_daily_row(menu, GAME_SEEK);
    menu_add(menu, tr("Custom board"), "", 0)->page = custom_page;
    add_classic_switch(menu, GAME_SEEK);
}
