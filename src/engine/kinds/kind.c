#include "engine/kinds/kind.h"

#include "engine/kinds/seek.h"
#include "engine/kinds/sheep.h"

const char *const game_kind_names[GAME_KINDS] = {"seek", "sheep"};

const struct game_rules *rules_of(enum game_kind kind)
{
    static const struct game_rules *const rules[] = {&seek_rules, &sheep_rules};
    _Static_assert(COUNT_OF(rules) == GAME_KINDS, "every game needs its rules");
    return rules[kind];
}
