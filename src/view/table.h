/*
 * A game on show, in play or in a replay. A move is made first and animated afterwards, as a
 * function of the state before, the state now and the time, so no rule ever waits for a frame.
 */
#ifndef VIEW_TABLE_H
#define VIEW_TABLE_H

#include "engine/game.h"
#include "view/seek/flip.h"
#include "view/sheep/motion.h"
#include "view/widgets.h"

/* With no panel, a stage this wide shows its figures in the title and the message instead. */
enum { ROOM_FOR_FIGURES = 60 };

/* The state of the view alone. A zeroed one shows a game at rest. */
struct table {
    struct point scroll;
    bool pointed; /* the last command was a click on the board */
    int64_t moved_at;
    int motion_ms;     /* how long the last move's animation lasts; 0 once it has been cut short */
    bool seen_at_rest; /* a frame has shown where the last move ended */
    bool cheering;     /* confetti follows the motion */
    union {
        struct seek_flip flip;
        struct sheep_motion motion;
    };
};

struct message {
    struct phrase text; /* empty for none */
    enum role role;
    enum action offer; /* what a click on it does */
};

/* What the player has asked to be shown. */
struct aids {
    bool hinting;
    int asked_at;    /* where the cursor was at the first press */
    int lit[2];      /* Seek's numbers to look at */
    int hinted;      /* a tile or a card, or -1 */
    double *chances; /* Seek's odds, or NULL */
    bool flag_mode;
};

/* Everything that one frame of a game depends on. */
struct scene {
    struct painter painter;
    struct table *table;
    const struct game *game;
    const struct aids *aids;
    struct message message;
    struct phrase standing; /* what a finished game earned */
    struct phrase status;   /* for the title bar, before the clock */
    uint32_t clock_ms, best_ms;
    int cursor;
    int elapsed_ms;   /* since the last move; table_draw() fills it in */
    bool coaching;    /* a newcomer is told how to play */
    bool interactive; /* false in a replay, which offers no buttons */
};

/* Call these on either side of a move, or of any change from one state of a game to another. */
void table_remember(struct table *table, const struct game *game);
void table_animate(struct table *table, const struct game *game, int64_t now);

void table_settle(struct table *table);
bool table_is_moving(const struct table *table, int64_t now);

struct area table_stage(const struct canvas *canvas, const struct game *game);
struct phrase table_title(const struct look *look, const struct game *game);

/* Draws all of the stage but its key bar. */
void table_draw(struct scene *scene, int64_t now);

/* For the games' own drawing: how the game ended, and its figures. */
void table_flow_result(const struct scene *scene, struct area *area);

/* The message, else how to deal a finished game again. `brief` says that no result is on show. */
struct message table_message(const struct scene *scene, bool brief);

#endif
