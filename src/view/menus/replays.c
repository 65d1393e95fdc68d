/* The Replays page lists the player's games, to watch or to take up again. */
#include "play/filing.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/times.h"

/* A row is keyed by a digest of the file's name, since another window may change the list. */
static struct route open_archived(struct menu *menu, int digest)
{
    const char *folder = menu->context.player->games.text;
    struct route route = route_to(GO_NOWHERE);
    struct archive archive = archive_list(folder);
    for (int i = 0; i < archive.count; i++) {
        const struct archived *saved = &archive.games[i];
        if (save_digest(saved->stem) != digest)
            continue;
        /*
         * An unfinished game cannot be watched, or the player could think with the clock stopped.
         */
        if (saved->finished)
            route = open_recording(menu, archive_file(folder, saved).text);
        else if (filing_take_up(menu->context.session, saved))
            route = route_to(GO_GAME);
        break;
    }
    archive_free(&archive);
    return route;
}

static void add_archived(struct menu *menu, const struct archived *saved)
{
    static const char *const outcomes[] = {
        [STATE_PLAYING] = N_("unfinished"), [STATE_WON] = N_("won"), [STATE_LOST] = N_("lost")};
    const struct summary *summary = &saved->summary;
    struct deal deal;
    if (summary->moves == 0 ||
        !save_read_deal(archive_file(menu->context.player->games.text, saved).text, &deal))
        return;
    struct menu_row *row = menu_add(menu, say_title(&deal).text, tr(outcomes[summary->state]),
                                    save_digest(saved->stem));
    row->columns[0] = menu_keep(menu, say_time(summary->time_ms).text);
    row->columns[1] = menu_keep(menu, say_date(summary->timing.played_at / SECONDS_A_DAY).text);
    row->tone = summary->state == STATE_WON ? ROLE_GOOD : ROLE_FAINT;
    row->choose = open_archived;
    row->about = saved->finished ? tr("Watch this game.") : tr("Take this game up again.");
}

void replays_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Replays"), MENU_WIDE);
    struct archive archive = archive_list(menu->context.player->games.text);
    for (int i = 0; i < archive.count; i++)
        add_archived(menu, &archive.games[i]);
    archive_free(&archive);
    if (menu->count == 0) {
        menu->width = MENU_NARROW + 2;
        menu_add(menu, tr("The games that you play will be listed here."), "", 0);
    }
}
