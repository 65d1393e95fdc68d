#include "text/seek_hints.h"

#include "text/language.h"

struct phrase say_seek_nudge(const struct seek_sight *sight, const struct seek_hint *hint)
{
    if (hint->numbers[0] == NO_TILE)
        return phrase("%s",
                      tr("A safe tile can be proved, from all the numbers together. Ask again."));
    const struct seek_name first = seek_tile_name(sight->grid, hint->numbers[0]);
    if (hint->numbers[1] == NO_TILE)
        return phrase(tr("A safe tile can be proved. Look at %s, or ask again."), first.text);
    return phrase(tr("A safe tile can be proved. Look at %s and %s, or ask again."), first.text,
                  seek_tile_name(sight->grid, hint->numbers[1]).text);
}

static struct phrase say_proof(const struct seek_sight *sight, const struct seek_hint *hint)
{
    static const char *const amounts[] = {
        N_("one operator"),   N_("two operators"), N_("three operators"), N_("four operators"),
        N_("five operators"), N_("six operators"), N_("seven operators"), N_("eight operators")};
    const struct seek_name safe = seek_tile_name(sight->grid, hint->tile);
    if (hint->reason == SEEK_ALL_NUMBERS)
        return phrase(
            tr("No board that fits all you can see has an operator at %s, so it is safe."),
            safe.text);
    const struct seek_name first = seek_tile_name(sight->grid, hint->numbers[0]);
    const int number = (uint8_t)sight->numbers[hint->numbers[0]];
    if (hint->reason == SEEK_SHARED)
        return phrase(
            tr("To satisfy the %d at %s, the tiles it shares with the %d at %s must hold all "
               "that the latter lacks, so %s is safe."),
            number, first.text, sight->numbers[hint->numbers[1]],
            seek_tile_name(sight->grid, hint->numbers[1]).text, safe.text);
    if (number == 0)
        return phrase(tr("The blank at %s touches no operator, so %s is safe."), first.text,
                      safe.text);
    return phrase(tr("The %d at %s already touches %s, so %s is safe."), number, first.text,
                  tr(amounts[number - 1]), safe.text);
}

struct phrase say_seek_hint(const struct seek_sight *sight, const struct seek_hint *hint)
{
    if (hint->reason == SEEK_OPENING)
        return phrase("%s", tr("There are no numbers to go by yet. Turn any tile."));
    if (hint->reason == SEEK_BEYOND_BUDGET)
        return phrase("%s", tr("No simple proof is left, and the odds are too hard to work out."));
    const struct seek_name tile = seek_tile_name(sight->grid, hint->tile);
    if (hint->reason == SEEK_BEST_GUESS)
        return phrase(
            tr("Nothing is certain. The safest tile is %s, with a %.1f%% chance of an operator."),
            tile.text, 100 * hint->chance);
    const struct phrase proof = say_proof(sight, hint);
    return hint->wrong_flag ? phrase(tr("The flag at %s is wrong. %s"), tile.text, proof.text)
                            : proof;
}
