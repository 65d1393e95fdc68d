#include "view/sheep/motion.h"

#include "view/pixels.h"
#include <string.h>

enum { FRAME_MS = 33, SLIDE_MS = 200, VANISH_MS = 300, CLOSE_UP_MS = 100, SHUFFLE_MS = 500 };

void sheep_motion_remember(struct sheep_motion *motion, const struct sheep *sheep)
{
    for (int card = 0; card < sheep->pile.count; card++) {
        motion->before[card] = sheep_spot_of(sheep, card);
        motion->kinds_before[card] = sheep->pile.cards[card].kind;
    }
}

/* Puts `card` into the slot that `spots` describe, as taking it does before any triple goes. */
static void land(struct sheep_spot *spots, const struct sheep *sheep, int card)
{
    int index = 0;
    for (int other = 0; other < sheep->pile.count; other++)
        if (spots[other].region == IN_SLOT &&
            sheep->pile.cards[other].kind == sheep->pile.cards[card].kind)
            index = larger(index, spots[other].index + 1);
    for (int other = 0; other < sheep->pile.count; other++)
        if (spots[other].region == IN_SLOT && spots[other].index >= index)
            spots[other].index++;
    spots[card] = (struct sheep_spot){IN_SLOT, (uint8_t)index};
}

int sheep_motion_plan(struct sheep_motion *motion, const struct sheep *sheep)
{
    const int count = sheep->pile.count;
    int completing = NO_CARD; /* This card completes a triple, or undoes one. */
    motion->shuffled = false;
    for (int card = 0; card < count; card++) {
        const struct sheep_spot was = motion->before[card];
        const struct sheep_spot is = motion->landed[card] = sheep_spot_of(sheep, card);
        if ((was.region == GONE) != (is.region == GONE) && was.region != IN_SLOT &&
            is.region != IN_SLOT)
            completing = card;
        motion->shuffled |= motion->kinds_before[card] != sheep->pile.cards[card].kind;
    }
    motion->matched = completing != NO_CARD && motion->landed[completing].region == GONE;
    if (motion->matched) {
        memcpy(motion->landed, motion->before, sizeof motion->landed);
        land(motion->landed, sheep, completing);
        return SLIDE_MS + VANISH_MS + CLOSE_UP_MS - FRAME_MS;
    }
    if (completing != NO_CARD) {
        memcpy(motion->before, motion->landed, sizeof motion->before);
        land(motion->before, sheep, completing);
    }
    return (motion->shuffled ? SHUFFLE_MS : SLIDE_MS) - FRAME_MS;
}

struct sheep_pose sheep_pose_at_rest(const struct sheep *sheep, int card)
{
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    return (struct sheep_pose){.from = spot,
                               .to = spot,
                               .size = spot.region == GONE ? 0 : POSE_WHOLE,
                               .kind = sheep->pile.cards[card].kind};
}

/* A card of a triple swells for the first third of the time, and then shrinks away. */
static int vanishing_size(int elapsed_ms)
{
    enum { SWELL_MS = VANISH_MS / 3, SWOLLEN = POSE_WHOLE * 7 / 5 };
    if (elapsed_ms < SWELL_MS)
        return POSE_WHOLE + (SWOLLEN - POSE_WHOLE) * ease(elapsed_ms, SWELL_MS) / POSE_WHOLE;
    return SWOLLEN - SWOLLEN * ease(elapsed_ms - SWELL_MS, VANISH_MS - SWELL_MS) / POSE_WHOLE;
}

struct sheep_pose sheep_motion_pose(const struct sheep_motion *motion, const struct sheep *sheep,
                                    int card, int elapsed_ms)
{
    struct sheep_pose pose = sheep_pose_at_rest(sheep, card);
    const struct sheep_spot landed = motion->landed[card];
    /* The animation runs a frame ahead, so that its first frame already answers the click. */
    const int time_ms = elapsed_ms + FRAME_MS;
    const int burst_ms = time_ms - SLIDE_MS - VANISH_MS / 3;
    if (motion->matched && pose.to.region == GONE && landed.region != GONE && burst_ms > 0)
        pose.burst = POSE_WHOLE * burst_ms / (VANISH_MS * 2 / 3 + CLOSE_UP_MS);
    if (motion->shuffled) {
        if (pose.to.region == IN_PILE)
            pose.gathered = ease(smaller(time_ms, SHUFFLE_MS - time_ms), SHUFFLE_MS / 2);
        if (time_ms < SHUFFLE_MS / 2)
            pose.kind = motion->kinds_before[card];
    } else if (landed.region == GONE) {
        return pose;
    } else if (time_ms < SLIDE_MS) {
        pose = (struct sheep_pose){
            motion->before[card], landed, ease(time_ms, SLIDE_MS), 0, POSE_WHOLE, pose.kind, 0};
    } else if (time_ms < SLIDE_MS + VANISH_MS) {
        if (pose.to.region == GONE)
            pose.size = vanishing_size(time_ms - SLIDE_MS);
        pose.from = pose.to = landed;
    } else {
        pose.from = landed;
        pose.progress = ease(time_ms - SLIDE_MS - VANISH_MS, CLOSE_UP_MS);
    }
    return pose;
}
