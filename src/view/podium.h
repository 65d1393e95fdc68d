/*
 * Draws the first three players at the end of a race. A click on a step gives ACTION_POINT with the
 * place, counted from 0.
 */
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

/*
 * Draws the podium, centred in `area` together with `rows_below` more rows, and shrinks `area` to
 * those rows. Does nothing if the podium is empty or does not fit.
 */
void append_podium(struct painter painter, struct area *area, int rows_below,
                   const struct podium *podium, const struct player *player, int elapsed_ms);

/*
 * Returns how long the celebration that began at `since_ms` has run. Returns PODIUM_FESTIVE_MS once
 * it is over, or if animation is turned off.
 */
int podium_elapsed_ms(const struct player *player, int64_t since_ms);

/* Draws confetti on the blank parts of `body`, so call it after all other drawing. */
void draw_podium_confetti(struct painter painter, struct area body, int elapsed_ms);

#endif
