#include "words/session.h"

#include "text/language.h"
#include "words/games.h"
#include "words/records.h"
#include "words/times.h"

#include <errno.h>

struct phrase say_refusal(const struct session *session, enum refusal refusal)
{
    return refusal == REFUSED_BY_JUDGE
               ? words_of(session->game->setup.deal.kind)->objection(session->game, session->judged)
               : phrase("%s", tr(refusal_text(refusal)));
}

struct phrase say_awards(const struct session *session)
{
    const struct awards awards = session->player->awards;
    if (!session->terms->counted)
        return (struct phrase){""};
    if (awards.rank > 0 && awards.real_ms >= game_time_ms(session->game) + 1000)
        return phrase(tr("Number %d on the leaderboard! With pauses it took %s."), awards.rank,
                      say_clock(awards.real_ms).text);
    if (awards.rank > 0)
        return phrase(tr("Number %d on the leaderboard!"), awards.rank);
    if (awards.too_fast)
        return phrase("%s", awards.best_time
                                ? tr("A new best time, but too fast for the leaderboard.")
                                : tr("Too fast for a hand, so not on the leaderboard."));
    if (awards.best_time)
        return phrase("%s", tr("A new best time!"));
    return (struct phrase){""};
}

struct phrase say_why_no_record(const struct session *session)
{
    const struct game *game = session->game;
    if (!session->terms->counted || game_state(game) != STATE_WON || session_is_clean(session) ||
        game->setup.deal.journey_number > 0)
        return (struct phrase){""};
    if (game->assisted)
        return phrase("%s", tr("Assisted, so no record."));
    return phrase("%s", game->setup.deal.origin == ORIGIN_FRESH
                            ? tr("Too late for its day, so no record.")
                            : tr("A known deal, so no record."));
}

struct phrase say_streak(const struct session *session)
{
    const struct deal *deal = &session->game->setup.deal;
    const bool counts = session->terms->counted && deal_modes[deal->mode].is_dated &&
                        game_state(session->game) == STATE_WON && session_is_clean(session);
    const struct phrase streak =
        counts ? say_daily_streak(session->player, daily_of(deal->kind, deal->mode))
               : (struct phrase){""};
    return streak.text[0] ? phrase("%s%s", streak.text, full_stop()) : streak;
}

const char *say_help_cost(const struct session *session)
{
    const struct game *game = session->game;
    const struct deal *deal = &game->setup.deal;
    const struct category *category = category_of(deal);
    if (!session->terms->counted || game_state(game) != STATE_PLAYING ||
        deal->origin == ORIGIN_FILE)
        return "";
    if (category->traits & EARNS_STARS)
        return game_stars(game) > 1 ? tr("Hints and undo cost stars.") : "";
    if (deal_modes[deal->mode].is_dated)
        return session_is_clean(session) ? tr("A hint or undo ends the streak.")
                                         : tr("This is practice.");
    return session_is_clean(session) && category_is_timed(category)
               ? tr("A hint or undo rules out a best time.")
               : "";
}

static const char *say_disk_trouble(const struct player *player, int error)
{
    if (!player->games.text[0])
        return tr("there is no home folder");
    if (error == ENOSPC || error == EDQUOT || error == EFBIG)
        return tr("there is no space left");
    return error == EACCES || error == EROFS || error == EPERM ? tr("the folder is read-only")
                                                               : tr("it cannot be written");
}

struct phrase say_warning(const struct player *player, const struct warning *warning)
{
    static const char *const plain[] = {
        [WARNING_NO_SETTINGS] = N_("Warning: the settings file cannot be read."),
        [WARNING_SAVE_SET_ASIDE] = N_("Warning: a damaged save was set aside."),
        [WARNING_UNREADABLE_SAVE] = N_("Warning: a save cannot be read, and is left as it is."),
        [WARNING_OPEN_ELSEWHERE] = N_("This game is open elsewhere too, so here is a copy of it."),
        [WARNING_FUTURE_DAY] = N_("An arcade keeps each daily for its own day.")};
    const struct fault *fault = &warning->fault;
    if (warning->kind == WARNING_SAVE_SET_ASIDE && !player->arcade)
        return phrase(tr("Warning: a save damaged at line %d was set aside as %s"), fault->line,
                      warning->name);
    switch (warning->kind) {
    case WARNING_NOT_SAVED:
        return phrase(tr("Warning: not saved, as %s. Play goes on."),
                      say_disk_trouble(player, warning->error));
    case WARNING_BAD_SETTING:
        return phrase(tr("Warning: settings line %d is ignored: %s"), fault->line,
                      tr(fault->cause));
    case WARNING_BAD_VARIABLE:
        return phrase(tr("Warning: %s is ignored: %s"), warning->name, fault->cause);
    case WARNING_DAMAGED_RESULTS:
        return phrase(tr("Warning: the results are damaged at line %d. The rest still count."),
                      fault->line);
    case WARNING_NO_RESULTS:
        return phrase(tr("Warning: the history of results cannot be read: %s"), tr(fault->cause));
    default:
        return phrase("%s", tr(plain[warning->kind]));
    }
}

struct phrase say_ghost(const struct session *session)
{
    const struct ghost *ghost = &session->ghost;
    const struct game *game = session->game;
    if (!ghost->is_there)
        return (struct phrase){""};
    const char *name = ghost->nickname.text[0] ? ghost->nickname.text : tr("Your best");
    if (game_state(game) != STATE_WON)
        return phrase(tr("You %d%%, %s %d%%"), game_percent_shown(game), name,
                      ghost_percent(ghost, session_time_ms(session)));
    return phrase(game_time_ms(game) < ghost->reached_ms[100] ? tr("You were quicker! %s: %s.")
                                                              : tr("Not quick enough. %s: %s."),
                  name, say_time(ghost->reached_ms[100]).text);
}
