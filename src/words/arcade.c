#include "words/arcade.h"

#include "arcade/guests.h"
#include "play/records.h"
#include "text/language.h"
#include "words/games.h"
#include "words/times.h"

#include <stdlib.h>
#include <string.h>

static struct phrase listed(struct phrase list, const char *item)
{
    return list.text[0] ? phrase(tr("%s, %s"), list.text, item) : phrase("%s", item);
}

struct phrase say_doing(const struct presence *guest)
{
    switch (guest->doing) {
    case DOING_GAME:
        return say_heading(guest->category);
    case DOING_RACE:
        return phrase("%s", tr("in a race"));
    case DOING_STANDINGS:
        return phrase("%s", tr("at the standings"));
    case DOING_FIELD:
        return phrase("%s", tr("in the field"));
    case DOING_LESSON:
        return phrase("%s", tr("learning"));
    case DOING_WATCHING:
        return phrase("%s", tr("watching"));
    default:
        return phrase("%s", tr("in the menu"));
    }
}

struct phrase say_game_and_category(const struct category *category)
{
    return deal_modes[category->mode].is_puzzle ? say_category(category) : say_heading(category);
}

struct phrase say_news(const struct player *player, const struct news_item *item)
{
    const char *nickname = item->actor.nickname.text;
    const struct category *category = item->entry.category;
    const struct phrase time = say_clock((uint32_t)item->entry.number);
    if (item->entry.kind == ENTRY_RACE_WIN)
        return phrase(tr("%s won a race at %s in %s."), nickname, say_heading(category).text,
                      time.text);
    if (deal_modes[category->mode].is_dated &&
        item->entry.seconds / SECONDS_A_DAY == moment_day(player->now))
        return phrase(tr("%s won today's %s in %s."), nickname, say_daily(category_daily(category)),
                      time.text);
    return phrase(tr("%s won %s in %s."), nickname, say_heading(category).text, time.text);
}

struct phrase say_audience(int count)
{
    return phrase(tr("%d watching"), count);
}

struct phrase say_racers(const struct race *race)
{
    struct phrase names = {""};
    for (int i = 0; i < race->count; i++)
        names = listed(names, race->racers[i].nickname.text);
    return names;
}

struct phrase say_racer_result(const struct standings *standings, int index)
{
    const struct racer *racer = &standings->race->racers[index];
    if (racer->finished)
        return say_time(racer->time_ms);
    if (racer->gave_up)
        return phrase("%s", tr("gave up"));
    if (standings->away && standings->away[index])
        return phrase("%s", tr("away"));
    return standings->now_ms < racer->waits_until ? phrase("%s", tr("oops"))
                                                  : phrase("%d%%", racer->percent);
}

struct phrase say_racer_remarks(const struct race *race, int index)
{
    const struct racer *racer = &race->racers[index];
    struct phrase remarks = {""};
    if (racer->losses > 0)
        remarks = phrase(tr("+%d s"), racer->losses * (RACE_PENALTY_MS / 1000));
    if (racer->used_prop)
        remarks = listed(remarks, tr("props"));
    bool has_score = false;
    for (int i = 0; i < race->count; i++)
        has_score |= race->racers[i].earlier_wins > 0;
    return has_score ? listed(remarks, phrase(tr("won %d"), race_wins(race, index)).text) : remarks;
}

struct phrase say_rematch(const struct racing *racing)
{
    return phrase(racing->race.has_rematch ? tr("A rematch is open: %s.") : tr("Rematch at %s"),
                  say_title(&racing->next).text);
}

struct phrase say_race_news(const struct racing *racing, unsigned news)
{
    const char *rival = racing->race.racers[racing->rival].nickname.text;
    const int64_t left_ms = racing->race.ends_at - racing->session.player->now.ms;
    if (news & RACE_NEWS_FINISH) {
        const struct phrase finish = phrase(tr("%s has finished."), rival);
        return racing->phase == PHASE_RUNNING
                   ? sentences(finish.text, phrase(tr("You have %s more."),
                                                   say_clock((uint32_t)left_ms + 999).text)
                                                .text)
                   : finish;
    }
    if (news & RACE_NEWS_MISTAKE)
        return phrase(tr("%s made a mistake, and must wait."), rival);
    return news & RACE_NEWS_REMATCH && racing->phase == PHASE_RUNNING
               ? sentences(say_rematch(racing).text, tr("Finish or give up to join it."))
               : (struct phrase){""};
}

