#include "view/game_view.h"

#include "view/seek/view.h"
#include "view/sheep/view.h"

const struct game_view *game_view_of(enum game_kind kind)
{
    static const struct game_view *const views[] = {&seek_view, &sheep_view};
    _Static_assert(COUNT_OF(views) == GAME_KINDS, "every game needs a view");
    return views[kind];
}

const char *game_view_key_help(enum game_kind kind, enum action action)
{
    const char *own = game_view_of(kind)->key_helps[action];
    return own ? own : action_infos[action].help;
}
