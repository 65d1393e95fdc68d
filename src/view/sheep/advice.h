/* Hints, and the way back from a lost game. The search goes on between frames. */
#ifndef VIEW_SHEEP_ADVICE_H
#define VIEW_SHEEP_ADVICE_H

#include "view/control.h"

enum advice_purpose {
    ADVICE_HINT,
    ADVICE_REWIND,     /* go back to where the game could be won, without being asked again */
    ADVICE_AFTER_LOSS, /* nobody asked, so it shows no sign of life and takes no key */
};

struct sheep_advice {
    struct sheep_advisor *search; /* NULL unless one is under way */
    enum advice_purpose purpose;
    struct sheep_hint hint; /* the last found for this position; its card is NO_CARD if none was */
};

void sheep_advice_ask(struct control *control, enum advice_purpose purpose);
void sheep_advice_think(struct control *control);

/* Ends a search that the player is waiting for, with what it has. False if there was none. */
bool sheep_advice_stop(struct control *control);

/* The offer to go back to where the game could be won, which stands until the next move. May be
 * empty. */
struct message sheep_advice_way_back(const struct sheep_advice *advice);

/* For a position that has changed. */
void sheep_advice_forget(struct sheep_advice *advice);

#endif
