#include "words/session.h"

#include "engine/seek/rules/cast.h"
#include "play/walkthrough.h"
#include "text/language.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/records.h"
#include "words/stories.h"
#include "words/times.h"

#include <errno.h>

struct phrase say_refusal(const struct session *session, enum refusal refusal)
{
    return refusal == REFUSED_BY_JUDGE
               ? words_of(session->game->setup.deal.kind)->objection(session->game, session->judged)
               : phrase("%s", tr(refusal_text(refusal)));
}

static struct phrase say_awards(const struct session *session)
{
    const struct awards awards = session->player->awards;
    if (!session->policy->counted)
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

static struct phrase say_why_no_record(const struct session *session)
{
    const struct game *game = session->game;
    if (!session->policy->counted || game_state(game) != STATE_WON || session_is_clean(session) ||
        game->setup.deal.journey_number > 0)
        return (struct phrase){""};
    if (game->assisted)
        return phrase("%s", tr("Assisted, so no record."));
    return phrase("%s", game->setup.deal.origin == ORIGIN_FRESH
                            ? tr("Too late for its day, so no record.")
                            : tr("A known deal, so no record."));
}

static struct phrase say_streak(const struct session *session)
{
    const struct deal *deal = &session->game->setup.deal;
    const bool counts = session->policy->counted && deal_modes[deal->mode].is_dated &&
                        game_state(session->game) == STATE_WON && session_is_clean(session);
    const struct phrase streak =
        counts ? say_daily_streak(session->player, daily_of(deal->kind, deal->mode))
               : (struct phrase){""};
    return streak.text[0] ? phrase("%s%s", streak.text, full_stop()) : streak;
}

static struct phrase say_new_face(const struct session *session)
{
    const struct seek_operator *found = seek_operator_with(session->player->awards.found);
    return found && session->policy->counted
               ? phrase(tr("%s is new in your album!"), tr(found->name))
               : (struct phrase){""};
}

struct remarks say_remarks(const struct session *session, struct stars stars)
{
    /* The remark on stars covers any help, so it replaces the reason for having no record. */
    const struct phrase all[MOST_REMARKS] = {
        stars.count > 0 ? say_stars(session->game, stars) : say_why_no_record(session),
        say_ghost(session), say_awards(session), say_streak(session), say_new_face(session)};
    struct remarks remarks = {.count = 0};
    for (int i = 0; i < MOST_REMARKS; i++)
        if (all[i].text[0])
            remarks.sentences[remarks.count++] = all[i];
    return remarks;
}

const char *say_introduction(const struct session *session)
{
    const struct game *game = session->game;
    const struct deal *deal = &game->setup.deal;
    if (!session->policy->counted || game_state(game) != STATE_PLAYING || walk_step(session))
        return "";
    if (deal->journey_number > 0)
        return game->move_count == 0 ? say_story(category_of(deal)) : "";
    if (deal_modes[deal->mode].is_dated && !session_is_clean(session) && game->move_count == 0)
        return tr("This is practice.");
    enum { COACHED_MOVES = 3 };
    return game->move_count < COACHED_MOVES && !records_has_played(session->player, deal->kind)
               ? tr(words_of(deal->kind)->how_to_play)
               : "";
}

struct phrase say_walk_offer(const struct category *stop)
{
    /* The names are in the order of the ideas' bits. */
    static const char *const ideas[IDEA_COUNT] = {N_("gaps"),          N_("shy tiles"),
                                                  N_("counted lines"), N_("patches"),
                                                  N_("a narrow slot"), N_("sleepers")};
    int idea = 0;
    while (stop->puzzle->teaches != 1U << idea)
        idea++;
    return phrase(tr("New to %s? Stop %d of the journey shows how."), tr(ideas[idea]),
                  category_stop(stop) + 1);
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
    return phrase(ghost_has_won(ghost, game) ? tr("Not quick enough. %s: %s.")
                                             : tr("You were quicker! %s: %s."),
                  name, say_time(ghost->reached_ms[100]).text);
}
