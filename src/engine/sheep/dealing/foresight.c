/*
 * This simulated player looks a fixed number of single moves ahead. Any change in its play changes
 * what seeds deal.
 */
#include "engine/sheep/dealing/open_piles.h"
#include "engine/sheep/solving/problem.h"

enum { WIDEST = 32, LUCK = 6 };

struct future {
    uint64_t taken; /* Each card has one bit. */
    struct sheep_slot slot;
    int gain, score;
    int first; /* The line to this future begins with this card. */
};

/* Futures are kept in order, with the best first. */
struct futures {
    struct future best[WIDEST];
    int count;
};

struct player {
    const struct sheep_pile *pile;
    struct sheep_foresight foresight;
    struct random *random;
    uint64_t above[SHEEP_OPEN_MOST_CARDS];
    int lies_on[SHEEP_OPEN_MOST_CARDS];
};

static void keep(struct futures *futures, int width, const struct future *future)
{
    if (futures->count == width && future->score <= futures->best[width - 1].score)
        return;
    for (int i = 0; i < futures->count; i++)
        if (futures->best[i].taken == future->taken)
            return;
    futures->count = smaller(futures->count + 1, width);
    int at = futures->count - 1;
    for (; at > 0 && futures->best[at - 1].score < future->score; at--)
        futures->best[at] = futures->best[at - 1];
    futures->best[at] = *future;
}

static struct future after(const struct player *player, struct future future, int card)
{
    const struct sheep_foresight *foresight = &player->foresight;
    future.taken |= cardset_bit(card);
    future.first = future.first == NO_CARD ? card : future.first;
    future.gain += foresight->depth_gain * player->lies_on[card];
    sheep_slot_add(&future.slot, player->pile->cards[card].kind);
    future.score = future.gain - foresight->card_cost * future.slot.count -
                   foresight->kind_cost * sheep_kinds_with(future.slot.counts, 1) +
                   (int)(random_next(player->random) % LUCK);
    return future;
}

/* Returns the card to take, or NO_CARD if every move loses at once or no card is left. */
static int choose(const struct player *player, struct future now)
{
    const uint64_t all = UINT64_MAX >> (WORD_BITS - player->pile->count);
    struct futures futures = {{{now.taken, now.slot, .first = NO_CARD}}, 1};
    for (int depth = 0; depth < player->foresight.depth; depth++) {
        struct futures next = {0};
        for (const struct future *from = futures.best; from < futures.best + futures.count;
             from++) {
            for (uint64_t left = all & ~from->taken; left != 0; left &= left - 1) {
                if (player->above[lowest_bit(left)] & ~from->taken)
                    continue;
                const struct future future = after(player, *from, lowest_bit(left));
                if (future.slot.count < SHEEP_SLOT_SIZE)
                    keep(&next, player->foresight.width, &future);
            }
        }
        if (next.count == 0)
            break;
        futures = next;
    }
    return futures.best[0].first;
}

bool sheep_foresight_wins(const struct sheep_pile *pile, struct sheep_foresight foresight,
                          struct random *random, struct sheep_line *line)
{
    struct player player = {pile, foresight, random, {0}, {0}};
    for (int upper = 0; upper < pile->count; upper++) {
        for (int lower = 0; lower < upper; lower++) {
            if (sheep_overlap(pile->cards[upper], pile->cards[lower])) {
                player.above[lower] |= cardset_bit(upper);
                player.lies_on[upper]++;
            }
        }
    }
    struct future now = {0};
    line->length = 0;
    for (int card = choose(&player, now); card != NO_CARD; card = choose(&player, now)) {
        now = after(&player, now, card);
        line->cards[line->length++] = (int16_t)card;
    }
    return line->length == pile->count;
}
