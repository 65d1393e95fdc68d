/* Works out each card's pose, which is its place and size, at each moment of a move's animation. */
#ifndef VIEW_SHEEP_MOTION_H
#define VIEW_SHEEP_MOTION_H

#include "engine/sheep/rules/rules.h"

struct sheep_motion {
    struct sheep_spot before[SHEEP_MAX_CARDS];
    /* The cards lie here after the slide, and before a triple has gone. */
    struct sheep_spot landed[SHEEP_MAX_CARDS];
    uint8_t kinds_before[SHEEP_MAX_CARDS];
    bool matched, shuffled;
};

/* The fractions in a pose are in thousandths. */
enum { POSE_WHOLE = 1000 };

struct sheep_pose {
    struct sheep_spot from, to;
    int progress; /* The card has come this far between the two spots. */
    int gathered; /* A shuffle has drawn the card this far towards the middle of the table. */
    int size;     /* The size is 0 for a card that has gone. */
    int kind;
    int burst; /* The sparks of a triple have flown this far. 0 means that there are none. */
};

/* Notes each card's spot and kind. Call it before the move. */
void sheep_motion_remember(struct sheep_motion *motion, const struct sheep *sheep);

/* Plans the animation once the move is made. Returns how many milliseconds it lasts. */
int sheep_motion_plan(struct sheep_motion *motion, const struct sheep *sheep);

struct sheep_pose sheep_pose_at_rest(const struct sheep *sheep, int card);
struct sheep_pose sheep_motion_pose(const struct sheep_motion *motion, const struct sheep *sheep,
                                    int card, int elapsed_ms);

#endif
