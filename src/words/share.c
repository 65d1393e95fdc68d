#include "words/share.h"

#include "text/language.h"
#include "words/games.h"
#include "words/times.h"

#include <string.h>

static struct phrase say_result(const struct game *game)
{
    const char *terms = tr("with no help");
    if (game->assisted)
        terms = tr("with help");
    else if (game->setup.deal.origin == ORIGIN_RETRY)
        terms = tr("on a retry");
    return phrase(game_state(game) == STATE_WON ? tr("Won in %s, %s") : tr("Lost after %s, %s"),
                  say_time(game_time_ms(game)).text, terms);
}

static struct phrase say_picture_and_end(const struct game *game, bool ascii)
{
    const struct phrase picture = say_picture(game, ascii);
    if (game_state(game) == STATE_WON)
        return phrase("%s %s", picture.text, ascii ? "\\o/" : "🎉");
    return phrase("%s %s", picture.text, ascii ? ":(" : "💥");
}

/* Mail and chat break longer lines, even within the seed. Broken here, it still runs in a shell. */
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
                              say_picture_and_end(game, ascii),
                          },
                          3};
    add_command(&share, say_command(&game->setup).text);
    return share;
}

void share_write(struct buffer *out, const struct share *share)
{
    for (int i = 0; i < share->count; i++)
        buffer_print(out, "%s\n", share->lines[i].text);
}
