#include "words/headlines.h"

#include "text/language.h"
#include "words/arcade.h"
#include "words/field.h"
#include "words/games.h"
#include "words/times.h"

struct phrase say_headline(const struct player *player, const struct headline *headline)
{
    const struct deed *deed = &headline->item.deed;
    const char *name = headline->item.doer.nickname.text;
    switch (headline->kind) {
    case HEADLINE_BEATEN:
        return phrase(tr("%s beat your time at %s, in %s."), name,
                      say_game_and_category(deed->category).text,
                      say_time((uint32_t)deed->number).text);
    case HEADLINE_PASSED:
        return phrase(tr("%s has passed you this week, with %d points."), name, deed->number);
    case HEADLINE_PUZZLE:
        return phrase(tr("%s won today's puzzle in %s."), name,
                      say_clock((uint32_t)deed->number).text);
    case HEADLINE_FIELD_WORKED:
        return phrase(tr("Field %d has come to %d%%."), (int)deed->id, deed->number);
    case HEADLINE_FIELD_CLEARED:
        return say_field_cleared((int)deed->id, deed->number);
    case HEADLINE_LAST_WEEK:
        return say_week_winners(player);
    case HEADLINE_TRY_PUZZLE:
        return phrase("%s", tr("Set a time at today's puzzle."));
    case HEADLINE_TRY_FIELD:
        return phrase("%s", tr("Clear a plot of the field, which all share."));
    default:
        return phrase("%s", tr("Race or watch whoever is here."));
    }
}
