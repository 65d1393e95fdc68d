#include "words/records.h"

#include "text/language.h"
#include "words/times.h"

#include <inttypes.h>

struct phrase say_daily_figure(const struct daily_status *status)
{
    const struct progress progress = status->progress;
    if (status->state == DAILY_WON && status->time_ms > 0)
        return say_clock(status->time_ms);
    if (status->state == DAILY_LOST && progress.total > 0)
        return phrase("%d%%", (int)(100 * (int64_t)progress.done / progress.total));
    return (struct phrase){""};
}

struct phrase say_daily_status(const struct daily_status *status)
{
    static const char *const words[] = {[DAILY_NOT_BEGUN] = N_("not begun"),
                                        [DAILY_IN_PROGRESS] = N_("in progress"),
                                        [DAILY_WON] = N_("won"),
                                        [DAILY_LOST] = N_("lost")};
    const struct phrase figure = say_daily_figure(status);
    if (!figure.text[0])
        return phrase("%s", tr(words[status->state]));
    return phrase(status->state == DAILY_WON ? tr("won in %s") : tr("lost at %s"), figure.text);
}

struct phrase say_finish(const struct finish *finish)
{
    return say_daily_status(&(struct daily_status){.state = finish->won ? DAILY_WON : DAILY_LOST,
                                                   .time_ms = finish->time_ms,
                                                   .progress = finish->progress});
}

struct phrase say_daily_streak(const struct player *player, enum daily daily)
{
    const uint64_t days = records_streak(player, category_of_daily(daily));
    if (days <= 1)
        return phrase("%s", days == 1 ? tr("1 day so far") : "");
    return phrase(tr("%s days in a row"), phrase("%" PRIu64, days).text);
}

const char *say_star_without_win(const struct tally *tally)
{
    return tally->stars > 0 && tally->won + tally->practice_won == 0
               ? tr("Won after undoing a loss.")
               : "";
}

static struct phrase say_best_rate(const struct recent_results *form)
{
    return form->best_rate > 0 ? phrase("%.2f", form->best_rate) : phrase("-");
}

static struct phrase say_most_cleared(const struct recent_results *form)
{
    const struct progress most = form->furthest;
    return most.total > 0 ? phrase("%d/%d", most.done, most.total) : phrase("-");
}

const struct merit *merit_of(enum game_kind kind)
{
    static const struct merit merits[] = {
        {MEASURE_SPEED, N_("Best 3BV/s"),
         N_("In the chart, a taller bar is a faster win, and x is a loss."), say_best_rate},
        {MEASURE_PROGRESS, N_("Most cleared"),
         N_("In the chart, a taller bar is more of the pile cleared."), say_most_cleared}};
    _Static_assert(COUNT_OF(merits) == GAME_KINDS, "every game needs its merit");
    return &merits[kind];
}
