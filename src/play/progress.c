#include "play/progress.h"

#include "play/records.h"

struct journey_progress journey_progress(const struct player *player, int chapter)
{
    struct journey_progress progress = {0};
    FOR_EACH_STOP (stop) {
        if (chapter == WHOLE_JOURNEY || stop->puzzle->chapter == chapter) {
            progress.puzzles++;
            progress.won += records_stars(player, stop) > 0;
            progress.stars += records_stars(player, stop);
        }
    }
    return progress;
}

bool journey_has_finished(const struct player *player, int chapter)
{
    const struct journey_progress progress = journey_progress(player, chapter);
    return progress.won == progress.puzzles;
}

const struct category *journey_next(const struct player *player)
{
    const struct category *next = category_of_stop(0);
    FOR_EACH_STOP (stop)
        if (records_stars(player, stop) < records_stars(player, next))
            next = stop;
    return next;
}

int journey_lesson(const struct player *player, const struct category *stop)
{
    const int lesson = stop->puzzle->lesson - 1;
    return lesson < 0 || lesson_is_finished(player, lesson) ? -1 : lesson;
}
