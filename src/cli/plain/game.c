#include "cli/plain/commands.h"

#include "cli/describe.h"
#include "cli/game_cli.h"
#include "engine/file/read.h"
#include "play/records.h"
#include "store/clock.h"
#include "text/language.h"
#include "words/journey.h"
#include "words/share.h"

#include <stdio.h>
#include <stdlib.h>

static const struct game_cli *cli_of(struct plain *plain)
{
    return game_cli_of(plain_session(plain)->game->setup.deal.kind);
}

static void tell_if_newly_assisted(struct plain *plain, bool was_assisted)
{
    const struct session *session = plain_session(plain);
    if (!was_assisted && session->game->assisted && session->policy->counted)
        puts(tr("This game is assisted, so it sets no record."));
}

void command_move(struct plain *plain)
{
    struct session *session = plain_session(plain);
    if (plain->field)
        plain_follow_field(plain); /* Others' moves must not be reported as part of this move. */
    struct span rest = plain->line;
    const int kind = span_find(span_word(&rest), move_names, MOVE_KINDS);
    const struct move move = {.kind = (enum move_kind)kind,
                              .target = read_target(session->game, rest)};
    if (kind == MOVE_TURN && move.target == NO_TARGET && span_holds(rest, " ")) {
        plain_refuse(tr("Turn one tile at a time, or a count that this board has, such as row 3."));
        return;
    }
    const bool is_planned = kind == MOVE_SHUFFLE && cli_of(plain)->shuffle;
    const bool was_assisted = session->game->assisted;
    uint8_t *before = describe_glance(session->game, plain->player);
    if (plain_allow(plain,
                    is_planned ? cli_of(plain)->shuffle(session) : session_move(session, move))) {
        plain->hints = 0;
        if (plain->field && (!before || game_state(session->game) != STATE_PLAYING))
            plain_describe_field(plain, false);
        else
            describe_outcome(session, before);
        tell_if_newly_assisted(plain, was_assisted);
        plain_print_aftermath(plain);
    } else if (kind == MOVE_UNDO) {
        plain_mention_displaced(plain);
    }
    free(before);
}

/* The notice comes first here, because scripts read the hint from the end of the reply. */
void command_hint(struct plain *plain)
{
    const bool was_assisted = plain_session(plain)->game->assisted;
    const char *idea = session_first_hint(plain_session(plain));
    if (session_check_help(plain_session(plain)) == ACCEPTED)
        session_note_help(plain_session(plain));
    tell_if_newly_assisted(plain, was_assisted);
    if (idea)
        puts(tr(idea));
    plain->hints += plain_allow(plain, cli_of(plain)->hint(plain_session(plain), plain->hints));
}

void command_odds(struct plain *plain)
{
    const bool was_assisted = plain_session(plain)->game->assisted;
    plain_allow(plain, cli_of(plain)->odds ? cli_of(plain)->odds(plain_session(plain))
                                           : REFUSED_OTHER_GAME);
    tell_if_newly_assisted(plain, was_assisted);
}

void command_pencil(struct plain *plain)
{
    struct session *session = plain_session(plain);
    plain_allow(plain, cli_of(plain)->pencil
                           ? cli_of(plain)->pencil(session, read_target(session->game, plain->rest))
                           : REFUSED_OTHER_GAME);
}

void command_look(struct plain *plain)
{
    const struct game *game = plain_game(plain);
    if (plain->watch && (!game || plain->rest.length == 0)) {
        describe_watched(plain->watch);
        return;
    }
    if (!game || plain->rest.length == 0) {
        if (plain->field) {
            plain_describe_field(plain, true);
        } else if (game) {
            describe_game(plain_session(plain));
            plain_print_aftermath(plain);
        }
        if (plain->racing.id != 0)
            describe_race(&plain->racing);
        return;
    }
    const char *objection =
        game_cli_of(game->setup.deal.kind)->answer(game, plain->player, plain->rest);
    if (objection)
        plain_refuse(objection);
}

static bool allow_if_ended(struct plain *plain)
{
    const bool ended = plain_game(plain) && game_state(plain_game(plain)) != STATE_PLAYING;
    if (!ended)
        plain_refuse(tr("That has to wait until the game has ended."));
    return ended;
}

void command_review(struct plain *plain)
{
    if (plain_game(plain) && !cli_of(plain)->review)
        plain_allow(plain, REFUSED_OTHER_GAME);
    else if (allow_if_ended(plain))
        cli_of(plain)->review(plain_session(plain)->game);
}

static void print_share(struct share share)
{
    struct buffer text = {0};
    share_write(&text, &share);
    fputs(text.text, stdout);
    buffer_free(&text);
}

void command_share(struct plain *plain)
{
    if (allow_if_ended(plain))
        print_share(say_share(plain_session(plain)->game, player_wants_ascii(plain->player)));
}

void command_share_daily(struct plain *plain)
{
    const int daily = span_find(plain->rest, daily_names, DAILIES);
    struct game *game =
        daily < 0 ? NULL
                  : daily_load(plain->player, (enum daily)daily, moment_day(plain->player->now));
    if (game)
        print_share(say_share(game, player_wants_ascii(plain->player)));
    else if (span_is(plain->rest, "journey"))
        print_share(say_journey_share(plain->player, player_wants_ascii(plain->player)));
    else
        plain_refuse(tr("Type share and puzzle, seek or sheep, once you have finished today's."));
    game_free(game);
}
