/* Small games to test with, and ways to play them. */
#ifndef TESTS_UNIT_ENGINE_GAMES_H
#define TESTS_UNIT_ENGINE_GAMES_H

#include "engine/dealer.h"
#include "engine/file/read.h"
#include "engine/random.h"
#include "unit/engine/alike.h"
#include "unit/test.h"

/* Six lines. Turning a1 leaves only column d hidden, and d2 then wins. */
#define BOARD "peekabaa 1\ngame seek\nsize 4x3\nrow ...*\nrow ....\nrow ...*\n"

/* Eight lines. Card 2 lies on card 1. */
#define PILE                                                                                       \
    "peekabaa 1\ngame sheep\ncard 0 0 1\ncard 2 1 0\ncard 8 0 1\ncard 12 0 0\ncard 16 0 1\n"       \
    "card 20 0 0\n"

static inline struct game *game_from(const char *text)
{
    struct fault fault;
    struct game *game = read_game(span_of(text), &fault);
    if (!game) {
        print_error("line %d: %s\n", fault.line, fault.cause);
        abort();
    }
    return game;
}

static inline struct game *game_dealt(struct deal deal)
{
    struct setup setup;
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    return game_new(&setup);
}

/* From words such as "turn a1". */
static inline struct move move_from(const struct game *game, const char *words)
{
    struct span rest = span_of(words);
    const int kind = span_find(span_word(&rest), move_names, MOVE_KINDS);
    assert_true(kind >= 0);
    return (struct move){.kind = (enum move_kind)kind, .target = read_target(game, rest)};
}

static inline enum refusal try_move(struct game *game, const char *words)
{
    return game_move(game, move_from(game, words));
}

static inline void make_move(struct game *game, const char *words)
{
    assert_int_equal(try_move(game, words), ACCEPTED);
}

/* Seeds take turns at both games, fair and classic, with and without a start. */
static inline struct game *varied_game(uint64_t seed)
{
    struct deal deal = deal_default(seed % 2 ? GAME_SHEEP : GAME_SEEK);
    deal.seed = seed;
    deal.mode = seed % 3 == 0 ? MODE_CLASSIC : MODE_FAIR;
    if (deal.kind == GAME_SHEEP)
        deal.sheep.level = 1 + (int)(seed / 2 % 4);
    else if (seed % 5 == 0)
        deal.seek.start = (int)(seed % 100);
    return game_dealt(deal);
}

/* Swaps the faces of the lowest and the highest card of the pile. */
static inline void plan_swap(const struct sheep *sheep, uint8_t *kinds)
{
    int lowest = NO_CARD;
    int highest = NO_CARD;
    for (int card = 0; card < sheep->pile.count; card++) {
        kinds[card] = sheep->pile.cards[card].kind;
        if (sheep->in_pile[card]) {
            lowest = lowest == NO_CARD ? card : lowest;
            highest = card;
        }
    }
    if (lowest != NO_CARD) {
        kinds[lowest] = sheep->pile.cards[highest].kind;
        kinds[highest] = sheep->pile.cards[lowest].kind;
    }
}

/* Tries any move at all, sensible or not, and mostly those with a target. */
static inline enum refusal try_random_move(struct game *game, struct random *random)
{
    const bool is_seek = game->setup.deal.kind == GAME_SEEK;
    const int targets =
        is_seek ? seek_tile_count(game->setup.deal.seek.grid) : game->setup.sheep.pile.count;
    uint8_t kinds[SHEEP_MAX_CARDS];
    if (!is_seek)
        plan_swap(&game->sheep, kinds);
    struct move move = {.kind = is_seek ? MOVE_TURN : MOVE_TAKE, .kinds = kinds};
    if (random_below(random, 2))
        move.kind = (enum move_kind)random_below(random, MOVE_KINDS);
    move.target = random_below(random, targets + 2) - 1;
    move.time_ms = game_time_ms(game) + (uint32_t)random_below(random, 900);
    return game_move(game, move);
}

#endif
