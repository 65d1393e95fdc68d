/* What is said of dailies and of form, translated. The menus and plain mode share it. */
#ifndef WORDS_RECORDS_H
#define WORDS_RECORDS_H

#include "play/records.h"
#include "text/text.h"

/* The time of a win, or how far a loss got. Empty if there is neither. */
struct phrase say_daily_figure(const struct daily_status *status);

/* "not begun", "won in 1:07", "lost at 40%". */
struct phrase say_daily_status(const struct daily_status *status);
struct phrase say_finish(const struct finish *finish);

/* "3 days in a row". Empty if there is no streak. */
struct phrase say_daily_streak(const struct player *player, enum daily daily);

/* Why there is a star where no game counts as won. Else empty. */
const char *say_star_without_win(const struct tally *tally);

/* What makes a game better. By speed, a loss has no bar in a chart. */
enum measure { MEASURE_SPEED, MEASURE_PROGRESS };

/* What a game is judged by, besides its times. The two strings are in English. */
struct merit {
    enum measure measure;
    const char *label, *chart_note;
    struct phrase (*say)(const struct form *form); /* "1.52", or "-" if there is none */
};

const struct merit *merit_of(enum game_kind kind);

#endif
