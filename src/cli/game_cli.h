/*
 * Each game serves the command line and plain mode through a struct game_cli. Its functions print
 * on standard output.
 */
#ifndef CLI_GAME_CLI_H
#define CLI_GAME_CLI_H

#include "cli/options.h"
#include "cli/status.h"
#include "play/session.h"
#include "words/game_words.h"

struct game_cli {
    /* These English texts say what to type, how to read describe(), and what answer() takes. */
    const char *prompt, *legend, *queries;
    const char *after_loss; /* This English text says what to try after a loss. It may be NULL. */

    /* Prints what the screen would show of the position. */
    void (*describe)(const struct game *game, const struct player *player);

    /* Prints enough of the position to begin with, for brief replies. */
    void (*summarize)(const struct game *game, const struct player *player);
    /* Prints what the last move did, for brief replies. */
    void (*report)(const struct game *game, const struct player *player, const uint8_t *before);

    /* Returns a code for how a target looks. report() gets the codes from before the move. */
    uint8_t (*appearance)(const struct game *game, int target);

    /* Answers the query that follows `look`. Returns NULL, or a translated reason to refuse. */
    const char *(*answer)(const struct game *game, const struct player *player, struct span query);

    /* Prints a hint. `presses` counts the hints since the last move. */
    enum refusal (*hint)(struct session *session, int presses);

    /* Prints the solver's verdict, or fills in `fault` and returns STATUS_BAD_INPUT. */
    enum status (*solve)(const struct game *game, const struct options *options,
                         struct fault *fault);

    /* A game leaves any of the remaining functions NULL if it has no use for it. */
    enum refusal (*odds)(struct session *session);
    enum refusal (*pencil)(struct session *session, int target);
    enum refusal (*shuffle)(struct session *session);
    void (*review)(const struct game *game); /* The game must have ended. */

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
