#include "arcade/news.h"

#include "store/arcade/members.h"
#include "store/arcade/races.h"
#include "store/archive.h"

#include <stdlib.h>
#include <string.h>

static struct chronicle *caught_up(const struct player *player)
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

struct news news_of_wins(const struct player *player)
{
    const struct chronicle *chronicle = caught_up(player);
    struct news news = {0};
    for (int i = chronicle->count - 1; i >= 0 && news.count < NEWS_ITEMS; i--) {
        const struct deed *deed = &chronicle->deeds[i];
        const struct doer *doer = &chronicle->doers[deed->doer];
        if ((deed->kind == DEED_WIN || deed->kind == DEED_FIRST) && doer->nickname.text[0] &&
            !is_told(&news, deed) && deed->seconds >= player->now.seconds - SECONDS_A_DAY)
            news.items[news.count++] = (struct news_item){*deed, *doer};
    }
    return news;
}

int news_of_field(const struct player *player)
{
    field_reader_catch_up(player->latest_field, player->arcade);
    return field_log_percent(&player->latest_field->log);
}

static struct path home_of(const char *arcade, const struct roster_line *line)
{
    return path_add(arcade, "/%.*s", (int)line->key.length, line->key.start);
}

struct path news_replay(const struct player *player, const struct news_item *win)
{
    struct roster roster = roster_read(player->arcade->folder.text);
    const struct roster_line *line = roster_find(&roster, win->doer.player);
    const struct path games =
        line ? path_add(home_of(player->arcade->folder.text, line).text, "/games") : path_of("");
    struct archive archive = archive_list(games.text);
    struct path replay = path_of("");
    for (int i = 0; i < archive.count; i++)
        if (archive.games[i].summary.id == win->deed.id)
            replay = archive_file(games.text, &archive.games[i]);
    archive_free(&archive);
    roster_free(&roster);
    return replay;
}

/* The chronicle is read last, so that it has the deeds of any race or field that has just gone. */
static struct chronicle *all_deeds(const struct player *player, const struct roster *roster,
                                   bool with_field)
{
    struct buffer deeds = {0};
    races_write_deeds(&deeds, player->arcade, player->now.ms, roster);
    if (with_field)
        fields_write_deeds(&deeds, player->arcade, player->latest_field, roster);
    struct chronicle *chronicle = caught_up(player);
    chronicle_include(chronicle, player->arcade->folder.text, buffer_span(&deeds));
    buffer_free(&deeds);
    return chronicle;
}

const struct chronicle *news_chronicle(const struct player *player)
{
    const char *arcade = player->arcade->folder.text;
    struct roster roster = roster_read(arcade);
    struct chronicle *chronicle = all_deeds(player, &roster, true);
    for (int i = 0; i < chronicle->doer_count; i++) {
        const struct roster_line *line = roster_find(&roster, chronicle->doers[i].player);
        chronicle->doers[i].is_private =
            line && disk_has(member_privacy(home_of(arcade, line).text).text);
    }
    roster_free(&roster);
    return chronicle;
}

struct week news_of_week(const struct player *player, int weeks_ago)
{
    return week_of(news_chronicle(player),
                   moment_day(player->now) - (uint64_t)weeks_ago * DAYS_A_WEEK,
                   player->arcade->player);
}

void news_score_race(const struct player *player, uint64_t id, struct race *race)
{
    enum { EVENING_SECONDS = SECONDS_A_DAY / 2 };
    struct roster roster = roster_read(player->arcade->folder.text);
    week_score_race(all_deeds(player, &roster, false), player->now.seconds - EVENING_SECONDS, id,
                    race);
    roster_free(&roster);
}
