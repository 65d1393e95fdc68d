#include "play/records.h"

#include "store/archive.h"
#include "store/save.h"

#include <stdlib.h>

/* A day that has no line in the history is worked out from the tally and the archive. */
static struct daily_status status_of(const struct player *player, const struct archive *archive,
                                     enum daily daily, uint64_t day)
{
    const struct finish *finish = history_of_day(&player->history, daily, day);
    if (finish)
        return (struct daily_status){finish->won ? DAILY_WON : DAILY_LOST, finish_is_clean(finish),
                                     finish->time_ms, finish->progress};

    const struct tally *tally = records_tally(player, category_of_daily(daily));
    const bool clean = history_has_won_day(&player->history, daily, day);
    bool begun = tally->begun_day == day && day > 0;
    for (int i = archive->count - 1; i >= 0; i--) {
        const struct summary *summary = &archive->games[i].summary;
        if (!archived_is_daily(&archive->games[i], daily, day))
            continue;
        if (summary->state == STATE_WON || (summary->state == STATE_LOST && !clean))
            return (struct daily_status){summary->state == STATE_WON ? DAILY_WON : DAILY_LOST,
                                         clean, .time_ms = summary->time_ms};
        begun = true;
    }
    if (clean || (tally->ended_day == day && tally->begun_day == day && day > 0))
        return (struct daily_status){clean ? DAILY_WON : DAILY_LOST, .clean = clean};
    return (struct daily_status){.state = begun ? DAILY_IN_PROGRESS : DAILY_NOT_BEGUN};
}

void daily_statuses(const struct player *player, enum daily daily, uint64_t first_day, int count,
                    struct daily_status *statuses)
{
    struct archive archive = archive_list(player->games.text);
    for (int i = 0; i < count; i++)
        statuses[i] = status_of(player, &archive, daily, first_day + (uint64_t)i);
    archive_free(&archive);
}

struct daily_status daily_status(const struct player *player, enum daily daily, uint64_t day)
{
    struct daily_status status;
    daily_statuses(player, daily, day, 1, &status);
    return status;
}

/* Copies a game up to its first ending, since what followed is no part of its result. */
static struct game *up_to_first_end(const struct game *whole, const struct finish *finish)
{
    struct game *game = game_copy(whole, 0);
    while (game->first_end == STATE_PLAYING && game->move_count < whole->move_count)
        game_move(game, whole->log[game->move_count]);
    game->assisted = finish->assisted;
    return game;
}

struct game *daily_load(const struct player *player, enum daily daily, uint64_t day)
{
    const struct finish *finish = history_of_day(&player->history, daily, day);
    struct archive archive = archive_list(player->games.text);
    struct game *game = NULL;
    for (int i = 0; finish && !game && i < archive.count; i++) {
        const struct path file = archive_file(player->games.text, &archive.games[i]);
        struct game *whole =
            archive.games[i].summary.id == finish->id ? save_load(file.text, NULL) : NULL;
        if (whole && whole->first_end != STATE_PLAYING)
            game = up_to_first_end(whole, finish);
        game_free(whole);
    }
    archive_free(&archive);
    return game;
}

bool daily_would_be_spoiled(const struct player *player, const struct deal *deal)
{
    return deal_modes[deal->mode].is_dated &&
           daily_status(player, daily_of(deal->kind, deal->mode), deal->seed).state < DAILY_WON;
}

int daily_minutes_left(const struct player *player)
{
    return (int)(SECONDS_A_DAY - player->now.seconds % SECONDS_A_DAY + 59) / 60;
}

static int quickest_first(const void *left, const void *right)
{
    const uint32_t *a = left;
    const uint32_t *b = right;
    return (*a > *b) - (*a < *b);
}

static uint32_t median(uint32_t *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, quickest_first);
    return count > 0 ? (uint32_t)(((uint64_t)times[(count - 1) / 2] + times[count / 2]) / 2) : 0;
}

struct recent_results records_form(const struct player *player, const struct category *category)
{
    const struct history *history = &player->history;
    struct recent_results form = {0};
    const struct finish *newest_first[FORM_RECENT_GAMES];
    uint32_t *times = allocate((size_t)history->count + 1, sizeof *times);
    int wins = 0;
    for (int i = history->count - 1; i >= 0; i--) {
        const struct finish *finish = &history->finishes[i];
        if (finish->category != category || !finish_is_clean(finish))
            continue;
        if (form.recent_count < FORM_RECENT_GAMES)
            newest_first[form.recent_count++] = finish;
        if (finish->progress.done >= form.furthest.done)
            form.furthest = finish->progress;
        if (!finish->won)
            continue;
        times[wins++] = finish->time_ms;
        const double rate = finish->time_ms ? finish->progress.total * 1000.0 / finish->time_ms : 0;
        if (rate > form.best_rate)
            form.best_rate = rate;
    }
    for (int i = 0; i < form.recent_count; i++)
        form.recent[i] = newest_first[form.recent_count - 1 - i];
    form.median_ms = median(times, wins);
    free(times);
    return form;
}

uint64_t records_streak(const struct player *player, const struct category *category)
{
    return history_streak(&player->history, category, moment_day(player->now));
}

int records_level_reached(const struct player *player, enum game_kind kind)
{
    int reached = 0;
    for (int level = 0; level < deal_preset_count(kind); level++)
        if (records_stars(player, category_of_preset(kind, level)) > 0)
            reached = level + 1;
    return smaller(reached, deal_preset_count(kind) - 1);
}

bool records_has_played(const struct player *player, enum game_kind kind)
{
    FOR_EACH_CATEGORY (category)
        if (category_is_of(category, kind) && !tally_is_empty(records_tally(player, category)))
            return true;
    return false;
}

bool records_lists(const struct player *player, const struct category *category)
{
    return category->traits & ALWAYS_LISTED || !tally_is_empty(records_tally(player, category));
}
