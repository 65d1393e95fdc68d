/* Builds the page of the menu that begins a game of Seek. */
#include "view/menus/pages.h"

#include "text/language.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/seek.h"

enum size_field { FIELD_WIDTH, FIELD_HEIGHT, FIELD_LEAST, FIELD_MOST, FIELD_COUNT };

static int *field_of(struct seek_request *request, int field)
{
    int *const fields[FIELD_COUNT] = {&request->grid.width, &request->grid.height,
                                      &request->operators.least, &request->operators.most};
    return fields[field];
}

static struct seek_request *custom_of(const struct menu *menu)
{
    return &menu->context.player->choices.custom;
}

static void adjust_field(struct menu *menu, int field, int change)
{
    struct seek_request *request = custom_of(menu);
    int *number = field_of(request, field);
    const bool was_told = request->operators.least == request->operators.most;
    *number = clamp(*number + change, 1, field < FIELD_LEAST ? SEEK_MAX_SIDE : SEEK_MAX_TILES - 1);
    if (field == FIELD_LEAST && (was_told || request->operators.most < *number))
        request->operators.most = *number;
}

static enum seek_logic chosen_logic(const struct menu *menu)
{
    return menu->mode == MODE_CLASSIC ? SEEK_LOGIC_ANY : custom_of(menu)->logic;
}

static void switch_logic(struct menu *menu, int unused, int change)
{
    (void)unused;
    const int step = change < 0 ? SEEK_LOGIC_COUNT - 1 : 1;
    custom_of(menu)->logic =
        (enum seek_logic)(((int)custom_of(menu)->logic + step) % SEEK_LOGIC_COUNT);
}

static void add_switches(struct menu *menu)
{
    static const char *const abouts[SEEK_LOGIC_COUNT] = {
        N_("Easy or medium, as chance has it. Each level has its own best times."),
        N_("One number at a time is always enough."),
        N_("At least once, two numbers must be read together."),
        N_("Two numbers again and again, and somewhere three together.")};
    add_classic_switch(menu, GAME_SEEK);
    if (menu->mode == MODE_CLASSIC)
        return;
    struct menu_row *row = menu_add(menu, tr("Logic"), say_logic(chosen_logic(menu)), 0);
    row->adjust = switch_logic;
    row->about = tr(abouts[chosen_logic(menu)]);
}

static struct deal preset_deal(const struct menu *menu, int preset)
{
    struct deal deal = deal_of_preset(GAME_SEEK, preset);
    deal.seek.logic = chosen_logic(menu);
    return deal;
}

/* Deals a preset board, or the custom board if `preset` is NO_PRESET. */
static struct route deal_row(struct menu *menu, int preset)
{
    struct deal deal = preset_deal(menu, larger(preset, 0));
    const struct seek_request *custom = custom_of(menu);
    const struct seek_range typed = custom->operators;
    deal.mode = menu->mode;
    if (preset == NO_PRESET) {
        deal.seek.grid = custom->grid;
        deal.seek.operators =
            (struct seek_range){smaller(typed.least, typed.most), larger(typed.least, typed.most)};
    }
    menu->context.player->choices.preset = preset;
    player_keep_choices(menu->context.player);
    return (struct route){GO_DEAL, .deal = deal};
}

static void custom_page(struct menu *menu, int argument)
{
    static const char *const labels[FIELD_COUNT] = {N_("Width"), N_("Height"),
                                                    N_("Fewest operators"), N_("Most operators")};
    (void)argument;
    menu_begin(menu, tr("Custom board"), MENU_NARROW);
    for (int field = 0; field < FIELD_COUNT; field++) {
        const int *number = field_of(custom_of(menu), field);
        struct menu_row *row = menu_add(menu, tr(labels[field]), phrase("%d", *number).text, field);
        row->adjust = adjust_field;
        row->number = number;
        row->about = field < FIELD_LEAST ? tr("Type a number up to 100, or use the arrows.")
                                         : tr("If the two differ, the count is a secret.");
    }
    add_switches(menu);
    menu_add(menu, tr("Play"), "", NO_PRESET)->choose = deal_row;
}

void seek_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, say_game(GAME_SEEK), MENU_NARROW);
    add_continue_row(menu, GAME_SEEK);
    add_grade_rows(menu, GAME_SEEK);
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_preset *preset = &seek_presets[i];
        const struct phrase size = phrase("%dx%d", preset->grid.width, preset->grid.height);
        const struct deal deal = preset_deal(menu, i);
        struct menu_row *row = add_category_row(
            menu, category_of(&deal),
            phrase("%s %6s", size.text, seek_range_name(preset->operators).text).text);
        row->value = i;
        row->choose = deal_row;
        row->about = tr("Size, operators and your best time.");
        if (i == menu->context.player->choices.preset)
            menu_select_by_default(menu);
    }
    menu_add(menu, tr("Custom board"), "", 0)->page = custom_page;
    if (menu->context.player->choices.preset == NO_PRESET)
        menu_select_by_default(menu);
    add_switches(menu);
}
