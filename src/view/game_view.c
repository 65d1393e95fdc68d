#include "view/game_view.h"

#include "view/seek/view.h"
#include "view/sheep/view.h"

const struct game_view *game_view_of(enum game_kind kind)
{
    static const struct game_view *const views[] = {&seek_view, &sheep_view};
    _Static_assert(COUNT_OF(views) == GAME_KINDS, "every game needs a view");
    return views[kind];
}
