#include "cli/plain/commands.h"

#include "cli/listing.h"
#include "store/moment.h"
#include "text/language.h"
#include "words/games.h"
#include "words/records.h"
#include "words/times.h"

#include <stdio.h>
#include <string.h>

enum { MONTH_LENGTH = sizeof "2026-12" - 1, MOST_DAYS_A_MONTH = 31 };

static struct phrase say_status(enum daily daily, const struct daily_status *status)
{
    const struct phrase words = phrase("%s %s", say_daily(daily), say_daily_status(status).text);
    return status->state >= DAILY_WON && !status->clean ? phrase(tr("%s (practice)"), words.text)
                                                        : words;
}

static struct phrase say_todays(const struct player *player, enum daily daily)
{
    const struct daily_status status = daily_status(player, daily, moment_day(player->now));
    return say_status(daily, &status);
}

void plain_mention_today(const struct player *player)
{
    struct listing listing = {.label = tr("Today's dailies:")};
    for (int daily = 0; daily < DAILIES; daily++)
        listing_add(&listing, say_todays(player, (enum daily)daily));
    printf("%s %s\n", full_stop(), tr("Type today for more."));
}

void command_today(struct plain *plain)
{
    const struct player *player = plain->player;
    const int minutes = daily_minutes_left(player);
    puts(phrase(tr("Today is %s. Days are UTC, so the next begins in %d h %d min."),
                say_date(moment_day(player->now)).text, minutes / 60, minutes % 60)
             .text);
    for (int daily = 0; daily < DAILIES; daily++) {
        const struct phrase streak = say_daily_streak(player, (enum daily)daily);
        printf("%s%s%s\n", say_todays(player, (enum daily)daily).text, streak.text[0] ? ", " : "",
               streak.text);
    }
    puts(tr("Type daily and puzzle, seek or sheep to play, or calendar for past days."));
}

static void print_month(const struct player *player, uint64_t first)
{
    const struct stored_date month = stored_date_of(first);
    struct daily_status statuses[DAILIES][MOST_DAYS_A_MONTH];
    for (int daily = 0; daily < DAILIES; daily++)
        daily_statuses(player, (enum daily)daily, first, MOST_DAYS_A_MONTH, statuses[daily]);
    int played = 0;
    for (int i = 0; i < MOST_DAYS_A_MONTH; i++) {
        const struct stored_date date = stored_date_of(first + (uint64_t)i);
        if (strncmp(date.text, month.text, MONTH_LENGTH) != 0)
            break;
        const struct phrase label = phrase("%s:", date.text);
        struct listing listing = {.label = label.text};
        for (int daily = 0; daily < DAILIES; daily++)
            if (statuses[daily][i].state != DAILY_NOT_BEGUN)
                listing_add(&listing, say_status((enum daily)daily, &statuses[daily][i]));
        listing_end(&listing, "\n");
        played += listing.count;
    }
    if (played == 0)
        puts(tr("No daily of that month has been begun."));
}

void command_calendar(struct plain *plain)
{
    const uint64_t today = moment_day(plain->player->now);
    const struct phrase month = plain->rest.length > 0
                                    ? phrase("%s", span_quote(plain->rest).text)
                                    : phrase("%.*s", MONTH_LENGTH, stored_date_of(today).text);
    uint64_t first;
    if (!stored_date_parse(phrase("%s-01", month.text).text, &first) || first > today) {
        plain_refuse(tr("Name a month that has begun, as YYYY-MM."));
        return;
    }
    print_month(plain->player, first);
    puts(phrase(tr("Past days count as practice. Play one as with daily sheep %s."),
                stored_date_of(first).text)
             .text);
}

void command_daily(struct plain *plain)
{
    struct span date = plain->rest;
    const int daily = span_find(span_word(&date), daily_names, DAILIES);
    const uint64_t today = moment_day(plain->player->now);
    uint64_t day = today;
    if (daily < 0)
        plain_refuse(
            tr("Type daily and puzzle, seek or sheep to play, or calendar for past days."));
    else if (date.length > 0 && (!stored_date_parse(span_quote(date).text, &day) || day > today))
        plain_refuse(tr("Name a day that has begun, as YYYY-MM-DD."));
    else
        plain_deal(plain, deal_of_day((enum daily)daily, day));
}
