#include "cli/plain/journey.h"

#include "cli/listing.h"
#include "cli/plain/commands.h"
#include "play/progress.h"
#include "play/records.h"
#include "play/start.h"
#include "text/language.h"
#include "words/journey.h"
#include "words/stories.h"

#include <stdio.h>

void plain_print_journey(const struct player *player)
{
    printf("%s %s\n", tr("Journey"), say_journey_stars(player, true).text);
    for (int chapter = 0; chapter < journey_chapter_count(); chapter++) {
        const struct phrase label = phrase("%s:", tr(journey_chapter(chapter)->name));
        struct listing stops = {.label = label.text};
        FOR_EACH_STOP (stop) {
            const int stars = records_stars(player, stop);
            if (stop->puzzle->chapter == chapter)
                listing_add(
                    &stops,
                    phrase("%d %s%s", category_stop(stop) + 1, say_proper_name(stop),
                           stars > 0 ? phrase(" %s", say_star_marks(stars, true).text).text : ""));
        }
        listing_end(&stops, "\n");
    }
    puts(phrase(tr("Next is %d. Type journey and a number to go to any of them."),
                category_stop(journey_next(player)) + 1)
             .text);
}

void command_journey(struct plain *plain)
{
    const int count = journey_progress(plain->player, WHOLE_JOURNEY).puzzles;
    int number;
    if (plain->rest.length == 0) {
        plain_print_journey(plain->player);
    } else if (span_int(plain->rest, 1, count, &number)) {
        plain_deal(plain, category_deal(category_of_stop(number - 1)));
    } else {
        plain_refuse(phrase(tr("The journey goes from 1 to %d."), count).text);
    }
}
