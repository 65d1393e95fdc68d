#include "view/menus/rows.h"

#include "play/filing.h"
#include "play/records.h"
#include "play/start.h"
#include "text/language.h"
#include "words/games.h"
#include "words/times.h"

static struct route deal_category(struct menu *menu, int value)
{
    const struct category *category = category_at(value);
    struct deal deal = category_deal(category);
    if (!deal_is_puzzle(&deal))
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

static bool is_open(const struct session *session, int kind)
{
    return session->game && (int)session->game->setup.deal.kind == kind;
}

static struct route go_on(struct menu *menu, int kind)
{
    struct archive archive = archive_list(menu->context.player->games.text);
    const struct archived *saved = archive_in_progress(&archive, (enum game_kind)kind);
    struct session *session = menu->context.session;
    const bool open = is_open(session, kind) || (saved && filing_take_up(session, saved));
    archive_free(&archive);
    return route_to(open ? GO_GAME : GO_NOWHERE);
}

void add_continue_row(struct menu *menu, enum game_kind kind)
{
    const char *folder = menu->context.player->games.text;
    struct archive archive = archive_list(folder);
    const struct archived *saved = archive_in_progress(&archive, kind);
    const bool open = is_open(menu->context.session, (int)kind);
    struct deal deal;
    if (open)
        deal = menu->context.session->game->setup.deal;
    if (open || (saved && save_read_deal(archive_file(folder, saved).text, &deal))) {
        struct menu_row *row = add_icon_row(
            menu, "👣", tr("Continue"),
            menu_keep(menu, phrase(tr("%s, as you left it."), say_game(kind)).text), (int)kind);
        row->detail = menu_keep(menu, say_deal(&deal).text);
        row->tone = ROLE_GOOD;
        row->choose = go_on;
        menu_select_by_default(menu);
    }
    archive_free(&archive);
}

void add_grade_rows(struct menu *menu, enum game_kind kind)
{
    menu_add_gap(menu);
    for (int grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++)
        add_category_row(menu, category_of_grade(kind, (enum grade)grade), "")->about =
            tr("A fresh puzzle like the journey's, and your best time.");
    menu_add_gap(menu);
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
    row->about =
        menu->mode == MODE_CLASSIC ? tr(words_of(kind)->classic) : tr(words_of(kind)->fair);
}

struct route open_recording(struct menu *menu, const char *file)
{
    struct game *recording = save_load(file, NULL);
    if (!recording)
        return menu_refuse(menu, tr("That replay is missing or damaged."));
    return (struct route){GO_REPLAY, .replay = {.recording = recording}};
}

struct route route_to_daily(const struct player *player, enum daily daily, uint64_t day)
{
    struct game *finished = daily_load(player, daily, day);
    return finished ? (struct route){GO_REPLAY, .replay = {finished, .is_result = true}}
                    : (struct route){GO_DEAL, .deal = deal_of_day(daily, day)};
}

struct menu_row *add_icon_row(struct menu *menu, const char *icon, const char *label,
                              const char *about, int value)
{
    struct menu_row *row = menu_add(menu, label, "", value);
    row->icon = icon;
    row->about = about;
    return row;
}

struct route race_ghost(struct menu *menu, const char *replay, const struct nickname *nickname)
{
    const enum refusal refusal = start_ghost_race(menu->context.session, replay, nickname);
    return refusal == ACCEPTED ? route_to(GO_GAME) : menu_refuse(menu, tr(refusal_text(refusal)));
}
