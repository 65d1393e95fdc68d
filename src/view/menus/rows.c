#include "view/menus/rows.h"

#include "play/records.h"
#include "text/language.h"
#include "words/games.h"
#include "words/records.h"
#include "words/times.h"

static struct route deal_category(struct menu *menu, int value)
{
    const struct category *category = category_at(value);
    struct deal deal = deal_of_preset(category->kind, category->preset);
    deal.mode = menu->mode;
    return (struct route){GO_DEAL, .deal = deal};
}

struct menu_row *add_category_row(struct menu *menu, const struct category *category,
                                  const char *detail)
{
    const uint32_t best_ms = (uint32_t)records_tally(menu->context.player, category)->best_ms;
    struct menu_row *row =
        menu_add(menu, say_category(category).text, best_ms ? say_time(best_ms).text : "",
                 category_number(category));
    row->columns[0] = menu_keep(menu, detail);
    row->tone = ROLE_STRONG;
    row->choose = deal_category;
    return row;
}

static void switch_classic(struct menu *menu, int value, int change)
{
    (void)value;
    (void)change;
    menu->mode = menu->mode == MODE_FAIR ? MODE_CLASSIC : MODE_FAIR;
}

void add_classic_switch(struct menu *menu, enum game_kind kind)
{
    menu_add_gap(menu);
    struct menu_row *row =
        menu_add(menu, tr("Deal"), menu->mode == MODE_CLASSIC ? tr("classic") : tr("fair"), 0);
    row->adjust = switch_classic;
    row->about = menu->mode == MODE_CLASSIC ? say_classic(kind) : say_fair(kind);
}

static enum role role_of(const struct daily_status *status)
{
    static const enum role roles[] = {[DAILY_NOT_BEGUN] = ROLE_FAINT,
                                      [DAILY_IN_PROGRESS] = ROLE_KEY,
                                      [DAILY_WON] = ROLE_GOOD,
                                      [DAILY_LOST] = ROLE_BAD};
    return roles[status->stage];
}

static struct route play_today(struct menu *menu, int kind)
{
    const uint64_t today = moment_day(menu->context.player->now);
    return (struct route){GO_DEAL, .deal = deal_of_day((enum game_kind)kind, today)};
}

struct menu_row *add_daily_row(struct menu *menu, enum game_kind kind, const char *label)
{
    const struct player *player = menu->context.player;
    const struct daily_status status = daily_status(player, kind, moment_day(player->now));
    struct menu_row *row = menu_add(menu, label, say_daily_status(&status).text, (int)kind);
    row->tone = role_of(&status);
    row->choose = play_today;
    row->about = tr("The same deal for everyone today. Only the first try counts.");
    return row;
}

struct route open_recording(struct menu *menu, const struct path *file)
{
    struct fault fault;
    struct game *recording = save_load(file, &fault);
    if (!recording)
        return menu_object(menu, tr("That replay is missing or damaged."));
    return (struct route){GO_REPLAY, .recording = recording};
}
