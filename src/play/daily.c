#include "play/daily.h"

#include "store/archive.h"

/* Version 1.0 kept no history, so its dailies are told from the archive and the counts. */
static struct daily_status status_of(const struct player *player, const struct archive *archive,
                                     enum game_kind kind, uint64_t day)
{
    const struct finish *finish = history_of_day(&player->history, kind, day);
    if (finish)
        return (struct daily_status){finish->won ? DAILY_WON : DAILY_LOST, finish_is_clean(finish),
                                     finish->time_ms, finish->progress};

    const struct counts *counts = &player->results.counts[category_of_daily(kind)];
    const bool ended = counts->ended_day == day;
    const bool in_streak = ended && counts->streak > 0;
    bool begun = counts->begun_day == day;
    for (int i = archive->count - 1; i >= 0; i--) {
        const struct label *label = &archive->games[i].label;
        if (archive->games[i].kind != kind || !label->daily || label->seed != day)
            continue;
        if (label->state != STATE_PLAYING)
            return (struct daily_status){label->state == STATE_WON ? DAILY_WON : DAILY_LOST,
                                         .clean = in_streak, .time_ms = label->time_ms};
        begun = true;
    }
    if (ended)
        return (struct daily_status){in_streak ? DAILY_WON : DAILY_LOST, .clean = in_streak};
    return (struct daily_status){.stage = begun ? DAILY_IN_PROGRESS : DAILY_NOT_BEGUN};
}

void daily_statuses(const struct player *player, enum game_kind kind, uint64_t first_day, int count,
                    struct daily_status *statuses)
{
    struct archive archive = archive_list(&player->games);
    for (int i = 0; i < count; i++)
        statuses[i] = status_of(player, &archive, kind, first_day + (uint64_t)i);
    archive_free(&archive);
}

struct daily_status daily_status(const struct player *player, enum game_kind kind, uint64_t day)
{
    struct daily_status status;
    daily_statuses(player, kind, day, 1, &status);
    return status;
}

uint64_t daily_streak(const struct player *player, enum game_kind kind)
{
    return results_streak(&player->results, category_of_daily(kind), moment_day(player->now));
}
