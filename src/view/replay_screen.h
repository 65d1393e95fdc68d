/* Watching a recorded game, through the same rules and animations that played it. */
#ifndef VIEW_REPLAY_SCREEN_H
#define VIEW_REPLAY_SCREEN_H

#include "view/table.h"

struct app;

struct replay_screen {
    struct game *recording;
    struct game *shown; /* its first few moves */
    struct table table;
    int speed;            /* a place in the table of speeds */
    int64_t next_step_at; /* 0 while paused */
    bool quits;           /* there is no menu to go back to */
};

/* Takes over `recording`. */
void replay_screen_open(struct app *app, struct game *recording, bool quits);
void replay_screen_free(struct replay_screen *replay);

/* Also plays the moves that have fallen due. */
void replay_screen_draw(struct app *app, struct painter painter);
void replay_screen_obey(struct app *app, struct command command);

#endif
