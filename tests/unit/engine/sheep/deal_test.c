#include "engine/sheep/dealing/layout.h"
#include "engine/sheep/dealing/test_players.h"
#include "unit/engine/sheep/table.h"

enum { DAILY = 0, SOME_DAY = 20812 };

static void count_kinds(const struct sheep_pile *pile, int counts[SHEEP_KINDS])
{
    for (int card = 0; card < pile->count; card++)
        counts[pile->cards[card].kind]++;
}

static int cards_at(const struct sheep_pile *pile, int x, int y)
{
    int count = 0;
    for (int card = 0; card < pile->count; card++)
        count += pile->cards[card].x == x && pile->cards[card].y == y;
    return count;
}

static void assert_on_table(const struct sheep_pile *pile)
{
    for (int card = 0; card < pile->count; card++) {
        assert_true(pile->cards[card].x + SHEEP_CARD_SIDE <= SHEEP_TABLE_WIDTH);
        assert_true(pile->cards[card].y + SHEEP_CARD_SIDE <= SHEEP_TABLE_HEIGHT);
    }
}

static void assert_scattered(const struct sheep_pile *pile)
{
    assert_on_table(pile);
    for (int card = 0; card < pile->count; card++) {
        const int x = pile->cards[card].x;
        const int y = pile->cards[card].y;
        assert_int_not_equal(x % 4, 3);
        assert_false(x % 4 == 1 && y % 2 == 1);
        assert_int_equal(cards_at(pile, x, y), 1);
    }
}

static void assert_symmetrical(const struct sheep_pile *pile)
{
    assert_on_table(pile);
    for (int card = 0; card < pile->count; card++) {
        const int x = pile->cards[card].x;
        const int y = pile->cards[card].y;
        assert_int_equal(cards_at(pile, x, y),
                         cards_at(pile, SHEEP_TABLE_WIDTH - SHEEP_CARD_SIDE - x, y));
    }
}

static void assert_whole_triples(const struct sheep_pile *pile, int kinds, int most)
{
    int counts[SHEEP_KINDS] = {0};
    count_kinds(pile, counts);
    for (int kind = 0; kind < SHEEP_KINDS; kind++) {
        assert_int_equal(counts[kind] > 0, kind < kinds);
        assert_int_equal(counts[kind] % SHEEP_TRIPLE, 0);
        assert_true(counts[kind] <= most);
    }
}

TEST(classic_deals_are_the_originals)
{
    int times_dealt[10] = {0};
    for (int seed = 0; seed < 500; seed++) {
        const struct sheep_options options = {.level = 1 + seed % SHEEP_HIDING_LEVELS,
                                              .mode = MODE_CLASSIC};
        struct sheep_pile pile;
        struct sheep_line solution;
        sheep_deal(&options, (uint64_t)seed, &pile, &solution);
        assert_int_equal(solution.length, 0);
        assert_scattered(&pile);
        for (int card = 1; card < pile.count; card++)
            assert_in_range(pile.cards[card].kind - pile.cards[card - 1].kind, 0, 1);
        int counts[SHEEP_KINDS] = {0};
        count_kinds(&pile, counts);
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            assert_int_equal(counts[kind] > 0, kind < smaller(2 * options.level, 10));
            assert_true(counts[kind] < COUNT_OF(times_dealt));
            times_dealt[counts[kind]]++;
        }
    }
    for (int count = 1; count < COUNT_OF(times_dealt); count++) {
        const int expected = count % 3 == 0 || count == 2 || count == 7 ? 800 : 0;
        assert_in_range(times_dealt[count], expected * 7 / 8, expected * 9 / 8);
    }
}

TEST(early_levels_keep_the_originals_kinds_counts_and_grid)
{
    for (int level = 1; level <= 5; level++)
        for (uint64_t seed = 0; seed < 20; seed++) {
            struct sheep_line solution;
            const struct sheep sheep = fair_game(level, seed, &solution);
            assert_scattered(&sheep.pile);
            assert_whole_triples(&sheep.pile, 2 * level, 9);
            assert_true(line_wins(&sheep, &solution));
        }
}

TEST(later_levels_grow_and_some_are_designed)
{
    static const int sizes[] = {[6] = 81, 105, 132, 156, 180};
    for (int level = 6; level <= SHEEP_HIDING_LEVELS; level++)
        for (uint64_t seed = 0; seed < 10; seed++) {
            struct sheep_line solution;
            const struct sheep sheep = fair_game(level, seed, &solution);
            assert_int_equal(sheep.pile.count, sizes[level]);
            if (level == 6 || level == 8)
                assert_scattered(&sheep.pile);
            else
                assert_symmetrical(&sheep.pile);
            assert_whole_triples(&sheep.pile, 10, 18);
            assert_true(line_wins(&sheep, &solution));
        }
}

