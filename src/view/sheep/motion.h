/* Where each card is at each moment of a move's animation. */
#ifndef VIEW_SHEEP_MOTION_H
#define VIEW_SHEEP_MOTION_H

#include "engine/sheep/rules/rules.h"

struct sheep_motion {
    struct sheep_spot before[SHEEP_MAX_CARDS];
    struct sheep_spot landed[SHEEP_MAX_CARDS]; /* after the slide, and before a triple has gone */
    uint8_t kinds_before[SHEEP_MAX_CARDS];
    bool matched, shuffled;
};

/* The parts of a pose are in thousandths. */
enum { POSE_WHOLE = 1000 };

struct sheep_pose {
    struct sheep_spot from, to;
    int progress; /* of the way from one to the other */
    int gathered; /* of the way to the middle of the table, in a shuffle */
    int size;     /* 0 for a card that has gone */
    int kind;
    int burst; /* of the way that the sparks of a triple fly; 0 if there are none */
};

void sheep_motion_remember(struct sheep_motion *motion, const struct sheep *sheep);

/* Returns how long the animation lasts. */
int sheep_motion_plan(struct sheep_motion *motion, const struct sheep *sheep);

struct sheep_pose sheep_pose_at_rest(const struct sheep *sheep, int card);
struct sheep_pose sheep_motion_pose(const struct sheep_motion *motion, const struct sheep *sheep,
                                    int card, int elapsed_ms);

#endif
