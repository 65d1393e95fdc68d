#include "words/headlines.h"

#include "text/language.h"
#include "words/arcade.h"
#include "words/field.h"
#include "words/games.h"
#include "words/times.h"

struct phrase say_headline(const struct player *player, const struct headline *headline)
{
    const struct log_entry *entry = &headline->item.entry;
    const char *name = headline->item.actor.nickname.text;
    switch (headline->kind) {
    case HEADLINE_BEATEN:
        return phrase(tr("%s beat your time at %s, in %s."), name,
                      say_game_and_category(entry->category).text,
                      say_time((uint32_t)entry->number).text);
    case HEADLINE_PASSED:
        return phrase(tr("%s has passed you this week, with %d points."), name, entry->number);
    case HEADLINE_PUZZLE:
        return phrase(tr("%s won today's puzzle in %s."), name,
                      say_clock((uint32_t)entry->number).text);
    case HEADLINE_FIELD_WORKED:
        return phrase(tr("%s took field %d to %d%%."), say_worker(&headline->item.actor.nickname),
                      (int)entry->id, entry->number);
    case HEADLINE_FIELD_CLEARED:
        return say_field_cleared((int)entry->id, entry->number);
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
