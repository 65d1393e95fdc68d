/* What is said of dailies and of form, translated. The menus and plain mode share it. */
#ifndef PLAY_RECORD_WORDS_H
#define PLAY_RECORD_WORDS_H

#include "play/daily.h"

/* The time of a win, or how far a loss got. Empty if there is neither. */
struct phrase daily_say_figure(const struct daily_status *status);

/* "not begun", "won in 1:07", "lost at 40%". */
struct phrase daily_say_status(const struct daily_status *status);
struct phrase say_finish(const struct finish *finish);

/* "3 days in a row". Empty if there is no streak. */
struct phrase daily_say_streak(const struct player *player, enum game_kind kind);

/* Until the next dailies, rounded up. */
int daily_minutes_left(const struct player *player);

/* What a game is judged by, besides its times: "Best 3BV/s" and "1.52", or "-" if there is none. */
const char *form_merit_label(enum game_kind kind);
struct phrase form_say_merit(enum game_kind kind, const struct form *form);

#endif
