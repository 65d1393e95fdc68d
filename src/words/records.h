/* The menus and plain mode describe dailies and recent form with these translated phrases. */
#ifndef WORDS_RECORDS_H
#define WORDS_RECORDS_H

#include "play/records.h"
#include "text/text.h"

/* Gives the time of a win, or how far a loss got. The phrase is empty if neither is known. */
struct phrase say_daily_figure(const struct daily_status *status);

/* Says how a daily stands, as in "not begun", "won in 1:07" or "lost at 40%". */
struct phrase say_daily_status(const struct daily_status *status);
struct phrase say_finish(const struct finish *finish);

/* Gives the streak, as in "3 days in a row". The phrase is empty if there is none. */
struct phrase say_daily_streak(const struct player *player, enum daily daily);

/* Explains a tally that has a star but no win. For any other tally the string is empty. */
const char *say_star_without_win(const struct tally *tally);

/* A measure sets the height of a game's bar in a chart. By speed, a loss has no bar. */
enum measure { MEASURE_SPEED, MEASURE_PROGRESS };

/* A merit is what a game is judged by, besides its times. Its two strings are in English. */
struct merit {
    enum measure measure;
    const char *label, *chart_note;
    /* Gives the figure, such as "1.52", or "-" if there is none. */
    struct phrase (*say)(const struct recent_results *form);
};

const struct merit *merit_of(enum game_kind kind);

#endif