struct phrase say_invitation(const struct invitation *invitation)
{
    const struct race *race = &invitation->race;
    if (!invitation->is_own)
        return phrase(tr("Race %s"), race->racers[0].nickname.text);
    return race->started ? phrase("%s", tr("Back to your race"))
                         : phrase(tr("Your race: %d joined"), race->count);
}

struct phrase say_with_crown(const struct player *player, const struct week *last_week,
                             const struct nickname *nickname)
{
    for (int i = 0; i < last_week->count && last_week->rows[i].rank == 1; i++)
        if (strcmp(last_week->rows[i].nickname.text, nickname->text) == 0)
            return phrase("%s %s", nickname->text,
                          player_wants_ascii(player) ? tr("(champion)") : "👑");
    return phrase("%s", nickname->text);
}

static struct phrase with_points(struct phrase list, const char *source, int points)
{
    return points > 0 ? listed(list, phrase("%s %d", source, points).text) : list;
}

struct phrase say_sources(const struct points *points)
{
    int dailies = 0;
    for (int daily = 0; daily < DAILIES; daily++)
        dailies += points->dailies[daily];
    struct phrase list = with_points((struct phrase){""}, tr("dailies"), dailies);
    list = with_points(list, tr("races"), points->races);
    return with_points(list, tr("field"), points->field);
}

/* A daily gives no more points once it has ended, whether or not it was won. */
struct phrase say_points_left(const struct player *player, const struct week *week)
{
    struct points left = {.races = POINTS_FOR_FIRST - week->today.races,
                          .field = MOST_POINTS_FOR_FIELD - week->today.field};
    for (int daily = 0; daily < DAILIES; daily++)
        if (daily_status(player, (enum daily)daily, moment_day(player->now)).state < DAILY_WON)
            left.dailies[daily] = POINTS_FOR_FASTEST_DAILY;
    const struct phrase sources = say_sources(&left);
    return sources.text[0] ? phrase(tr("Today you can still earn up to: %s."), sources.text)
                           : phrase("%s", tr("You have earned all that you can today."));
}

const char *say_race_rules(void)
{
    return tr(
        "Racers get the same fresh deal. No hints, odds or undo. A losing move is taken back, "
        "and you wait ten seconds.");
}

struct phrase say_watch_state(const struct watch *watch)
{
    switch (watch->state) {
    case WATCH_BARRED_BY_DAILY:
        return phrase("%s", tr("That is a daily, so finish it yourself before you watch."));
    case WATCH_BARRED_BY_RACE:
        return phrase("%s", tr("You are still in that race, so you cannot watch it."));
    case WATCH_GONE:
        return phrase(tr("%s is not here, or plays in private."), watch->guest.nickname.text);
    default:
        return phrase(tr("%s is not at a game just now."), watch->guest.nickname.text);
    }
}

struct phrase say_leader_score(const struct leader *leader)
{
    return leader->lost ? phrase("%d/%d", leader->progress.done, leader->progress.total)
                        : say_time(leader->time_ms);
}

const char *say_week_rule(void)
{
    return tr("Each day: best race up to 5, each daily 3 (fastest 5), and 1 for every 30 tiles in "
              "the field, up to 3.");
}

struct phrase say_week_score(const struct week_row *row)
{
    return row->won + row->lost > 0 ? phrase(tr("races: you %d, them %d"), row->won, row->lost)
                                    : (struct phrase){""};
}

struct phrase say_week_winners(const struct player *player)
{
    const struct week last = news_of_week(player, 1);
    struct phrase names = {""};
    for (int i = 0; i < last.count && last.rows[i].rank == 1; i++)
        names = listed(names, last.rows[i].is_own ? tr("You") : last.rows[i].nickname.text);
    if (last.count > 0)
        names = phrase(tr("%s won last week, with %d points."), names.text, last.rows[0].points);
    free(last.rows);
    return names;
}

struct phrase say_friends_summary(const struct player *player)
{
    const struct week week = news_of_week(player, 0);
    const struct presence_list guests = guests_list(player);
    struct phrase words = {""};
    for (int i = 0; i < week.count; i++)
        if (week.rows[i].is_own)
            words = phrase(tr("#%d this week"), week.rows[i].rank);
    if (guests.count > 0)
        words = listed(words, phrase(tr("%d here"), guests.count).text);
    free(guests.guests);
    free(week.rows);
    return words;
}

const char *say_reaction(enum reaction reaction)
{
    static const char *const words[REACTIONS] = {N_("good game"), N_("wow"), N_("oops"),
                                                 N_("look here")};
    return tr(words[reaction]);
}

struct phrase say_heard(const struct heard *heard)
{
    return phrase(tr("%s: %s"), heard->nickname.text, say_reaction(heard->reaction));
}
