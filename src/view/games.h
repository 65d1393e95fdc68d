/* Each game's table for the view. */
#ifndef VIEW_GAMES_H
#define VIEW_GAMES_H

#include "view/game_view.h"

extern const struct game_hooks seek_hooks, sheep_hooks;

static inline const struct game_hooks *game_hooks_of(enum game_kind kind)
{
    static const struct game_hooks *const hooks[] = {&seek_hooks, &sheep_hooks};
    _Static_assert(COUNT_OF(hooks) == GAME_KINDS, "every game needs its hooks");
    return hooks[kind];
}

/* What the action does in that game, in English. */
static inline const char *game_key_help(enum game_kind kind, enum action action)
{
    const char *own = game_hooks_of(kind)->key_helps[action];
    return own ? own : action_infos[action].help;
}

#endif
