#include "view/sheep/motion.h"

#include "engine/basics.h"

enum { FRAME_MS = 33, SLIDE_MS = 200, VANISH_MS = 300, CLOSE_UP_MS = 100, SHUFFLE_MS = 500 };

struct sheep_spot sheep_spot_of(const struct sheep *sheep, int card)
{
    const struct sheep_hand *hand = &sheep->hand;
    if (sheep->in_pile[card])
        return (struct sheep_spot){IN_PILE, 0};
    for (int place = 0; place < hand->slot_count; place++)
        if (hand->slot[place] == card)
            return (struct sheep_spot){IN_SLOT, (uint8_t)place};
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = 0; depth < hand->shelf_count[place]; depth++)
            if (hand->shelf[place][depth] == card)
                return (struct sheep_spot){ON_SHELF, (uint8_t)place};
    return (struct sheep_spot){GONE, 0};
}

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
    int place = 0;
    for (int other = 0; other < sheep->pile.count; other++)
        if (spots[other].region == IN_SLOT &&
            sheep->pile.cards[other].kind == sheep->pile.cards[card].kind)
            place = larger(place, spots[other].place + 1);
    for (int other = 0; other < sheep->pile.count; other++)
        if (spots[other].region == IN_SLOT && spots[other].place >= place)
            spots[other].place++;
    spots[card] = (struct sheep_spot){IN_SLOT, (uint8_t)place};
}

static void copy_spots(struct sheep_spot *to, const struct sheep_spot *from, int count)
{
    for (int card = 0; card < count; card++)
        to[card] = from[card];
}

int sheep_motion_plan(struct sheep_motion *motion, const struct sheep *sheep)
{
    const int count = sheep->pile.count;
    int completing = NO_CARD; /* a triple, or having a triple undone */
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
        copy_spots(motion->landed, motion->before, count);
        land(motion->landed, sheep, completing);
        return SLIDE_MS + VANISH_MS + CLOSE_UP_MS - FRAME_MS;
    }
    if (completing != NO_CARD) {
        copy_spots(motion->before, motion->landed, count);
        land(motion->before, sheep, completing);
    }
    return (motion->shuffled ? SHUFFLE_MS : SLIDE_MS) - FRAME_MS;
}

struct sheep_pose sheep_pose_at_rest(const struct sheep *sheep, int card)
{
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    return (struct sheep_pose){.from = spot,
                               .to = spot,
                               .bulk = spot.region == GONE ? BULK_NONE : BULK_WHOLE,
                               .kind = sheep->pile.cards[card].kind};
}

/* Quick at first and gentle at the end. */
static int eased(int elapsed_ms, int duration_ms)
{
    const int left = 100 - clamp(100 * elapsed_ms / duration_ms, 0, 100);
    return 100 - (left + left * left / 100) / 2;
}

struct sheep_pose sheep_motion_pose(const struct sheep_motion *motion, const struct sheep *sheep,
                                    int card, int elapsed_ms)
{
    static const enum sheep_bulk vanishing[] = {BULK_SWOLLEN, BULK_SWOLLEN, BULK_WHOLE,
                                                BULK_THIN,    BULK_FACE,    BULK_SPARK};
    struct sheep_pose pose = sheep_pose_at_rest(sheep, card);
    const struct sheep_spot landed = motion->landed[card];
    /* A frame ahead, so that the very first one already answers the click. */
    const int time_ms = elapsed_ms + FRAME_MS;
    if (motion->shuffled) {
        if (pose.to.region == IN_PILE)
            pose.gathered = eased(smaller(time_ms, SHUFFLE_MS - time_ms), SHUFFLE_MS / 2);
        if (time_ms < SHUFFLE_MS / 2)
            pose.kind = motion->kinds_before[card];
    } else if (landed.region == GONE) {
        return pose;
    } else if (time_ms < SLIDE_MS) {
        pose = (struct sheep_pose){motion->before[card], landed,   eased(time_ms, SLIDE_MS), 0,
                                   BULK_WHOLE,           pose.kind};
    } else if (time_ms < SLIDE_MS + VANISH_MS) {
        if (pose.to.region == GONE)
            pose.bulk = vanishing[(time_ms - SLIDE_MS) * COUNT_OF(vanishing) / VANISH_MS];
        pose.from = pose.to = landed;
    } else {
        pose.from = landed;
        pose.percent = eased(time_ms - SLIDE_MS - VANISH_MS, CLOSE_UP_MS);
    }
    return pose;
}
