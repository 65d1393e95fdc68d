#include "words/stories.h"

#include "text/language.h"

const char *say_proper_name(const struct category *category)
{
    static const char *const shapes[SHEEP_OPEN_PILES] = {
        N_("Pine"),      N_("Hill"),    N_("Boat"),      N_("Mushroom"), N_("Bridge"),
        N_("Bow"),       N_("Diamond"), N_("Butterfly"), N_("Bell"),     N_("Barn"),
        N_("Heart"),     N_("Goblet"),  N_("Kite"),      N_("Owl"),      N_("Ring"),
        N_("Hourglass"), N_("Shield"),  N_("Ram"),       N_("Crown"),    N_("Castle")};
    if (category->puzzle)
        return tr(category->puzzle->name);
    return category->preset < SHEEP_HIDING_LEVELS
               ? ""
               : tr(shapes[category->preset - SHEEP_HIDING_LEVELS]);
}

const char *say_story(const struct category *category)
{
    if (category->puzzle)
        return tr(category->puzzle->story);
    return category->preset < SHEEP_HIDING_LEVELS ? tr("Some faces are hidden until you dig.")
                                                  : tr("Every face shows, so plan ahead.");
}

struct phrase say_stars(const struct game *game, struct stars stars)
{
    static const char *const words[] = {"", N_("One star. Win with no undo for two."),
                                        N_("Two stars. Win with no help for three."),
                                        N_("Three stars!")};
    if (stars.guess != NO_TARGET)
        return phrase(tr("Two stars, as %s was a guess. Prove every turn for three."),
                      seek_tile_name(game->seek.board.grid, stars.guess).text);
    return phrase("%s", stars.count > 0 ? tr(words[stars.count]) : "");
}

struct phrase say_star_marks(int stars, bool ascii)
{
    struct phrase marks = {""};
    for (int i = 0; i < MOST_STARS; i++)
        marks = phrase("%s%s", marks.text, i < stars ? (ascii ? "*" : "★") : (ascii ? "." : "☆"));
    return marks;
}
