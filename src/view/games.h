/* Finds the hooks through which the view draws and controls each kind of game. */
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

/* Returns the English help for what the action does in that kind of game. */
static inline const char *game_key_help(enum game_kind kind, enum action action)
{
    const char *own = game_hooks_of(kind)->key_helps[action];
    return own ? own : action_infos[action].help;
}

#endif
