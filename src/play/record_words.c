#include "play/record_words.h"

#include "text/language.h"
#include "text/times.h"

#include <inttypes.h>

struct phrase daily_say_figure(const struct daily_status *status)
{
    const struct progress progress = status->progress;
    if (status->stage == DAILY_WON && status->time_ms > 0)
        return say_clock(status->time_ms);
    if (status->stage == DAILY_LOST && progress.total > 0)
        return phrase("%d%%", (int)(100 * (int64_t)progress.done / progress.total));
    return (struct phrase){""};
}

struct phrase daily_say_status(const struct daily_status *status)
{
    static const char *const words[] = {[DAILY_NOT_BEGUN] = N_("not begun"),
                                        [DAILY_IN_PROGRESS] = N_("in progress"),
                                        [DAILY_WON] = N_("won"),
                                        [DAILY_LOST] = N_("lost")};
    const struct phrase figure = daily_say_figure(status);
    if (!figure.text[0])
        return phrase("%s", tr(words[status->stage]));
    return phrase(status->stage == DAILY_WON ? tr("won in %s") : tr("lost at %s"), figure.text);
}

struct phrase say_finish(const struct finish *finish)
{
    return daily_say_status(&(struct daily_status){.stage = finish->won ? DAILY_WON : DAILY_LOST,
                                                   .time_ms = finish->time_ms,
                                                   .progress = finish->progress});
}

struct phrase daily_say_streak(const struct player *player, enum game_kind kind)
{
    const uint64_t days = daily_streak(player, kind);
    if (days <= 1)
        return phrase("%s", days == 1 ? tr("1 day so far") : "");
    return phrase(tr("%s days in a row"), phrase("%" PRIu64, days).text);
}

int daily_minutes_left(const struct player *player)
{
    return (int)(SECONDS_A_DAY - player->now.seconds % SECONDS_A_DAY + 59) / 60;
}

static struct phrase say_best_rate(const struct form *form)
{
    return form->best_rate > 0 ? phrase("%.2f", form->best_rate) : phrase("-");
}

static struct phrase say_most_cleared(const struct form *form)
{
    const struct progress most = form->furthest;
    return most.total > 0 ? phrase("%d/%d", most.done, most.total) : phrase("-");
}

static const struct {
    const char *label;
    struct phrase (*say)(const struct form *form);
} merits[] = {{N_("Best 3BV/s"), say_best_rate}, {N_("Most cleared"), say_most_cleared}};
_Static_assert(COUNT_OF(merits) == GAME_KINDS, "every game needs its merit");

const char *form_merit_label(enum game_kind kind)
{
    return tr(merits[kind].label);
}

struct phrase form_say_merit(enum game_kind kind, const struct form *form)
{
    return merits[kind].say(form);
}
