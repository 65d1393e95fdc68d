/* Small games written out in full, and moves that must be accepted. */
#ifndef TESTS_UNIT_ENGINE_SHEEP_TABLE_H
#define TESTS_UNIT_ENGINE_SHEEP_TABLE_H

#include "engine/sheep/dealing/deal.h"
#include "unit/engine/sheep/play.h"
#include "unit/test.h"

/*
 * A letter is a card, with `a` for kind 0. Each word is a stack, from the bottom up, and the
 * stacks stand apart.
 */
static inline struct sheep game_of(const char *stacks)
{
    enum { STACKS_IN_ROW = 30 };
    struct sheep_pile pile = {0};
    for (int stack = 0; *stacks; stacks++) {
        if (*stacks == ' ')
            stack++;
        else
            add_card(&pile, stack % STACKS_IN_ROW * SHEEP_CARD_SIDE,
                     stack / STACKS_IN_ROW * SHEEP_CARD_SIDE, *stacks - 'a');
    }
    struct sheep sheep;
    sheep_init(&sheep, &pile);
    return sheep;
}

/* Level 0 is the daily. */
static inline struct sheep fair_game(int level, uint64_t seed, struct sheep_line *solution)
{
    struct sheep_pile pile;
    sheep_deal(&(struct sheep_options){.level = level, .mode = level == 0 ? MODE_DAILY : MODE_FAIR},
               seed, &pile, solution);
    struct sheep sheep;
    sheep_init(&sheep, &pile);
    return sheep;
}

static inline struct sheep random_game(int count, int kinds, int side, struct random *random)
{
    const struct sheep_pile pile = random_pile(count, kinds, side, random);
    struct sheep sheep;
    sheep_init(&sheep, &pile);
    return sheep;
}

static inline void take(struct sheep *sheep, int card)
{
    assert_int_equal(sheep_take(sheep, card), ACCEPTED);
}

static inline void take_range(struct sheep *sheep, int first, int last)
{
    for (int card = first; card <= last; card++)
        take(sheep, card);
}

static inline void follow(struct sheep *sheep, const struct sheep_line *line, int moves)
{
    for (int i = 0; i < moves; i++)
        take(sheep, line->cards[i]);
}

/* Takes cards at random, sets aside now and then, and revives when it can. */
static inline void blunder(struct sheep *sheep, int moves, struct random *random)
{
    for (int i = 0; i < moves && sheep->state == STATE_PLAYING; i++) {
        if (random_below(random, 6) != 0 || sheep_set_aside(sheep) != ACCEPTED)
            take(sheep, random_free_card(sheep, random));
        sheep_revive(sheep);
    }
}

#endif
