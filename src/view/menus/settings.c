#include "text/language.h"
#include "view/menus/pages.h"

static const struct {
    const char *label, *about;
    const char *choices[3];
} texts[SETTING_COUNT] = {
    [SETTING_THEME] = {N_("Theme"), NULL, {N_("dark"), N_("light"), N_("colour-blind")}},
    [SETTING_DECK] = {N_("Deck"),
                      N_("The farm's shapes are easier to tell apart."),
                      {N_("faces"), N_("farm")}},
    [SETTING_ASCII] = {"ASCII",
                       N_("For terminals that garble emoji. It is always in English."),
                       {N_("off"), N_("on")}},
    [SETTING_COLOR] = {N_("Colour"), NULL, {N_("off"), N_("on")}},
    [SETTING_ANIMATION] = {N_("Animation"), NULL, {N_("off"), N_("on")}},
    [SETTING_MOUSE] = {N_("Mouse"),
                       N_("With the mouse off, the terminal can select text."),
                       {N_("off"), N_("on")}},
    [SETTING_LANG] = {N_("Language"), NULL, {N_("automatic"), "English", N_("Chinese")}},
    [SETTING_VIEW] = {N_("Seek's board"), NULL, {N_("automatic"), N_("flat"), N_("tilted")}},
    [SETTING_LABELS] = {N_("Card labels"),
                        N_("Every free card has a key that takes it."),
                        {N_("off"), N_("on")}},
    [SETTING_BRIEF] = {N_("Brief replies"),
                       N_("Plain mode says only what changed."),
                       {N_("off"), N_("on")}},
    [SETTING_PRIVATE] =
        {N_("Private"),
         N_("Other guests cannot see or watch you, except in races and on leaderboards."),
         {N_("off"), N_("on")}},
};

static int choice_in_force(const struct menu *menu, enum setting setting)
{
    return setting == SETTING_ASCII ? player_wants_ascii(menu->context.player)
                                    : player_setting(menu->context.player, setting);
}

static void change_setting(struct menu *menu, int value, int change)
{
    const enum setting setting = (enum setting)value;
    const int count = setting_infos[setting].choice_count;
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
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting == SETTING_PRIVATE && !menu->context.player->arcade)
            continue;
        const char *choice = texts[setting].choices[choice_in_force(menu, (enum setting)setting)];
        struct menu_row *row = menu_add(menu, tr(texts[setting].label), tr(choice), setting);
        row->adjust = change_setting;
        row->about = texts[setting].about ? tr(texts[setting].about) : NULL;
    }
    menu_add_gap(menu);
    menu_add(menu, sample_of_deck(menu).text, "", 0);
}