TEST(the_first_dailies_have_a_centre_and_two_blind_stacks)
{
    for (uint64_t day = SHEEP_LAST_MOUND_DAY - 19; day <= SHEEP_LAST_MOUND_DAY; day++) {
        struct sheep_line solution;
        const struct sheep sheep = fair_game(DAILY, day, &solution);
        assert_int_equal(sheep.pile.count, 210);
        assert_symmetrical(&sheep.pile);
        assert_whole_triples(&sheep.pile, 14, 15);
        assert_true(line_wins(&sheep, &solution));
        int stacked = 0;
        int showing = 0;
        for (int card = 0; card < sheep.pile.count; card++)
            if (sheep.pile.cards[card].y == SHEEP_TABLE_HEIGHT - SHEEP_CARD_SIDE) {
                stacked++;
                showing += sheep_face_shows(&sheep, card);
            }
        assert_int_equal(stacked, 22);
        assert_int_equal(showing, 2);
    }
}

/* Free cards that hide the face of one which lies a single unit aside. */
static int blind_stacks(const struct sheep *sheep)
{
    const struct sheep_card *cards = sheep->pile.cards;
    int stacks = 0;
    for (int top = 0; top < sheep->pile.count; top++)
        for (int card = 0; card < top && sheep_is_free(sheep, top); card++)
            stacks += abs(cards[top].x - cards[card].x) + abs(cards[top].y - cards[card].y) == 1;
    return stacks;
}

/* How many points have cards in one pile and none in the other. */
static int outline_difference(const struct sheep_pile *a, const struct sheep_pile *b)
{
    int points = 0;
    for (int y = 0; y < SHEEP_TABLE_HEIGHT; y++)
        for (int x = 0; x < SHEEP_TABLE_WIDTH; x++)
            points += (cards_at(a, x, y) > 0) != (cards_at(b, x, y) > 0);
    return points;
}

TEST(later_dailies_are_approved_and_change_shape_every_day)
{
    struct random random = random_from(1);
    struct sheep_pile yesterday = {0};
    int careless = 0;
    for (uint64_t day = 1; day <= SHEEP_SHAPES + SHEEP_SHAPES; day++) {
        struct sheep_line solution;
        const struct sheep sheep = fair_game(DAILY, SHEEP_LAST_MOUND_DAY + day, &solution);
        assert_int_equal(sheep.pile.count, 204);
        assert_symmetrical(&sheep.pile);
        assert_whole_triples(&sheep.pile, 11, 21);
        assert_true(blind_stacks(&sheep) >= 2);
        assert_true(line_wins(&sheep, &solution));
        assert_true(sheep_test_players_approve(&sheep.pile));
        assert_true(outline_difference(&sheep.pile, &yesterday) > 20);
        yesterday = sheep.pile;
        careless += careless_wins(&sheep, 25, &random);
    }
    assert_true(careless <= 8);
}

TEST(a_fresh_level_is_the_first_approved_seed)
{
    const struct sheep_options options = {.level = SHEEP_HIDING_LEVELS};
    int refused = 0;
    for (uint64_t first = 0; first < 500; first += 100) {
        struct sheep_pile pile;
        struct sheep_line solution;
        const uint64_t chosen = sheep_deal_fresh(&options, first, &pile, &solution);
        struct sheep sheep;
        for (uint64_t seed = first; seed < chosen; seed++, refused++) {
            struct sheep_line line;
            sheep = fair_game(options.level, seed, &line);
            assert_false(sheep_test_players_approve(&sheep.pile));
        }
        sheep = fair_game(options.level, chosen, &(struct sheep_line){0});
        assert_true(sheep_test_players_approve(&sheep.pile));
        assert_memory_equal(pile.cards, sheep.pile.cards, (size_t)pile.count * sizeof *pile.cards);
        assert_true(line_wins(&sheep, &solution));
    }
    assert_true(refused > 0);
}

TEST(a_daily_or_a_classic_deal_keeps_its_seed)
{
    const struct sheep_options daily = {.mode = MODE_DAILY};
    const struct sheep_options classic = {.level = SHEEP_HIDING_LEVELS, .mode = MODE_CLASSIC};
    struct sheep_pile pile;
    struct sheep_line solution;
    assert_int_equal(sheep_deal_fresh(&daily, SOME_DAY, &pile, &solution), SOME_DAY);
    assert_int_equal(sheep_deal_fresh(&classic, 7, &pile, &solution), 7);
}

static int careless_wins_per_thousand(int level)
{
    struct random random = random_from(7);
    int wins = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct sheep_line solution;
        const struct sheep sheep = fair_game(level, seed, &solution);
        wins += careless_wins(&sheep, 25, &random);
    }
    return wins;
}

