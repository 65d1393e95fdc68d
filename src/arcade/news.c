#include "arcade/news.h"

#include "store/archive.h"

#include <stdlib.h>
#include <string.h>

const struct chronicle *news_chronicle(const struct player *player)
{
    chronicle_catch_up(player->chronicle, player->arcade->folder.text, moment_day(player->now));
    return player->chronicle;
}

/* A win is logged again if its winner was killed just then. */
static bool is_told(const struct news *news, const struct deed *deed)
{
    for (const struct news_item *item = news->items; item < news->items + news->count; item++)
        if (item->deed.doer == deed->doer && item->deed.id == deed->id &&
            item->deed.number == deed->number)
            return true;
    return false;
}

static bool is_among(const struct presence_list *guests, const struct nickname *nickname)
{
    for (int i = 0; i < guests->count; i++)
        if (guests->guests[i].doing != DOING_PRIVATE &&
            strcmp(guests->guests[i].nickname.text, nickname->text) == 0)
            return true;
    return false;
}

/* Visits, but for those of the guests who are `here`; or for NULL, wins. */
static struct news latest(const struct player *player, int days, const struct presence_list *here)
{
    const struct chronicle *chronicle = news_chronicle(player);
    struct news news = {0};
    for (int i = chronicle->count - 1; i >= 0 && news.count < NEWS_ITEMS; i--) {
        const struct deed *deed = &chronicle->deeds[i];
        const struct doer *doer = &chronicle->doers[deed->doer];
        const bool fits = here ? deed->kind == DEED_VISIT &&
                                     doer->player != player->arcade->player &&
                                     !is_among(here, &doer->nickname)
                               : deed->kind == DEED_WIN || deed->kind == DEED_FIRST;
        if (fits && doer->nickname.text[0] && !is_told(&news, deed) &&
            deed->seconds >= player->now.seconds - (uint64_t)days * SECONDS_A_DAY)
            news.items[news.count++] = (struct news_item){*deed, *doer};
    }
    return news;
}

struct news news_of_wins(const struct player *player)
{
    return latest(player, 1, NULL);
}

struct news news_of_visits(const struct player *player)
{
    const struct presence_list here = presence_list(player->arcade, DOING_ANYTHING);
    const struct news news = latest(player, DAYS_A_WEEK, &here);
    free(here.guests);
    return news;
}

struct path news_replay(const struct player *player, const struct news_item *win)
{
    struct roster roster = roster_read(player->arcade->folder.text);
    const struct roster_line *line = roster_find(&roster, win->doer.player);
    const struct path games = line ? path_add(player->arcade->folder.text, "/%.*s/games",
                                              (int)line->key.length, line->key.start)
                                   : path_of("");
    struct archive archive = archive_list(games.text);
    struct path replay = path_of("");
    for (int i = 0; i < archive.count; i++)
        if (archive.games[i].summary.id == win->deed.id)
            replay = archive_file(games.text, &archive.games[i]);
    archive_free(&archive);
    roster_free(&roster);
    return replay;
}

struct week news_of_week(const struct player *player, int weeks_ago)
{
    return week_of(news_chronicle(player),
                   monday_of(moment_day(player->now)) - (uint64_t)weeks_ago * DAYS_A_WEEK,
                   player->arcade->player);
}
