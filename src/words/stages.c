#include "words/stages.h"

#include "engine/seek/dealing/hideouts.h"
#include "text/language.h"

struct phrase say_stage_name(const struct category *stage)
{
    static const char *const shapes[SHEEP_OPEN_PILES] = {
        N_("Pine"),      N_("Hill"),    N_("Boat"),      N_("Mushroom"), N_("Bridge"),
        N_("Bow"),       N_("Diamond"), N_("Butterfly"), N_("Bell"),     N_("Barn"),
        N_("Heart"),     N_("Goblet"),  N_("Kite"),      N_("Owl"),      N_("Ring"),
        N_("Hourglass"), N_("Shield"),  N_("Ram"),       N_("Crown"),    N_("Castle")};
    const int index = category_stage(stage);
    if (stage->mode == MODE_HIDEOUT)
        return phrase(tr("%s's hideout"), tr(seek_operators[index].name));
    return phrase("%s", index < SHEEP_HIDING_LEVELS ? "" : tr(shapes[index - SHEEP_HIDING_LEVELS]));
}

const char *say_stage_story(const struct category *stage)
{
    static const char *const stories[SEEK_HIDEOUTS] = {
        N_("Fennel dug a den in the shape of a fox. Where there is no tile, nobody hides."),
        N_("Dumpling is steaming buns, and has lost count of the guests."),
        N_("Puddle sits by a pond, with friends all around the bank."),
        N_("Ginger's gate has shy tiles. A ~ is safe, but keeps its number to itself."),
        N_("Snooze is under the blanket. Please count quietly."),
        N_("Truffle found a mushroom so large that friends moved in."),
        N_("Mango set up a contest on a star, and hid the prize."),
        N_("Clover left two doors open. What one tells may help at the other."),
        N_("Honey baked a cake, with a surprise or twenty inside."),
        N_("Sunny shines so brightly that it takes three numbers to see."),
        N_("Cocoa weighs every clue against two others."),
        N_("Mochi drew a cat, and will not say where the whiskers went."),
        N_("Biscuit buried a bone, and digs from both ends."),
        N_("Peanut's wheel goes round and round, and so may you."),
        N_("Waddle's igloo gives nothing away. Chip at it."),
        N_("Midnight keeps watch on the moon, where little is lit."),
        N_("Noodle has eight arms, and something up each sleeve."),
        N_("Sparkle keeps the last badge in a crown. Earn it.")};
    if (stage->mode == MODE_HIDEOUT)
        return tr(stories[category_stage(stage)]);
    return category_stage(stage) < SHEEP_HIDING_LEVELS ? tr("Some faces are hidden until you dig.")
                                                       : tr("Every face shows, so plan ahead.");
}

struct phrase say_stars(const struct game *game)
{
    static const char *const words[][MOST_STARS] = {
        [GAME_SEEK] = {N_("One star. Win with no undo for two."),
                       N_("Two stars. Win with no hint or odds for three."), N_("Three stars!")},
        [GAME_SHEEP] = {N_("One star. Win with no undo or hint for two."),
                        N_("Two stars. Win with no prop for three."), N_("Three stars!")}};
    const int stars = game_stars_won(game);
    return phrase("%s", stars > 0 ? tr(words[game->setup.deal.kind][stars - 1]) : "");
}

struct phrase say_star_marks(int stars, bool ascii)
{
    struct phrase marks = {""};
    for (int i = 0; i < MOST_STARS; i++)
        marks = phrase("%s%s", marks.text, i < stars ? (ascii ? "*" : "★") : (ascii ? "." : "☆"));
    return marks;
}
