#include "text/language.h"
#include "view/menus/pages.h"

static int choice_in_force(const struct menu *menu, enum setting setting)
{
    return setting == SETTING_ASCII ? player_wants_ascii(menu->context.player)
                                    : player_setting(menu->context.player, setting);
}

static void change_setting(struct menu *menu, int value, int change)
{
    const enum setting setting = (enum setting)value;
    const int count = setting_choice_count(setting);
    player_choose(menu->context.player, setting,
                  (choice_in_force(menu, setting) + (change < 0 ? count - 1 : 1)) % count);
}

static struct phrase sample_of_deck(const struct menu *menu)
{
    const struct look look = menu->context.look;
    struct phrase sample = {""};
    for (int kind = 0; kind < 10; kind++)
        sample = phrase("%s%s%s", sample.text, kind ? "  " : "",
                        face_glyph(look.deck, kind, !look.emoji).text);
    return sample;
}

void settings_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Settings"), MENU_NARROW);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const enum setting setting = (enum setting)i;
        const struct setting_info *info = &setting_infos[setting];
        if (info->for_guests && !menu->context.player->arcade)
            continue;
        const char *choice = setting_choice(setting, choice_in_force(menu, setting)).label;
        struct menu_row *row = menu_add(menu, tr(info->label), tr(choice), i);
        row->adjust = change_setting;
        row->about = info->about ? tr(info->about) : NULL;
    }
    if (menu->context.player->arcade)
        menu_add(menu, tr("Nickname"), menu->context.player->arcade->nickname.text, GO_NICKNAME)
            ->choose = menu_go_to;
    menu_add_gap(menu);
    menu_add(menu, sample_of_deck(menu).text, "", 0);
}
