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
        const struct sheep_options options = {.level = 1 + seed % SHEEP_LEVELS, .classic = true};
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
    for (int level = 6; level <= SHEEP_LEVELS; level++)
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

TEST(the_daily_has_a_centre_and_two_blind_stacks)
{
    for (uint64_t day = SOME_DAY; day < SOME_DAY + 20; day++) {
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
    int wins[SHEEP_LEVELS + 1];
    for (int level = DAILY; level <= SHEEP_LEVELS; level++)
        wins[level] = careless_wins_per_thousand(level);
    for (int level = 2; level <= SHEEP_LEVELS; level++)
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
        {{.level = 5, .classic = true}, 1, 0xcee55a7e00238760U},
        {{.daily = true}, SOME_DAY, 0x319563e03c86683dU},
        {{.daily = true}, SOME_DAY + 1, 0x2e4413cf41a9f3f8U},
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
        cmocka_unit_test(the_daily_has_a_centre_and_two_blind_stacks),
        cmocka_unit_test(the_careless_player_wins_less_at_each_level),
        cmocka_unit_test(seeds_deal_what_they_always_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
