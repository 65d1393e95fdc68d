/* The pens, and what a narrow slot and sleeping cards do, against a search of every order. */
#include "engine/category.h"
#include "engine/dealer.h"
#include "engine/game.h"
#include "engine/random.h"
#include "engine/sheep/rules/showing.h"
#include "engine/sheep/solving/advice.h"
#include "unit/test.h"

#include <stdlib.h>

enum { PENS = 20, FULL = 99 };

static struct sheep sheep;

static struct game *pen(int number)
{
    static struct setup setup;
    const struct deal deal = deal_of_journey(GAME_SHEEP, number);
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    return game_new(&setup);
}

static uint64_t cards_in_pile(void)
{
    uint64_t cards = 0;
    for (int card = 0; card < sheep.pile.count; card++)
        cards |= (uint64_t)sheep.in_pile[card] << card;
    return cards;
}

/* The fewest cards that the slot can hold after so many more takes. A win is -1. */
static int emptiest(int takes)
{
    int next[64] = {0}; /* the card to try at each depth */
    enum { SEEN = 1 << 13 };
    uint64_t *seen = allocate(SEEN, sizeof *seen);
    int best = FULL;
    for (int depth = 0; depth >= 0;) {
        if (sheep.state == STATE_WON || (depth == takes && sheep.state == STATE_PLAYING))
            best = smaller(best, sheep.state == STATE_WON ? -1 : sheep.hand.slot_count);
        if (depth == takes || next[depth] == sheep.pile.count) {
            if (depth-- > 0)
                sheep_undo(&sheep);
        } else if (sheep_take(&sheep, next[depth]++) == ACCEPTED) {
            uint64_t *entry = &seen[random_mix(cards_in_pile()) % SEEN];
            next[++depth] = *entry == ~cards_in_pile() ? sheep.pile.count : 0;
            *entry = ~cards_in_pile();
        }
    }
    free(seen);
    return best;
}

static bool can_be_won(void)
{
    return emptiest(sheep.pile.count) < 0;
}

/* It looks six takes ahead for the emptiest slot, and took no part in making the pens. */
static int percent_won_looking_ahead(int number)
{
    enum { GAMES = 50, TAKES = 6 };
    struct game *game = pen(number);
    struct random random = random_from((uint64_t)number);
    int wins = 0;
    for (int round = 0; round < GAMES; round++) {
        for (sheep = game->sheep; sheep.state == STATE_PLAYING;) {
            int best = NO_CARD;
            for (int card = 0, least = FULL, ties = 0; card < sheep.pile.count; card++) {
                if (sheep_take(&sheep, card) != ACCEPTED)
                    continue;
                const int left = emptiest(TAKES - 1);
                sheep_undo(&sheep);
                ties = left < least ? 1 : ties + (left == least);
                best = left <= least && random_below(&random, ties) == 0 ? card : best;
                least = smaller(least, left);
            }
            sheep_take(&sheep, best);
        }
        wins += sheep.state == STATE_WON;
    }
    game_free(game);
    return 100 * wins / GAMES;
}

TEST(six_takes_ahead_win_the_first_pen_and_seldom_the_last_five)
{
    assert_in_range(percent_won_looking_ahead(1), 80, 100);
    for (int number = PENS - 4; number <= PENS; number++)
        assert_in_range(percent_won_looking_ahead(number), 0, 20);
}

/* Some unit of the lower card has the upper one topmost on it. */
static bool shows_overlap(const struct sheep_pile *pile, int upper, int lower)
{
    for (int unit = 0; unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++) {
        const int x = pile->cards[lower].x + unit % SHEEP_CARD_SIDE;
        const int y = pile->cards[lower].y + unit / SHEEP_CARD_SIDE;
        int top = pile->count - 1;
        while (abs(pile->cards[top].x + 1 - x) > 1 || abs(pile->cards[top].y + 1 - y) > 1)
            top--;
        if (top == upper)
            return true;
    }
    return false;
}

/* One that another card between the two implies need not show. */
static bool is_implied(const struct sheep_pile *pile, int upper, int lower)
{
    for (int card = lower + 1; card < upper; card++)
        if (sheep_overlap(pile->cards[card], pile->cards[upper]) &&
            sheep_overlap(pile->cards[card], pile->cards[lower]))
            return true;
    return false;
}

TEST(each_pen_can_be_won_and_shows_every_face_and_overlap)
{
    assert_int_equal(category_journey_count(GAME_SHEEP), PENS);
    for (int number = 1; number <= PENS; number++) {
        struct game *game = pen(number);
        const struct sheep_pile *pile = &game->sheep.pile;
        sheep = game->sheep;
        assert_true(can_be_won());
        assert_in_range(pile->count, 12, 39);
        assert_int_equal(game_move(game, (struct move){.kind = MOVE_ASIDE}), REFUSED_NO_PROPS);
        for (int card = 0; card < pile->count; card++) {
            assert_true(sheep_face_shows(&sheep, card));
            assert_true(pile->cards[card].x + SHEEP_CARD_SIDE <= SHEEP_TABLE_WIDTH);
            assert_true(pile->cards[card].y + SHEEP_CARD_SIDE <= SHEEP_TABLE_HEIGHT);
            for (int lower = 0; lower < card; lower++)
                if (sheep_overlap(pile->cards[card], pile->cards[lower]) &&
                    !is_implied(pile, card, lower) && !shows_overlap(pile, card, lower))
                    fail_msg("pen %d hides that %d lies on %d", number, card + 1, lower + 1);
        }
        game_free(game);
    }
}

