/* The pixel pictures of art.txt and farm_art.txt. Draw them only where look_has_pixels(). */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "view/pixels.h"
#include "view/widgets.h"

/* All or part of a picture. */
struct sprite {
    const char *const *rows;
    int x, width, height;
};

/* Of no size if there is none of that name. */
struct sprite art_find(const char *name);
struct sprite farm_art_find(const char *name);

/* Stretched to fill `pixels`, as evenly as can be, and mixed so far with `ink`. */
void art_draw_faded(struct painter painter, struct sprite sprite, struct area pixels, color ink,
                    int percent);

/* `ink` is for a picture that has none of its own. */
static inline void art_draw(struct painter painter, struct sprite sprite, struct area pixels,
                            color ink)
{
    art_draw_faded(painter, sprite, pixels, ink, 0);
}

/* In the middle of `pixels`, at the largest whole scale that fits. False if not even 1 does. */
bool art_draw_within(struct painter painter, struct sprite sprite, struct area pixels, color ink);

#endif
