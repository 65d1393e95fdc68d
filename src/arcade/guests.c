#include "arcade/guests.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/race_finder.h"
#include "store/arcade/leaderboard.h"
#include "store/arcade/members.h"
#include "text/language.h"

static bool is_private(const struct player *player)
{
    return player_setting(player, SETTING_PRIVATE);
}

static bool is_same(const struct presence *a, const struct presence *b)
{
    return a->doing == b->doing && a->category == b->category && a->in_view == b->in_view &&
           a->cursor == b->cursor && strcmp(a->nickname.text, b->nickname.text) == 0;
}

static bool store_privacy(struct pending_write *write)
{
    if (is_private(write->owner))
        return disk_overwrite(write->path.text, span_of(""));
    return unlink(write->path.text) == 0 || errno == ENOENT;
}

/* Privacy has a file of its own because, unlike presence, it lasts while the guest is away. */
static void tell_privacy(struct player *player)
{
    const struct path file = member_privacy(player->arcade->home.text);
    struct pending_write *write =
        pending_add(&player->pending, sizeof *write, store_privacy, file.text, player->now.ms);
    write->owner = player;
    pending_work(&player->pending, player->now.ms, store_privacy);
}

void guests_tell(struct player *player, const struct session *session, bool in_view)
{
    const struct arcade *arcade = player->arcade;
    if (!arcade)
        return;
    const struct game *game =
        session && session->policy->doing != DOING_WATCHING ? session->game : NULL;
    struct presence presence = {
        .doing = DOING_PRIVATE, .category = category_at(0), .nickname = arcade->nickname};
    if (!is_private(player)) {
        presence.doing = session ? session->policy->doing : DOING_MENU;
        if (game)
            presence.category = category_of(&game->setup.deal);
        presence.in_view = in_view && game && session->policy->saved;
        presence.cursor = game && presence.doing == DOING_FIELD ? session->cursor : 0;
    }
    /* The link must be in place before the line that points watchers to it. */
    if (presence.in_view && game->id != player->linked_id) {
        presence_link_game(arcade, path_add(session->save.stem.text, ".save").text);
        player->linked_id = game->id;
    }
    const bool is_arriving = !player->presence.category;
    if (is_arriving)
        player_log_visit(player);
    if (is_arriving || is_private(player) != (player->presence.doing == DOING_PRIVATE))
        tell_privacy(player);
    if (!is_same(&presence, &player->presence))
        presence_write(arcade, &presence);
    player->presence = presence;
}

struct presence_list guests_list(const struct player *player)
{
    struct presence_list list = presence_list(player->arcade, DOING_ANYTHING);
    int kept = 0;
    for (int i = 0; i < list.count; i++)
        if (list.guests[i].doing != DOING_PRIVATE)
            list.guests[kept++] = list.guests[i];
    list.count = kept;
    return list;
}

bool guests_find(const struct player *player, struct span nickname, struct presence *guest)
{
    const struct presence_list list = guests_list(player);
    int i = 0;
    while (i < list.count && !nickname_same(nickname, span_of(list.guests[i].nickname.text)))
        i++;
    if (i < list.count)
        *guest = list.guests[i];
    free(list.guests);
    return i < list.count;
}

int guests_audience(const struct player *player)
{
    return player->arcade && !is_private(player) ? presence_count_audience(player->arcade) : 0;
}

struct path guests_ranked_win(const struct player *player, struct nickname *nickname)
{
    struct path latest = path_of("");
    time_t latest_at = 0;
    FOR_EACH_CATEGORY (category) {
        if (!category_is_timed(category))
            continue;
        const struct leaderboard board =
            leaderboard_read(player->arcade->folder.text, category, moment_day(player->now));
        for (const struct leader *leader = board.leaders; leader < board.leaders + board.count;
             leader++) {
            const struct path replay = leaderboard_replay(&board, leader);
            struct stat status;
            if (!leader->lost &&
                nickname_same(span_of(leader->nickname.text), span_of(nickname->text)) &&
                stat(replay.text, &status) == 0 && status.st_mtime >= latest_at) {
                latest = replay;
                latest_at = status.st_mtime;
                *nickname = leader->nickname;
            }
        }
    }
    return latest;
}

static uint64_t place_of(const struct session *session)
{
    return !session ? 0 : session->game ? session->game->id : session->place;
}

const char *guests_react(const struct session *session, enum reaction reaction)
{
    if (place_of(session) == 0)
        return N_("Nobody would hear it here.");
    struct player *player = session->player;
    if (!player->arcade->nickname.text[0])
        return N_("Pick a nickname first: type name NICKNAME.");
    return reactions_say(&player->reactions, player->arcade, place_of(session), reaction,
                         player->now.ms)
               ? NULL
               : N_("Wait a moment between words.");
}

int guests_listen(struct player *player, const struct session *session)
{
    return player->arcade && place_of(session) != 0
               ? reactions_listen(&player->reactions, player->arcade, place_of(session),
                                  player->now.ms)
               : 0;
}

const char *guests_choose_nickname(struct player *player, struct span typed)
{
    const bool is_first = !player->arcade->nickname.text[0];
    if (race_of_own(player) != 0)
        return N_("Not in a race.");
    const char *objection = arcade_choose_nickname(player->arcade, typed);
    if (objection)
        return objection;
    /* The language is stored, since the guest's next client may send another locale, or none. */
    if (is_first && !player_setting(player, SETTING_ASCII) &&
        player->stored.choices[SETTING_LANG] == UNCHOSEN)
        player_choose(player, SETTING_LANG, (int)language_in_use());
    return NULL;
}
