#include "cli/describe.h"

#include "cli/game_cli.h"
#include "engine/file/write.h"
#include "text/games.h"
#include "text/language.h"
#include "text/times.h"

#include <stdio.h>

static void describe_result(const struct game *game)
{
    const struct ending ending = say_ending(game);
    printf("%s %s\n", ending.verdict, ending.story.text);
    if (ending.detail.text[0])
        puts(ending.detail.text);
    puts(say_figures_in_line(&ending).text);
    const struct phrase command = say_command(&game->setup);
    if (command.text[0])
        printf("%s %s\n", tr("The same deal:"), command.text);
}

void describe_game(const struct game *game, const struct player *player)
{
    const struct deal *deal = &game->setup.deal;
    printf("%s: %s\n", say_game(deal->kind), say_deal(deal).text);
    game_cli_of(deal->kind)->describe(game, player);
    if (game_state(game) != STATE_PLAYING)
        describe_result(game);
}

void describe_move(const struct game *game, struct move move)
{
    struct buffer command = {0};
    write_command(&command, game, move);
    printf("%s %s\n", say_time(move.time_ms).text, command.text);
    buffer_free(&command);
}

void describe_state(const struct game *game)
{
    static const char *const states[] = {
        [STATE_PLAYING] = "playing", [STATE_WON] = "won", [STATE_LOST] = "lost"};
    printf("state: %s\n", states[game_state(game)]);
    fflush(stdout);
}
