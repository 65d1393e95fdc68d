/* The other guests in the field, and their cursors on the board. */
#ifndef VIEW_FIELD_OTHER_GUESTS_H
#define VIEW_FIELD_OTHER_GUESTS_H

#include "store/arcade/presence.h"
#include "view/game_view.h"

enum { MOST_OTHER_GUESTS = 64 };

struct other_guest {
    struct presence presence;
    int64_t named_until; /* Their name shows for a while after they move. Then this is NEVER. */
};

struct other_guests {
    struct other_guest all[MOST_OTHER_GUESTS];
    int count;
};

/* Returns whether anyone has come, gone or moved, or has just stopped being named. */
bool other_guests_follow(struct other_guests *guests, const struct player *player);

/* The colour by which the nth of several people is known. */
struct style guest_style(const struct look *look, int nth);

/* Draws on a board that is already on the canvas. */
void other_guests_draw(const struct other_guests *guests, const struct scene *scene,
                       struct painter painter);

#endif
