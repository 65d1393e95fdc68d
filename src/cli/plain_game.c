#include "cli/commands.h"

#include "cli/describe.h"
#include "cli/game_cli.h"
#include "engine/file/read.h"
#include "play/lesson.h"
#include "text/games.h"
#include "text/language.h"
#include "text/share.h"

#include <stdio.h>
#include <stdlib.h>

static const struct game_cli *cli_of(const struct plain *plain)
{
    return game_cli_of(plain->session->game->setup.deal.kind);
}

/* False if it refused, because the game in hand is not the player's to play just now. */
static bool allow_play(const struct plain *plain)
{
    const char *objection = NULL;
    if (plain->watch)
        objection = tr("You are only watching. Type back for your own game.");
    else if (plain->racing && !plain_is_racing(plain))
        objection = tr("Your race is not under way.");
    if (objection)
        plain_refuse(objection);
    return !objection;
}

static void print_aftermath(const struct plain *plain)
{
    if (game_state(plain->session->game) == STATE_PLAYING || plain->racing)
        return;
    session_settle(plain->session);
    const struct phrase honours = session_say_honours(plain->session);
    if (honours.text[0])
        puts(honours.text);
    if (plain->session->honours.found)
        cli_of(plain)->welcome(plain->player, plain->session->honours.found);
    if (game_state(plain->session->game) == STATE_LOST && cli_of(plain)->after_loss)
        puts(tr(cli_of(plain)->after_loss));
    if (plain_is_in_lesson(plain))
        puts(plain->lesson + 1 < lesson_count()
                 ? tr("Type next for the next lesson.")
                 : tr("That was the last lesson. Type seek or sheep for a real game."));
    else if (cli_of(plain)->review)
        puts(tr("Type new for another game, share to tell a friend, or review."));
    else
        puts(tr("Type new for another game, or share to tell a friend."));
}

void plain_introduce(struct plain *plain)
{
    const struct game *game = plain->session->game;
    const enum game_kind kind = game->setup.deal.kind;
    plain->hints = 0;
    describe_opening(game, plain->player);
    print_aftermath(plain);
    if (game->setup.deal.classic)
        puts(say_classic(kind));
    if (!plain_is_in_lesson(plain) && !results_has_played(&plain->player->results, kind))
        puts(say_how_to_play(kind));
    if (game->assisted && game_state(game) == STATE_PLAYING && plain->session->terms.counted)
        puts(tr("This game is assisted, so it sets no record."));
    if (session_help_wants_confirming(plain->session))
        puts(tr("This is your first try at this daily. Any hint, odds, prop or undo acts at once, "
                "and ends its chance of a record."));
    plain_mention_displaced(plain);
    puts(tr(cli_of(plain)->prompt));
    if (player_setting(plain->player, SETTING_BRIEF))
        puts(tr(cli_of(plain)->queries));
}

static void tell_if_newly_assisted(const struct plain *plain, bool was_assisted)
{
    const struct session *session = plain->session;
    if (!was_assisted && session->game->assisted && session->terms.counted)
        puts(tr("This game is assisted, so it sets no record."));
}

void command_move(struct plain *plain)
{
    if (!allow_play(plain))
        return;
    struct session *session = plain->session;
    struct span rest = plain->line;
    const int kind = span_find(span_word(&rest), move_names, MOVE_KINDS);
    const struct move move = {.kind = (enum move_kind)kind,
                              .target = read_target(session->game, rest)};
    const bool is_planned = kind == MOVE_SHUFFLE && cli_of(plain)->shuffle;
    const bool was_assisted = session->game->assisted;
    uint8_t *before = describe_glance(session->game, plain->player);
    if (plain_allow(plain,
                    is_planned ? cli_of(plain)->shuffle(session) : session_move(session, move))) {
        plain->hints = 0;
        describe_outcome(session->game, plain->player, before);
        tell_if_newly_assisted(plain, was_assisted);
        print_aftermath(plain);
    } else if (kind == MOVE_UNDO) {
        plain_mention_displaced(plain);
    }
    free(before);
}

/* The notice comes first here, because scripts read the hint from the end of the reply. */
void command_hint(struct plain *plain)
{
    if (!allow_play(plain))
        return;
    const bool was_assisted = plain->session->game->assisted;
    if (session_check_help(plain->session) == ACCEPTED)
        session_note_help(plain->session);
    tell_if_newly_assisted(plain, was_assisted);
    plain->hints += plain_allow(plain, cli_of(plain)->hint(plain->session, plain->hints));
}

void command_odds(struct plain *plain)
{
    if (!allow_play(plain))
        return;
    const bool was_assisted = plain->session->game->assisted;
    plain_allow(plain,
                cli_of(plain)->odds ? cli_of(plain)->odds(plain->session) : REFUSED_OTHER_GAME);
    tell_if_newly_assisted(plain, was_assisted);
}

const struct game *plain_game_in_view(const struct plain *plain)
{
    if (plain->watch)
        return plain->watch->state == WATCH_SHOWING ? plain->watch->game : NULL;
    return plain->racing ? plain->racing->session.game : plain->session->game;
}

void command_look(struct plain *plain)
{
    const struct game *game = plain_game_in_view(plain);
    if (plain->watch && (!game || plain->rest.length == 0)) {
        plain_describe_watched(plain);
        return;
    }
    if (!game || plain->rest.length == 0) {
        if (game) {
            describe_game(game, plain->player);
            print_aftermath(plain);
        }
        if (plain->racing)
            plain_describe_race(plain);
        return;
    }
    const char *objection =
        game_cli_of(game->setup.deal.kind)->answer(game, plain->player, plain->rest);
    if (objection)
        plain_refuse(objection);
}

static bool allow_if_ended(const struct plain *plain)
{
    const bool ended = game_state(plain->session->game) != STATE_PLAYING;
    if (!ended)
        plain_refuse(tr("That has to wait until the game has ended."));
    return ended;
}

void command_review(struct plain *plain)
{
    if (!cli_of(plain)->review)
        plain_allow(plain, REFUSED_OTHER_GAME);
    else if (allow_if_ended(plain))
        cli_of(plain)->review(plain->session->game);
}

void command_share(struct plain *plain)
{
    if (!allow_if_ended(plain))
        return;
    const struct share share = say_share(plain->session->game, player_wants_ascii(plain->player));
    for (int i = 0; i < share.count; i++)
        puts(share.lines[i].text);
}
