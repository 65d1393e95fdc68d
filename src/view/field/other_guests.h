/* Keeps track of the other guests in the field, and draws their cursors on the board. */
#ifndef VIEW_FIELD_OTHER_GUESTS_H
#define VIEW_FIELD_OTHER_GUESTS_H

#include "store/arcade/presence.h"
#include "view/game_view.h"

enum { MOST_OTHER_GUESTS = 64 };

struct other_guest {
    struct presence presence;
    /* After a guest moves, their name shows until this time. The time then becomes NEVER. */
    int64_t named_until;
};

struct other_guests {
    struct other_guest all[MOST_OTHER_GUESTS];
    int count;
};

/*
 * Reads where the guests are now. Returns whether any has come, gone or moved, or has a name tag
 * that has just expired.
 */
bool other_guests_follow(struct other_guests *guests, const struct player *player);

/* Returns the style that tells the nth of several people from the rest. */
struct style guest_style(const struct look *look, int nth);

/* Draws the guests' cursors and names. The board must already be on the canvas. */
void other_guests_draw(const struct other_guests *guests, const struct scene *scene,
                       struct painter painter);

#endif