TEST(the_careless_player_wins_less_at_each_level)
{
    int wins[SHEEP_HIDING_LEVELS + 1];
    for (int level = DAILY; level <= SHEEP_HIDING_LEVELS; level++)
        wins[level] = careless_wins_per_thousand(level);
    for (int level = 2; level <= SHEEP_HIDING_LEVELS; level++)
        assert_true(wins[level] < wins[level - 1]);
    assert_true(wins[2] >= 900);
    assert_true(wins[5] <= 500);
    assert_true(wins[10] <= 100);
    assert_true(wins[DAILY] <= 10);
}

static uint64_t fingerprint(struct sheep_options options, uint64_t seed)
{
    struct sheep_pile pile;
    struct sheep_line solution;
    sheep_deal(&options, seed, &pile, &solution);
    uint64_t hash = 0;
    for (int i = 0; i < pile.count; i++) {
        const struct sheep_card card = pile.cards[i];
        hash = random_mix(hash + (uint64_t)(card.x << 16 | card.y << 8 | card.kind));
    }
    return hash;
}

/* Players share seeds, so a change in dealing must be deliberate. */
TEST(seeds_deal_what_they_always_have)
{
    static const struct {
        struct sheep_options options;
        uint64_t seed, fingerprint;
    } catalogue[] = {
        {{.level = 1}, 1, 0x79ca9559346648e0U},
        {{.level = 2}, 1, 0x1c33ac76e195e934U},
        {{.level = 3}, 1, 0xa3dd3e1d60a70317U},
        {{.level = 4}, 1, 0x4d5fb9841c201199U},
        {{.level = 5}, 1, 0x8c9aa9de992ddc4dU},
        {{.level = 6}, 1, 0xb07effda9aa82f52U},
        {{.level = 7}, 1, 0x6f5914be257bcaf2U},
        {{.level = 8}, 1, 0xc30d26b3f8403f07U},
        {{.level = 9}, 1, 0x887deac4783b2b74U},
        {{.level = 10}, 1, 0x376834c80d7e0044U},
        {{.level = 5}, UINT64_MAX, 0xbaf6dbf2a6fc81a0U},
        {{.level = 5, .mode = MODE_CLASSIC}, 1, 0xcee55a7e00238760U},
        {{.level = 8}, 2026, 0xc441c72bf1e77b4dU},
        {{.level = 9}, 2026, 0x0343d6de79cd3cdeU},
        {{.level = 10}, 2, 0xa6783cc79d6ad0c8U},
        {{.level = 10}, 2026, 0xf7bfa17c5654450eU},
        {{.mode = MODE_DAILY}, 0, 0xd978fb3d8ba20355U},
        {{.mode = MODE_DAILY}, SOME_DAY, 0x319563e03c86683dU},
        {{.mode = MODE_DAILY}, SOME_DAY + 1, 0x2e4413cf41a9f3f8U},
        /* A day of each shape. */
        {{.mode = MODE_DAILY}, 20814, 0x223657e56047be12U},
        {{.mode = MODE_DAILY}, 20815, 0x7d189b6aa6a3375bU},
        {{.mode = MODE_DAILY}, 20816, 0xbd42e5b15b3e8826U},
        {{.mode = MODE_DAILY}, 20817, 0x1b7306c6eac8f1b8U},
        {{.mode = MODE_DAILY}, 20818, 0x5fd99417ba4faa27U},
        {{.mode = MODE_DAILY}, 20819, 0x1c208ac51b8922f6U},
        {{.mode = MODE_DAILY}, 20820, 0x94b898857de5a31bU},
        {{.mode = MODE_DAILY}, 20821, 0x4f72824e9cdf7e4fU},
    };
    for (int i = 0; i < COUNT_OF(catalogue); i++)
        assert_int_equal(fingerprint(catalogue[i].options, catalogue[i].seed),
                         catalogue[i].fingerprint);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_deals_are_the_originals),
        cmocka_unit_test(early_levels_keep_the_originals_kinds_counts_and_grid),
        cmocka_unit_test(later_levels_grow_and_some_are_designed),
        cmocka_unit_test(the_first_dailies_have_a_centre_and_two_blind_stacks),
        cmocka_unit_test(later_dailies_are_approved_and_change_shape_every_day),
        cmocka_unit_test(a_fresh_level_is_the_first_approved_seed),
        cmocka_unit_test(a_daily_or_a_classic_deal_keeps_its_seed),
        cmocka_unit_test(the_careless_player_wins_less_at_each_level),
        cmocka_unit_test(seeds_deal_what_they_always_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
