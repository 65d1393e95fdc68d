/* What each game gives the command line and plain mode. All of it prints on standard output. */
#ifndef CLI_GAME_CLI_H
#define CLI_GAME_CLI_H

#include "cli/options.h"
#include "cli/status.h"
#include "play/session.h"

struct game_cli {
    const char *prompt, *legend; /* in English: what to type, and how to read describe() */

    /* What the screen would show of the position. */
    void (*describe)(const struct game *game, const struct player *player);

    /* `presses` counts the hints since the last move. */
    enum refusal (*hint)(struct session *session, int presses);

    /* Gives STATUS_BAD_INPUT with a fault. */
    enum status (*solve)(const struct game *game, const struct options *options,
                         struct fault *fault);

    /* A game that has no use for one of these leaves it NULL. */
    enum refusal (*odds)(struct session *session);
    enum refusal (*shuffle)(struct session *session);
    void (*complete_deal)(struct deal *deal); /* so that it needs no first move */
};

extern const struct game_cli seek_cli, sheep_cli;

static inline const struct game_cli *game_cli_of(enum game_kind kind)
{
    static const struct game_cli *const games[] = {&seek_cli, &sheep_cli};
    _Static_assert(COUNT_OF(games) == GAME_KINDS, "every game needs its commands");
    return games[kind];
}

#endif