static int any_free_card(struct random *random)
{
    int card;
    do
        card = random_below(random, sheep.pile.count);
    while (!sheep_is_free(&sheep, card));
    return card;
}

static void check_hint(void)
{
    struct sheep_guide guide = {0};
    struct sheep_advisor *advisor = sheep_advisor_new(&sheep, &guide);
    while (!sheep_advisor_advance(advisor))
        continue;
    const struct sheep_hint hint = sheep_advisor_hint(advisor, &guide);
    sheep_advisor_free(advisor);

    static struct sheep kept;
    kept = sheep;
    assert_int_equal(hint.verdict, can_be_won() ? SHEEP_WINNABLE : SHEEP_UNWINNABLE);
    if (hint.card != NO_CARD) {
        assert_int_equal(sheep_take(&sheep, hint.card), ACCEPTED);
    } else {
        while (sheep.step_count > hint.losing_move)
            sheep_undo(&sheep);
        assert_false(can_be_won());
        sheep_undo(&sheep);
        assert_int_equal(hint.undos, kept.step_count - sheep.step_count);
    }
    assert_true(can_be_won());
    sheep = kept;
}

TEST(hints_and_the_account_of_a_loss_are_exact)
{
    for (int number = 1; number <= PENS; number++) {
        struct game *game = pen(number);
        struct random random = random_from((uint64_t)number);
        for (int round = 0; round < 3; round++) {
            for (sheep = game->sheep; sheep.state == STATE_PLAYING;
                 sheep_take(&sheep, any_free_card(&random)))
                check_hint();
            if (sheep.state == STATE_LOST)
                check_hint();
        }
        game_free(game);
    }
}

TEST(solving_with_a_narrow_slot_and_sleepers_agrees_with_trying_every_order)
{
    enum { PILES = 1500, CARDS = 18 };
    static struct sheep_pile pile = {.count = CARDS};
    static struct sheep_limits limits;
    int winnable = 0;
    for (uint64_t seed = 0; seed < PILES; seed++) {
        struct random random = random_from(seed);
        limits.closed_places = random_below(&random, 4);
        for (int card = 0; card < CARDS; card++) {
            pile.cards[card].kind = (uint8_t)(card / SHEEP_TRIPLE % 3);
            sheep_set_coordinates(&pile.cards[card], random_below(&random, 14),
                                  random_below(&random, 9));
            limits.sleeps[card] =
                (int16_t)(random_below(&random, 4) == 0 ? random_below(&random, 5) : 0);
        }
        random_shuffle(&random, pile.cards, CARDS, sizeof *pile.cards);
        sheep_init(&sheep, &pile);
        sheep_limit(&sheep, &limits);
        struct sheep_line line;
        const bool is_winnable = can_be_won();
        assert_int_equal(sheep_solve(&sheep, &line),
                         is_winnable ? SHEEP_WINNABLE : SHEEP_UNWINNABLE);
        for (int i = 0; i < line.length; i++)
            assert_int_equal(sheep_take(&sheep, line.cards[i]), ACCEPTED);
        assert_int_equal(sheep.state == STATE_WON, is_winnable);
        winnable += is_winnable;
    }
    assert_in_range(winnable, PILES / 10, PILES * 9 / 10);
}

TEST(a_sleeper_wakes_with_its_triple_and_sleepers_alone_lose)
{
    static const struct sheep_pile pile = {
        6, {{0, 0, 1}, {4, 0, 1}, {8, 0, 1}, {12, 0, 2}, {16, 0, 2}, {20, 0, 2}}};
    sheep_init(&sheep, &pile);
    sheep_limit(&sheep, &(struct sheep_limits){.sleeps = {0, 0, 0, 1, 1, 2}});
    assert_int_equal(sheep_take(&sheep, 3), REFUSED_ASLEEP);
    for (int card = 0; card < 5; card++)
        assert_int_equal(sheep_take(&sheep, card), ACCEPTED);
    assert_int_equal(sheep_sleep_left(&sheep, 5), 1);
    assert_int_equal(sheep.state, STATE_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_takes_ahead_win_the_first_pen_and_seldom_the_last_five),
        cmocka_unit_test(each_pen_can_be_won_and_shows_every_face_and_overlap),
        cmocka_unit_test(hints_and_the_account_of_a_loss_are_exact),
        cmocka_unit_test(solving_with_a_narrow_slot_and_sleepers_agrees_with_trying_every_order),
        cmocka_unit_test(a_sleeper_wakes_with_its_triple_and_sleepers_alone_lose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
