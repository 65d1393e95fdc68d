#include "words/arcade.h"

#include "text/language.h"
#include "words/games.h"
#include "words/times.h"

struct phrase say_doing(const struct presence *guest)
{
    switch (guest->doing) {
    case DOING_GAME:
        return say_heading(guest->category);
    case DOING_RACE:
        return phrase("%s", tr("in a race"));
    case DOING_LESSON:
        return phrase("%s", tr("learning"));
    case DOING_WATCHING:
        return phrase("%s", tr("watching"));
    default:
        return phrase("%s", tr("in the menu"));
    }
}

struct phrase say_news(const struct player *player, const struct news_item *item)
{
    const char *nickname = item->nickname.text;
    const char *game = say_game(item->category->kind);
    const struct phrase time = say_clock(item->time_ms);
    if (item->in_race)
        return phrase(tr("%s finished a race first, in %s."), nickname, time.text);
    if (item->category->mode == MODE_DAILY &&
        item->seconds / SECONDS_A_DAY == moment_day(player->now))
        return phrase(tr("%s won today's %s in %s."), nickname, game, time.text);
    /* The title has a short line for it, and only a daily's category fails to tell the game. */
    const struct phrase won =
        (item->category->mode == MODE_DAILY ? say_heading : say_category)(item->category);
    return phrase(tr("%s won %s in %s."), nickname, won.text, time.text);
}

struct phrase say_audience(int count)
{
    return phrase(tr("%d watching"), count);
}

struct phrase say_racers(const struct race *race)
{
    struct phrase names = {""};
    for (int i = 0; i < race->count; i++)
        names = i == 0 ? phrase("%s", race->racers[i].nickname.text)
                       : phrase(tr("%s, %s"), names.text, race->racers[i].nickname.text);
    return names;
}

struct phrase say_racer_result(const struct racing *racing, int index)
{
    const struct racer *racer = &racing->race.racers[index];
    if (racer->finished)
        return say_time(racer->time_ms);
    if (racer->gave_up)
        return phrase("%s", tr("gave up"));
    return racing->away[index] ? phrase("%s", tr("away")) : phrase("%d%%", racer->percent);
}

struct phrase say_racer_remarks(const struct racer *racer)
{
    const struct phrase penalty =
        racer->losses > 0 ? phrase(tr("+%d s"), racer->losses * (RACE_PENALTY_MS / 1000))
                          : (struct phrase){""};
    if (!racer->used_prop)
        return penalty;
    return penalty.text[0] ? phrase(tr("%s, %s"), penalty.text, tr("props"))
                           : phrase("%s", tr("props"));
}

const char *say_race_rules(void)
{
    return tr("All get the same fresh deal. No hints, odds or undo. A losing move is taken back, "
              "and costs ten seconds.");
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
