#include "engine/sheep/dealing/test_players.h"
#include "engine/sheep/rules/showing.h"
#include "unit/engine/sheep/table.h"

#include <string.h>

static const struct sheep_style style = {3, 3, 24, 12, 32, 4};

static bool lies_on_unit(struct sheep_card card, int x, int y)
{
    return x >= card.x && x < card.x + SHEEP_CARD_SIDE && y >= card.y &&
           y < card.y + SHEEP_CARD_SIDE;
}

/* Whether a card with its coordinates has been free, and so has shown how many lie there. */
static bool was_counted(const struct sheep *sheep, int card)
{
    const struct sheep_card *cards = sheep->pile.cards;
    for (int top = card; top < sheep->pile.count; top++)
        if (cards[top].x == cards[card].x && cards[top].y == cards[card].y &&
            (!sheep->in_pile[top] || sheep_is_free(sheep, top)))
            return true;
    return false;
}

static bool has_shown(const struct sheep *sheep, int card)
{
    const struct sheep_card *cards = sheep->pile.cards;
    if (was_counted(sheep, card))
        return true;
    for (int unit = 0; unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++) {
        bool covered = false;
        for (int upper = card + 1; upper < sheep->pile.count; upper++)
            covered |= sheep->in_pile[upper] &&
                       lies_on_unit(cards[upper], cards[card].x + unit % SHEEP_CARD_SIDE,
                                    cards[card].y + unit / SHEEP_CARD_SIDE);
        if (!covered)
            return true;
    }
    return false;
}

/* Swaps hidden faces, and moves each card that has not shown to beneath a covered one. */
static struct sheep_pile twin_of(const struct sheep *sheep, struct random *random)
{
    struct sheep_pile pile = sheep->pile;
    for (int card = 0; card < pile.count; card++) {
        const int other = card + random_below(random, pile.count - card);
        if (!sheep->in_pile[card] || !sheep->in_pile[other] || sheep_face_shows(sheep, card))
            continue;
        const struct sheep_card upper = pile.cards[other];
        if (!sheep_face_shows(sheep, other)) {
            pile.cards[other].kind = pile.cards[card].kind;
            pile.cards[card].kind = upper.kind;
        } else if (!was_counted(sheep, other) && !has_shown(sheep, card)) {
            sheep_set_coordinates(&pile.cards[card], upper.x, upper.y);
        }
    }
    return pile;
}

TEST(what_has_not_shown_makes_no_difference_to_a_choice)
{
    struct random random = random_from(1);
    int parted = 0;
    for (int game = 0; game < 100; game++) {
        struct sheep_line line;
        struct sheep sheep = game % 2 == 0 ? fair_game(SHEEP_HIDING_LEVELS, (uint64_t)game, &line)
                                           : random_game(120, 8, 16, &random);
        sheep_careful_wins(&sheep.pile, &style, 1, &line);
        const int moves = random_below(&random, line.length / 2);
        follow(&sheep, &line, moves);
        const struct sheep_pile twin = twin_of(&sheep, &random);
        struct sheep_line twin_line = line;
        sheep_careful_wins(&twin, &style, 1, &twin_line);
        assert_memory_equal(line.cards, twin_line.cards, (size_t)(moves + 1) * sizeof *line.cards);
        parted +=
            memcmp(line.cards, twin_line.cards, (size_t)line.length * sizeof *line.cards) != 0;
    }
    assert_true(parted > 50);
}

static struct sheep_pile seen_in(const struct sheep_pile *pile)
{
    struct sheep sheep;
    sheep_init(&sheep, pile);
    struct sheep_showing showing;
    struct sheep_pile seen = {0};
    sheep_show(&sheep, &showing);
    sheep_pile_in_sight(&sheep, &showing, &seen);
    return seen;
}

TEST(the_sight_has_edges_and_stacks_under_free_cards_but_nothing_else)
{
    const struct sheep_pile pile = {
        6, {{0, 0, 1}, {0, 0, 2}, {1, 0, 3}, {3, 0, 4}, {3, 0, 5}, {9, 9, 6}}};
    const struct sheep_pile expected = {
        5, {{3, 0, SHEEP_UNSEEN}, {0, 0, SHEEP_UNSEEN}, {1, 0, 3}, {3, 0, 5}, {9, 9, 6}}};
    const struct sheep_pile seen = seen_in(&pile);
    assert_memory_equal(&seen, &expected, sizeof seen);
}

TEST(the_sight_does_not_tell_an_order_that_does_not_show)
{
    const struct sheep_pile one = {3, {{0, 0, 1}, {2, 2, 2}, {2, 0, 3}}};
    const struct sheep_pile other = {3, {{2, 2, 2}, {0, 0, 1}, {2, 0, 3}}};
    const struct sheep_pile seen[] = {seen_in(&one), seen_in(&other)};
    assert_memory_equal(&seen[0], &seen[1], sizeof *seen);
}

TEST(its_moves_are_legal_and_it_reports_losses)
{
    struct random random = random_from(2);
    int wins = 0;
    for (uint64_t game = 0; game < 200; game++) {
        struct sheep sheep = random_game(60, 10, 15, &random);
        struct sheep_line line;
        const bool won = sheep_careful_wins(&sheep.pile, &style, game, &line);
        follow(&sheep, &line, line.length);
        assert_int_equal(sheep.state, won ? STATE_WON : STATE_LOST);
        wins += won;
    }
    assert_in_range(wins, 1, 199);
}

TEST(the_panel_approves_a_plain_pile_and_not_a_hopeless_one)
{
    const struct sheep plain = game_of("ab ab ab c c c");
    const struct sheep hopeless = game_of("abcdabcdabcd");
    assert_true(sheep_test_players_approve(&plain.pile));
    assert_false(sheep_test_players_approve(&hopeless.pile));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_not_shown_makes_no_difference_to_a_choice),
        cmocka_unit_test(the_sight_has_edges_and_stacks_under_free_cards_but_nothing_else),
        cmocka_unit_test(the_sight_does_not_tell_an_order_that_does_not_show),
        cmocka_unit_test(its_moves_are_legal_and_it_reports_losses),
        cmocka_unit_test(the_panel_approves_a_plain_pile_and_not_a_hopeless_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
