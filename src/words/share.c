#include "words/share.h"

#include "engine/file/code.h"
#include "text/language.h"
#include "words/games.h"
#include "words/stories.h"
#include "words/times.h"

#include <string.h>

static struct phrase say_result(const struct game *game)
{
    const char *conditions = tr("with no help");
    if (game->assisted)
        conditions = tr("with help");
    else if (game->setup.deal.origin == ORIGIN_RETRY)
        conditions = tr("on a retry");
    return phrase(game_state(game) == STATE_WON ? tr("Won in %s, %s") : tr("Lost after %s, %s"),
                  say_time(game_time_ms(game)).text, conditions);
}

static struct phrase say_progress(const struct game *game, bool ascii)
{
    enum { MARKS = 10 };
    static const char *const marks[][2] = {{"⬜", "-"}, {"🟩", "#"}};
    const int percent = game_state(game) == STATE_WON ? 100 : game_percent_shown(game);
    const int stars = game_stars_won(game);
    struct phrase bar = {""};
    for (int i = 0; i < MARKS; i++)
        bar = phrase("%s%s", bar.text, marks[i < percent * MARKS / 100][ascii]);
    bar = phrase("%s %s", bar.text, words_of(game->setup.deal.kind)->cleared(game).text);
    return stars > 0 ? phrase("%s %s", bar.text, say_star_marks(stars, ascii).text) : bar;
}

/*
 * Mail and chat would break a long command, even within the seed. It is broken here with a
 * backslash instead, so that it still runs in a shell.
 */
static void add_command(struct share *share, const char *command)
{
    enum { MOST_COLUMNS = 77 };
    const char *rest = command;
    if (strlen(command) > MOST_COLUMNS) {
        rest = command + MOST_COLUMNS - strlen(" \\");
        while (strncmp(rest, " --", strlen(" --")) != 0)
            rest--;
        share->lines[share->count++] = phrase("%.*s \\", (int)(rest - command), command);
    }
    if (rest[0])
        share->lines[share->count++] = phrase("%s", rest);
}

struct share say_share(const struct game *game, bool ascii)
{
    const struct deal *deal = &game->setup.deal;
    struct share share = {{
                              phrase("Peekabaa %s: %s", say_game(deal->kind), say_deal(deal).text),
                              say_result(game),
                              say_progress(game, ascii),
                          },
                          3,
                          deal->origin == ORIGIN_FILE ? &game->setup : NULL};
    if (!share.board)
        add_command(&share, say_command(&game->setup).text);
    return share;
}

void share_write(struct buffer *out, const struct share *share)
{
    for (int i = 0; i < share->count; i++)
        buffer_print(out, "%s\n", share->lines[i].text);
    if (share->board) {
        buffer_print(out, "peekabaa play ");
        write_code(out, share->board);
        buffer_print(out, "\n");
    }
}
