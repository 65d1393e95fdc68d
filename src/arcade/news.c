#include "arcade/news.h"

#include "store/arcade/members.h"
#include "store/arcade/races.h"
#include "store/archive.h"

#include <stdlib.h>
#include <string.h>

static struct event_log *caught_up(const struct player *player)
{
    event_log_catch_up(player->event_log, player->arcade->folder.text, moment_day(player->now));
    return player->event_log;
}

/* A win can be in the log twice, if the winner's process was killed just after logging it. */
static bool is_told(const struct news *news, const struct log_entry *entry)
{
    for (const struct news_item *item = news->items; item < news->items + news->count; item++)
        if (item->entry.actor == entry->actor && item->entry.id == entry->id &&
            item->entry.number == entry->number)
            return true;
    return false;
}

struct news news_of_wins(const struct player *player)
{
    const struct event_log *event_log = caught_up(player);
    struct news news = {0};
    for (int i = event_log->count - 1; i >= 0 && news.count < NEWS_ITEMS; i--) {
        const struct log_entry *entry = &event_log->entries[i];
        const struct actor *actor = &event_log->actors[entry->actor];
        if ((entry->kind == ENTRY_WIN || entry->kind == ENTRY_RACE_WIN) &&
            actor->nickname.text[0] && !is_told(&news, entry) &&
            entry->seconds >= player->now.seconds - SECONDS_A_DAY)
            news.items[news.count++] = (struct news_item){*entry, *actor};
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
    const struct roster_line *line = roster_find(&roster, win->actor.player);
    const struct path games =
        line ? path_add(home_of(player->arcade->folder.text, line).text, "/games") : path_of("");
    struct archive archive = archive_list(games.text);
    struct path replay = path_of("");
    for (int i = 0; i < archive.count; i++)
        if (archive.games[i].summary.id == win->entry.id)
            replay = archive_file(games.text, &archive.games[i]);
    archive_free(&archive);
    roster_free(&roster);
    return replay;
}

/* The event log is read last, so that it has the entries of any race or field just removed. */
static struct event_log *all_entries(const struct player *player, const struct roster *roster,
                                     bool with_field)
{
    struct buffer entries = {0};
    races_write_entries(&entries, player->arcade, player->now.ms, roster);
    if (with_field)
        fields_write_entries(&entries, player->arcade, player->latest_field, roster);
    struct event_log *event_log = caught_up(player);
    event_log_include(event_log, player->arcade->folder.text, buffer_span(&entries));
    buffer_free(&entries);
    return event_log;
}

const struct event_log *news_event_log(const struct player *player)
{
    const char *arcade = player->arcade->folder.text;
    struct roster roster = roster_read(arcade);
    struct event_log *event_log = all_entries(player, &roster, true);
    for (int i = 0; i < event_log->actor_count; i++) {
        const struct roster_line *line = roster_find(&roster, event_log->actors[i].player);
        event_log->actors[i].is_private =
            line && disk_has(member_privacy(home_of(arcade, line).text).text);
    }
    roster_free(&roster);
    return event_log;
}

struct week news_of_week(const struct player *player, int weeks_ago)
{
    return week_of(news_event_log(player),
                   moment_day(player->now) - (uint64_t)weeks_ago * DAYS_A_WEEK,
                   player->arcade->player);
}

void news_score_race(const struct player *player, uint64_t id, struct race *race)
{
    enum { EVENING_SECONDS = SECONDS_A_DAY / 2 };
    struct roster roster = roster_read(player->arcade->folder.text);
    week_score_race(all_entries(player, &roster, false), player->now.seconds - EVENING_SECONDS, id,
                    race);
    roster_free(&roster);
}
