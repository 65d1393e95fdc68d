/* The sheep who sits beside the games, and the confetti at a win. Neither keeps any state. */
#ifndef VIEW_MASCOT_H
#define VIEW_MASCOT_H

#include "view/art.h"
#include "view/scene.h"

enum { CELEBRATION_MS = 1800 };

enum mood { MOOD_CALM, MOOD_UNEASY, MOOD_FRANTIC, MOOD_CHEERING, MOOD_FAINTED, MOOD_DANCING };

/* It is drawn over the sheep, on the same pixels. */
struct sprite gift_of(int chapter);

/* The sheep fills `pixels`, and wears each gift that it has earned except that of `unworn`. */
void draw_sheep_at(struct painter painter, const struct player *player, struct area pixels,
                   struct sprite pose, const struct chapter *unworn);

/* At the foot of `area`, if there is room, whose rows it takes. It wears the journey's gifts. */
void draw_sheep(struct painter painter, const struct player *player, struct area *area,
                enum mood mood, int elapsed_ms, int most_scale);

/* Beside a game. `mood` is for one in play, and must come from nothing but what the screen shows.
 */
void draw_mascot(const struct scene *scene, struct painter painter, struct area *area,
                 enum mood mood);

/* Only on bare ground and clear of any word, so draw it last. */
void draw_confetti(struct painter painter, struct area body, enum role ground, int elapsed_ms);

#endif
