/* What each game gives the command line and plain mode. All of it prints on standard output. */
#ifndef CLI_GAME_CLI_H
#define CLI_GAME_CLI_H

#include "cli/options.h"
#include "cli/status.h"
#include "play/session.h"
#include "words/game_words.h"

struct game_cli {
    /* In English: what to type, how to read describe(), and what answer() takes. */
    const char *prompt, *legend, *queries;
    const char *after_loss; /* the ways on, in English; may be NULL */

    /* What the screen would show of the position. */
    void (*describe)(const struct game *game, const struct player *player);

    /* For brief replies: enough to begin with, and what the last move did. */
    void (*summarize)(const struct game *game, const struct player *player);
    void (*report)(const struct game *game, const struct player *player, const uint8_t *before);

    /* A code for how a target looks. report() is given that of each from before the move. */
    uint8_t (*appearance)(const struct game *game, int target);

    /* What follows `look`. Returns NULL, or a translated reason to refuse. */
    const char *(*answer)(const struct game *game, const struct player *player, struct span query);

    /* `presses` counts the hints since the last move. */
    enum refusal (*hint)(struct session *session, int presses);

    /* Gives STATUS_BAD_INPUT with a fault. */
    enum status (*solve)(const struct game *game, const struct options *options,
                         struct fault *fault);

    /* A game that has no use for one of these leaves it NULL. */
    enum refusal (*odds)(struct session *session);
    enum refusal (*pencil)(struct session *session, int target);
    enum refusal (*shuffle)(struct session *session);
    void (*review)(const struct game *game); /* of one that has ended */

    void (*album)(const struct player *player);
};

extern const struct game_cli seek_cli, sheep_cli;

static inline const struct game_cli *game_cli_of(enum game_kind kind)
{
    static const struct game_cli *const games[] = {&seek_cli, &sheep_cli};
    _Static_assert(COUNT_OF(games) == GAME_KINDS, "every game needs its commands");
    return games[kind];
}

#endif
