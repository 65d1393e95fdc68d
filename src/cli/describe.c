#include "cli/describe.h"

#include "cli/game_cli.h"
#include "engine/file/write.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/times.h"

#include <stdio.h>
#include <stdlib.h>

static const struct game_cli *cli_of(const struct game *game)
{
    return game_cli_of(game->setup.deal.kind);
}

/* The title's colon is never translated, because scripts look for it. */
static void print_title(const struct deal *deal)
{
    printf("%s: %s\n", say_game(deal->kind), say_deal(deal).text);
}

static void print_figures(const struct ending *ending, int first, int end)
{
    for (int i = first; i < end; i++)
        printf("%s %s%s", ending->figures[i].label, ending->figures[i].value,
               i + 1 < end ? ", " : "\n");
}

static void describe_result(const struct session *session)
{
    const struct game *game = session->game;
    if (game_state(game) == STATE_PLAYING)
        return;
    const struct ending ending = say_ending(game, &session->ghost);
    printf("%s %s\n", ending.verdict, ending.story.text);
    if (ending.detail.text[0])
        puts(ending.detail.text);
    print_figures(&ending, 0, ending.first_extra);
    print_figures(&ending, ending.first_extra, ending.figure_count);
    const struct phrase command = say_command(&game->setup);
    if (command.text[0])
        printf("%s %s\n", tr("The same deal:"), command.text);
}

void describe_game(const struct session *session)
{
    print_title(&session->game->setup.deal);
    cli_of(session->game)->describe(session->game, session->player);
    describe_result(session);
}

void describe_opening(const struct session *session)
{
    const struct game_cli *cli = cli_of(session->game);
    const bool brief = player_setting(session->player, SETTING_BRIEF);
    print_title(&session->game->setup.deal);
    (brief ? cli->summarize : cli->describe)(session->game, session->player);
    describe_result(session);
}

void describe_outcome(const struct session *session, const uint8_t *before)
{
    const struct game *game = session->game;
    if (!player_setting(session->player, SETTING_BRIEF)) {
        describe_game(session);
        return;
    }
    const enum move_kind kind = game->log[game->move_count - 1].kind;
    if (kind == MOVE_UNDO || kind == MOVE_REDO)
        printf("%s ", kind == MOVE_UNDO ? tr("Undone.") : tr("Redone."));
    cli_of(game)->report(game, session->player, before);
    describe_result(session);
}

uint8_t *describe_glance(const struct game *game, const struct player *player)
{
    if (!player_setting(player, SETTING_BRIEF))
        return NULL;
    const int count = setup_target_count(&game->setup);
    const struct game_cli *cli = cli_of(game);
    uint8_t *appearances = allocate((size_t)count, sizeof *appearances);
    for (int target = 0; target < count; target++)
        appearances[target] = cli->appearance(game, target);
    return appearances;
}

void describe_move(const struct game *game, struct move move)
{
    struct buffer command = {0};
    write_command(&command, game, move);
    printf("%s %s\n", say_time(move.time_ms).text, command.text);
    buffer_free(&command);
}

void describe_state(enum state state)
{
    static const char *const states[] = {
        [STATE_PLAYING] = "playing", [STATE_WON] = "won", [STATE_LOST] = "lost"};
    printf("state: %s\n", states[state]);
    fflush(stdout);
}

void describe_replay(const struct game *recording, struct player *player, bool with_states)
{
    struct session session = session_of(player, SESSION_WATCH);
    struct game *shown = session.game = game_copy(recording, 0);
    describe_opening(&session);
    if (with_states)
        describe_state(game_state(shown));
    for (int i = 0; i < recording->move_count && !ferror(stdout); i++) {
        uint8_t *before = describe_glance(shown, player);
        game_move(shown, recording->log[i]);
        describe_move(shown, recording->log[i]);
        describe_outcome(&session, before);
        if (with_states)
            describe_state(game_state(shown));
        free(before);
    }
    game_free(shown);
}

static void print_standings(const struct standings *standings)
{
    const struct race *race = standings->race;
    printf("%s:\n", tr("Standings"));
    for (int rank = 0; rank < race->count; rank++) {
        const int index = race_at_rank(race, rank);
        const struct phrase remarks = say_racer_remarks(race, index);
        printf(remarks.text[0] ? "%d. %s %s (%s)\n" : "%d. %s %s%s\n", rank + 1,
               race->racers[index].nickname.text, say_racer_result(standings, index).text,
               remarks.text);
    }
}

void describe_rematch(const struct racing *racing)
{
    puts(racing->race.has_rematch
             ? sentences(say_rematch(racing).text, tr("Type rematch to join it.")).text
             : tr("Type rematch, watch NICKNAME, replay NICKNAME or back."));
}

void describe_race(const struct racing *racing)
{
    if (racing->phase == PHASE_GONE) {
        puts(tr("That race has gone."));
        return;
    }
    if (!racing->race.started) {
        puts(phrase(tr("On the starting line: %s."), say_racers(&racing->race).text).text);
        puts(racing->race.count < RACE_FEWEST_RACERS
                 ? tr("A race needs at least two. Wait for someone to join.")
                 : tr("Type start when all are here."));
        return;
    }
    const struct standings standings = racing_standings(racing);
    print_standings(&standings);
    if (racing->phase == PHASE_DONE)
        describe_rematch(racing);
}

void describe_watched(const struct watch *watch)
{
    const struct standings standings = watch_standings(watch);
    if (watch->state == WATCH_SHOWING)
        describe_game(&watch->session);
    else
        puts(say_watch_state(watch).text);
    if (standings.race->count > 0)
        print_standings(&standings);
}
