/* The first three at the end of a race or a field. A click gives ACTION_POINT with the place. */
#ifndef VIEW_PODIUM_H
#define VIEW_PODIUM_H

#include "play/player.h"
#include "view/mascot.h"

enum { PODIUM_STEPS = 3, PODIUM_FESTIVE_MS = 3 * CELEBRATION_MS };

extern const char *const podium_medals[PODIUM_STEPS];

struct podium {
    struct phrase names[PODIUM_STEPS], results[PODIUM_STEPS];
    int count;
};

/* At the top of `area`, whose rows it takes, with `rows_below` left and the two centred. If it
 * fits. */
void append_podium(struct painter painter, struct area *area, int rows_below,
                   const struct podium *podium, const struct player *player, int elapsed_ms);

/* How long it has been festive since then: PODIUM_FESTIVE_MS once that is over. */
int podium_elapsed_ms(const struct player *player, int64_t since_ms);

/* Over all else. */
void draw_podium_confetti(struct painter painter, struct area body, int elapsed_ms);

#endif
