#include "words/journey.h"

#include "play/progress.h"
#include "text/language.h"

struct phrase say_journey_stars(const struct player *player, bool ascii)
{
    const struct journey_progress progress = journey_progress(player, WHOLE_JOURNEY);
    return phrase("%s %d/%d", ascii ? "*" : "★", progress.stars, progress.puzzles * MOST_STARS);
}

struct phrase say_journey_progress(const struct player *player, bool ascii)
{
    const struct journey_progress progress = journey_progress(player, WHOLE_JOURNEY);
    return phrase(tr("Solved %d of %d puzzles, %s"), progress.won, progress.puzzles,
                  say_journey_stars(player, ascii).text);
}

struct phrase say_gift(const struct player *player)
{
    const struct chapter *chapter = player->awards.chapter;
    return chapter ? phrase(tr("%s: all solved! The sheep gets %s."), tr(chapter->name),
                            tr(chapter->gift))
                   : (struct phrase){""};
}

const char *say_finale(const struct category *last)
{
    return last->puzzle ? tr("Everyone is found, every pen is empty, and the whole farm has come "
                             "to the party. "
                             "Thank you for walking all this way.")
                        : tr("The castle is down, and that was the last of the thirty piles. "
                             "The whole harvest is in!");
}

struct share say_journey_share(const struct player *player, bool ascii)
{
    const struct journey_progress progress = journey_progress(player, WHOLE_JOURNEY);
    struct share share = {
        {phrase("Peekabaa: %s",
                progress.won == progress.puzzles ? tr("I finished the journey!") : tr("Journey")),
         say_journey_progress(player, ascii)},
        .count = 2};
    struct phrase faces = {""};
    FOR_EACH_STOP (stop)
        if (stop->puzzle->face && history_has_found(&player->history, stop->puzzle->face))
            faces = phrase("%s%s", faces.text, text_of_character(stop->puzzle->face).text);
    if (faces.text[0] && !ascii)
        share.lines[share.count++] = faces;
    share.lines[share.count++] = phrase("peekabaa journey");
    return share;
}
