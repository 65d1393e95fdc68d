/*
 * Draws the sheep who sits beside the games, and the confetti at a win. Neither keeps any state.
 * The sheep wears a gift for each chapter of the journey that the player has finished.
 */
#ifndef VIEW_MASCOT_H
#define VIEW_MASCOT_H

#include "view/art.h"
#include "view/scene.h"

enum { CELEBRATION_MS = 1800 };

enum mood { MOOD_CALM, MOOD_UNEASY, MOOD_FRANTIC, MOOD_CHEERING, MOOD_FAINTED, MOOD_DANCING };

/* Returns a chapter's gift, which is made to be drawn over the sheep on the same pixels. */
struct sprite gift_of(int chapter);

/* Fills `pixels` with the sheep. It wears every earned gift but that of the chapter `unworn`. */
void draw_sheep_at(struct painter painter, const struct player *player, struct area pixels,
                   struct sprite pose, const struct chapter *unworn);

/* Draws the sheep at the foot of `area` if there is room, and takes the rows used off `area`. */
void draw_sheep(struct painter painter, const struct player *player, struct area *area,
                enum mood mood, int elapsed_ms, int most_scale);

/*
 * Draws the sheep beside a game. `mood` applies while the game is in play. It must depend only on
 * what the screen shows, or the sheep would give hidden information away.
 */
void draw_mascot(const struct scene *scene, struct painter painter, struct area *area,
                 enum mood mood);

/* Draws confetti only on blank cells of `ground` that are clear of any word, so call it last. */
void draw_confetti(struct painter painter, struct area body, enum role ground, int elapsed_ms);

#endif
