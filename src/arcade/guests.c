#include "arcade/guests.h"

#include <stdlib.h>
#include <string.h>

static bool is_private(const struct player *player)
{
    return player_setting(player, SETTING_PRIVATE);
}

static bool is_same(const struct presence *a, const struct presence *b)
{
    return a->doing == b->doing && a->category == b->category && a->in_view == b->in_view &&
           strcmp(a->nickname.text, b->nickname.text) == 0;
}

void guests_post_win(const struct player *player, const struct deal *deal, uint32_t time_ms,
                     bool in_race)
{
    if (!is_private(player) && player->arcade->nickname.text[0])
        news_post(player->arcade,
                  &(struct news_item){player->now.seconds, in_race, category_of(deal), time_ms,
                                      player->arcade->nickname});
}

/* Only a win that has been seen to happen is news, and not one that was opened again. */
static void post_any_win(struct player *player, const struct session *session)
{
    const struct game *game = session->game;
    const bool was_playing = player->playing_id == game->id;
    player->playing_id = game_state(game) == STATE_PLAYING ? game->id : 0;
    if (was_playing && game_state(game) == STATE_WON && session->terms->counted &&
        results_is_clean(game) && !player->awards.too_fast &&
        category_is_timed(category_of(&game->setup.deal)))
        guests_post_win(player, &game->setup.deal, (uint32_t)session->save.summary.timing.real_ms,
                        false);
}

void guests_tell(struct player *player, const struct session *session, bool in_view)
{
    const struct arcade *arcade = player->arcade;
    if (!arcade)
        return;
    const struct game *game =
        session && session->terms->doing != DOING_WATCHING ? session->game : NULL;
    struct presence presence = {
        .doing = DOING_PRIVATE, .category = category_at(0), .nickname = arcade->nickname};
    if (!is_private(player)) {
        presence.doing = session ? session->terms->doing : DOING_MENU;
        if (game)
            presence.category = category_of(&game->setup.deal);
        presence.in_view = in_view && game && session->terms->saved;
    }
    /* The link must be in place before the line that points watchers to it. */
    if (presence.in_view && game->id != player->linked_id) {
        const struct path file = path_add(&session->save.stem, ".save");
        presence_link_game(arcade, &file);
        player->linked_id = game->id;
    }
    if (!is_same(&presence, &player->presence))
        presence_write(arcade, &presence);
    player->presence = presence;
    if (game)
        post_any_win(player, session);
}

struct presence_list guests_list(const struct player *player)
{
    struct presence_list list = presence_list(player->arcade);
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

struct news guests_news(const struct player *player)
{
    struct news news = news_read(player->arcade);
    while (news.count > 0 &&
           news.items[news.count - 1].seconds + SECONDS_A_DAY < player->now.seconds)
        news.count--;
    return news;
}
