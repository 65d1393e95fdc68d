#include "cli/plain/state.h"

#include "cli/describe.h"
#include "cli/game_cli.h"
#include "play/filing.h"
#include "play/next_deal.h"
#include "play/progress.h"
#include "play/records.h"
#include "play/start.h"
#include "play/walkthrough.h"
#include "text/language.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/session.h"
#include "words/stories.h"

#include <stdio.h>
#include <stdlib.h>

struct session *plain_session(struct plain *plain)
{
    if (plain->watch)
        return &plain->watch->session;
    if (plain->field)
        return &plain->field->session;
    if (plain->racing.id != 0)
        return &plain->racing.session;
    return plain->lessons.game ? &plain->lessons : plain->own;
}

const struct game *plain_game(struct plain *plain)
{
    return !plain->watch || plain->watch->state == WATCH_SHOWING ? plain_session(plain)->game
                                                                 : NULL;
}

void plain_refuse(const char *reason)
{
    printf("refused: %s\n", reason);
}

bool plain_allow(struct plain *plain, enum refusal refusal)
{
    if (refusal != ACCEPTED)
        plain_refuse(say_refusal(plain_session(plain), refusal).text);
    return refusal == ACCEPTED;
}

bool plain_switch(struct plain *plain, enum setting setting)
{
    struct fault fault;
    const int choice =
        plain->rest.length == 0 ? true : settings_parse_choice(setting, plain->rest, &fault);
    if (choice == UNCHOSEN)
        plain_refuse(fault.cause);
    else
        player_choose(plain->player, setting, choice);
    return choice != UNCHOSEN;
}

void plain_leave_all_but_race(struct plain *plain)
{
    if (plain->watch)
        watch_end(plain->watch);
    free(plain->watch);
    plain->watch = NULL;
    field_leave(plain->field);
    plain->field = NULL;
    session_end(&plain->lessons, SAVE_KEEP);
}

void plain_return_to_own_game(struct plain *plain)
{
    if (!plain->quitting &&
        (plain_is_racing(plain, PHASE_COUNTDOWN) || plain_is_racing(plain, PHASE_RUNNING)))
        puts(phrase(tr("The race goes on. Type join %s to return to it."),
                    plain->player->arcade->nickname.text)
                 .text);
    plain_leave_all_but_race(plain);
    racing_end(&plain->racing);
}

static void print_step(const struct walk_step *step)
{
    puts(sentences(tr(step->words), step->move[0] ? phrase(tr("Type %s."), step->move).text : "")
             .text);
}

void plain_print_aftermath(struct plain *plain)
{
    const struct session *session = plain_session(plain);
    const struct game_cli *cli = game_cli_of(session->game->setup.deal.kind);
    const enum state state = game_state(session->game);
    if (state == STATE_PLAYING && session->ghost.is_there)
        puts(say_ghost(session).text);
    if (walk_step(session))
        print_step(walk_step(session));
    if (state == STATE_PLAYING || session_check(session, CAN_UNDO) != ACCEPTED)
        return;

    results_store_now(plain->player);
    const struct stars none = {0, NO_TARGET};
    const struct remarks remarks =
        say_remarks(session, state == STATE_WON ? game_stars(session->game) : none);
    for (int i = 0; i < remarks.count; i++)
        puts(remarks.sentences[i].text);
    /* The screen shows a scene for a finished chapter and for the finale. Here each gets a line. */
    if (session->policy->counted && plain->player->awards.chapter)
        puts(say_gift(plain->player).text);
    if (session->policy->counted && plain->player->awards.finale)
        puts(say_finale(category_of(&session->game->setup.deal)));
    if (state == STATE_LOST && cli->after_loss)
        puts(deal_is_puzzle(&session->game->setup.deal)
                 ? tr("Type hint to hear which move lost it and how many to undo.")
                 : tr(cli->after_loss));
    if (session->judge)
        puts(session->lesson + 1 < lesson_count() ? tr("Type next for the next lesson.")
                                                  : tr(refusal_text(REFUSED_LAST_LESSON)));
    else if (deal_is_puzzle(&session->game->setup.deal))
        puts(tr("Type another for a fresh puzzle like this, or share to tell a friend."));
    else if (cli->review)
        puts(tr("Type new for another game, share to tell a friend, or review."));
    else
        puts(tr("Type new for another game, or share to tell a friend."));
    if (state == STATE_WON && session->policy->counted && has_next_level(session))
        puts(session->game->setup.deal.journey_number
                 ? tr("Type next for the next puzzle, or journey for them all.")
                 : tr("Type next for the next level."));
}

void plain_mention_displaced(struct plain *plain)
{
    const struct game *displaced = plain_session(plain)->displaced.game;
    if (displaced && displaced->move_count > 0 && !game_is_over(displaced))
        puts(tr("Your unfinished game is kept among your saves. Type back, before any move here, "
                "to return to it."));
}

/* At most one way to learn is offered: a stop that walks through an idea, or a lesson. */
static void offer_teaching(const struct session *session)
{
    const struct category *here = category_of(&session->game->setup.deal);
    const struct category *stop = walk_on_offer(session);
    const int lesson = here->puzzle ? journey_lesson(session->player, here) : -1;
    if (stop)
        puts(sentences(
                 say_walk_offer(stop).text,
                 phrase(tr("Type %s."), phrase("journey %d", category_stop(stop) + 1).text).text)
                 .text);
    else if (lesson >= 0 && session->game->move_count == 0)
        puts(phrase(tr("The lesson %s helps here. Type learn %d."), tr(lesson_at(lesson)->name),
                    lesson + 1)
                 .text);
}

void plain_introduce(struct plain *plain)
{
    const struct session *session = plain_session(plain);
    const struct game *game = session->game;
    const enum game_kind kind = game->setup.deal.kind;
    plain->hints = 0;
    describe_opening(session);
    plain_print_aftermath(plain);
    if (deal_modes[game->setup.deal.mode].is_unfair)
        puts(tr(words_of(kind)->classic));
    if (*say_introduction(session))
        puts(say_introduction(session));
    offer_teaching(session);
    if (game->assisted && game_state(game) == STATE_PLAYING && session->policy->counted)
        puts(tr("This game is assisted, so it sets no record."));
    if (session_help_wants_confirming(session))
        puts(tr("This is your first try at this daily. Any hint, odds, prop or undo acts at once, "
                "and ends its chance of a record."));
    plain_mention_displaced(plain);
    puts(tr(game_cli_of(kind)->prompt));
    if (player_setting(plain->player, SETTING_BRIEF) && !plain->knows_queries[kind])
        puts(tr(game_cli_of(kind)->queries));
    plain->knows_queries[kind] = true;
}

void plain_deal(struct plain *plain, struct deal deal)
{
    if (!plain_allow(plain, start_deal(plain->own, deal)))
        return;
    plain_return_to_own_game(plain);
    plain_introduce(plain);
}
