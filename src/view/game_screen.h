/* Playing: what both games do alike. Each game's control.c does the rest. */
#ifndef VIEW_GAME_SCREEN_H
#define VIEW_GAME_SCREEN_H

#include "view/table.h"

struct app;

struct game_screen {
    struct table table;
    struct aids aids;
    struct message message;
    int64_t message_until; /* 0 if it stays until the next move */
    bool paused;
    int undos_to_winnable; /* as the last hint found */

    bool dealing;
    struct deal next_deal;
};

/* Shows the session's game, as it stands. */
void game_screen_open(struct app *app);
void game_screen_free(struct game_screen *screen);

/* Announces a deal, which game_screen_finish_dealing() makes once that has been seen. */
void game_screen_deal(struct app *app, struct deal deal);
void game_screen_finish_dealing(struct app *app);

void game_screen_draw(struct app *app, struct painter painter);
void game_screen_obey(struct app *app, struct command command);

/* For the controls: makes and animates a move, or says why not. */
bool game_screen_move(struct app *app, enum move_kind kind, int target);

/* For a moment, or until the next move. */
void game_screen_mention(struct app *app, enum role role, const char *text);
void game_screen_say(struct app *app, enum role role, const char *text);

#endif
