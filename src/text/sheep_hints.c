#include "text/sheep_hints.h"

#include "text/language.h"

struct phrase say_sheep_reason(const struct sheep_reason *reason, const char *face)
{
    switch (reason->type) {
    case SHEEP_COMPLETES_TRIPLE:
        return phrase(tr("it completes three %s"), face);
    case SHEEP_TRIPLE_IS_FREE:
        return phrase(tr("it leads straight to three %s"), face);
    case SHEEP_FREES_THIRD:
        return phrase(tr("it frees the third %s"), face);
    case SHEEP_MAKES_PAIR:
        return phrase(tr("it makes a pair, and the third %s is in sight"), face);
    case SHEEP_STARTS_TRIPLE:
        return phrase(tr("two more %s are within reach"), face);
    case SHEEP_UNCOVERS_TRIPLE:
        return phrase(tr("it opens the way to three %s"), face);
    default:
        return phrase("%s", tr("it wins, though only hidden faces show why"));
    }
}

struct phrase say_sheep_stuck(const struct sheep_hint *hint)
{
    if (hint->verdict == SHEEP_UNKNOWN)
        return phrase("%s", tr("The search ran out, and does not know if this can be won."));
    if (hint->losing_move > 0)
        return phrase(tr("After move %d it could not be won without a prop."), hint->losing_move);
    return phrase("%s", tr("No line wins from here without a prop."));
}
