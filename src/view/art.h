/*
 * Finds and draws the pixel pictures of art.txt and farm_art.txt. Draw them only where
 * look_has_pixels() is true.
 */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "view/pixels.h"
#include "view/widgets.h"

/* A sprite is all or part of a picture. It begins at column `x` of `rows`, which are static. */
struct sprite {
    const char *const *rows;
    int x, width, height;
};

/* Each returns a sprite of no size if its file has no picture of that name. */
struct sprite art_find(const char *name);
struct sprite farm_art_find(const char *name);

/* Stretches the sprite evenly to fill `pixels`, and mixes its colours `percent` towards `ink`. */
void art_draw_faded(struct painter painter, struct sprite sprite, struct area pixels, color ink,
                    int percent);

/* Stretches the sprite to fill `pixels`. Any pixel that is written as # is drawn in `ink`. */
static inline void art_draw(struct painter painter, struct sprite sprite, struct area pixels,
                            color ink)
{
    art_draw_faded(painter, sprite, pixels, ink, 0);
}

/*
 * Draws the sprite in the middle of `pixels`, at the largest whole scale that fits. Returns false
 * and draws nothing if the sprite is larger than `pixels`.
 */
bool art_draw_within(struct painter painter, struct sprite sprite, struct area pixels, color ink);

#endif
