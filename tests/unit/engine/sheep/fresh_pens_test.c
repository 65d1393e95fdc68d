/* The dealer of pens. How hard its grades are is measured by the benchmark sheep_pens. */
#include "engine/sheep/dealing/pen.h"
#include "engine/sheep/dealing/pen_layout.h"
#include "engine/sheep/dealing/pen_map.h"
#include "unit/engine/sheep/play.h"
#include "unit/test.h"

static struct sheep_setup pen;
static struct sheep sheep;

static void start(const struct sheep_limits *limits)
{
    sheep_init(&sheep, &pen.pile);
    sheep_limit(&sheep, limits);
}

static unsigned ideas_shown(void)
{
    unsigned ideas = pen.limits.closed_places > 0 ? IDEA_NARROW : 0;
    for (int card = 0; card < pen.pile.count; card++)
        ideas |= pen.limits.sleeps[card] > 0 ? IDEA_SLEEPERS : 0;
    return ideas;
}

/* These leave the side panel room for words at 80x24, where a shorter figure is drawn larger. */
enum { WIDEST = 27, TALLEST = 17, SHORTEST = 13 };

/* No third card lies on a unit where two meet, so every overlap shows. */
static void expect_a_small_figure_that_hides_nothing(void)
{
    int cards_on[TALLEST][WIDEST] = {{0}};
    int height = 0;
    start(&(struct sheep_limits){0});
    for (int card = 0; card < pen.pile.count; card++) {
        assert_true(sheep_face_shows(&sheep, card));
        for (int unit = 0; unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++) {
            const int x = pen.pile.cards[card].x + unit % SHEEP_CARD_SIDE;
            const int y = pen.pile.cards[card].y + unit / SHEEP_CARD_SIDE;
            assert_true(x < WIDEST && y < TALLEST);
            assert_in_range(++cards_on[y][x], 1, 2);
            height = larger(height, y + 1);
        }
    }
    assert_true(height >= SHORTEST);
}

/*
 * A card is covered only from above and from one side, so it is never a sliver. Cards that do not
 * overlap have ground between them, so they cannot be taken for one stack.
 */
static void expect_a_card_to_read_at_a_glance(int card)
{
    const struct sheep_card lower = pen.pile.cards[card];
    int sides_covered = 0;
    for (int above = card + 1; above < pen.pile.count; above++) {
        const struct sheep_card upper = pen.pile.cards[above];
        if (sheep_overlap(upper, lower)) {
            assert_true(upper.y <= lower.y);
            sides_covered += upper.y == lower.y;
        } else {
            assert_true(larger(abs(upper.x - lower.x), abs(upper.y - lower.y)) > SHEEP_CARD_SIDE);
        }
    }
    assert_in_range(sides_covered, 0, 1);
}

TEST(layouts_fit_beside_the_panel_and_read_at_a_glance)
{
    struct random random = random_from(1);
    for (int count = 18; count <= SHEEP_PEN_MOST_CARDS; count += SHEEP_TRIPLE) {
        for (int round = 0; round < 1000; round++) {
            sheep_lay_out_pen(count, &random, &pen.pile);
            assert_int_equal(pen.pile.count, count);
            expect_a_small_figure_that_hides_nothing();
            for (int card = 0; card < count; card++)
                expect_a_card_to_read_at_a_glance(card);
        }
    }
}

/* How many orders of taking win, by the rules themselves. The count may wrap around. */
static uint64_t count_wins(const struct sheep_limits *limits)
{
    enum { KNOWN = 1 << 17 };
    struct known {
        uint64_t taken, wins;
    } *known = allocate(KNOWN, sizeof *known);
    int next[SHEEP_PEN_MOST_CARDS + 1] = {0}; /* the card to try at each depth */
    uint64_t wins[SHEEP_PEN_MOST_CARDS + 1] = {0};
    uint64_t taken = 0;
    start(limits);
    for (int depth = 0; depth > 0 || next[0] < pen.pile.count;) {
        if (next[depth] == pen.pile.count) {
            known[random_mix(taken) % KNOWN] = (struct known){taken, wins[depth]};
            sheep_undo(&sheep);
            depth--;
            wins[depth] += wins[depth + 1];
            taken ^= (uint64_t)1 << (next[depth] - 1);
        } else if (sheep_take(&sheep, next[depth]++) == ACCEPTED) {
            taken |= (uint64_t)1 << (next[depth++] - 1);
            const struct known *entry = &known[random_mix(taken) % KNOWN];
            next[depth] = entry->taken == taken ? pen.pile.count : 0;
            wins[depth] = entry->taken == taken ? entry->wins : sheep.state == STATE_WON;
        }
    }
    free(known);
    return wins[0];
}

static void expect_each_limit_to_bar_a_win(void)
{
    static struct sheep_limits lifted;
    const uint64_t wins = count_wins(&pen.limits);
    for (int card = 0; card < pen.pile.count; card++) {
        lifted = pen.limits;
        lifted.sleeps[card] = 0;
        assert_true(pen.limits.sleeps[card] == 0 || count_wins(&lifted) != wins);
    }
    lifted = pen.limits;
    lifted.closed_places--;
    assert_true(pen.limits.closed_places == 0 || count_wins(&lifted) != wins);
}

TEST(a_pen_can_be_won_and_has_and_needs_just_the_ideas_named)
{
    static const unsigned sets[] = {0, IDEA_NARROW, IDEA_SLEEPERS, PEN_IDEAS};
    uint64_t seed = 0;
    for (enum grade grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++) {
        for (int set = 0; set < COUNT_OF(sets); set++) {
            const struct recipe recipe = {grade, true, sets[set]};
            sheep_deal_pen(recipe, seed++, &pen);
            assert_int_equal(ideas_shown(), sets[set]);
            start(&pen.limits);
            assert_in_range(sheep_places(&sheep), SHEEP_NARROWEST_SLOT, SHEEP_SLOT_SIZE);
            assert_true(line_wins(&sheep, &pen.solution));
            expect_each_limit_to_bar_a_win();
        }
    }
}

TEST(seeds_keep_their_pens)
{
    static const uint64_t digests[GRADES] = {0xec8f5a495edea9adU, 0x1c690bb9a554d568U,
                                             0x8e10d58d18ac3748U, 0xbfb97f57087a63eU};
    for (enum grade grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++) {
        uint64_t digest = 0;
        for (uint64_t seed = 0; seed < 6; seed++) {
            sheep_deal_pen((struct recipe){.grade = grade}, seed, &pen);
            assert_int_not_equal(ideas_shown(), 0);
            digest += (uint64_t)pen.limits.closed_places;
            for (int i = 0; i < pen.pile.count; i++) {
                const struct sheep_card card = pen.pile.cards[i];
                digest = random_mix(digest + (uint64_t)(pen.limits.sleeps[i] << 24 | card.x << 16 |
                                                        card.y << 8 | card.kind));
            }
        }
        assert_int_equal(digest, digests[grade - GRADE_EASY]);
    }
}

/* Two stacks, each of one kind, and a slot of four. */
TEST(the_map_gives_exact_chances)
{
    pen = (struct sheep_setup){
        .pile = {6, {{0, 0, 0}, {0, 2, 0}, {0, 4, 0}, {4, 0, 1}, {4, 2, 1}, {4, 4, 1}}},
        .limits.closed_places = 3};
    struct sheep_map *map = sheep_map_new();
    /* Each stack has given up none to three cards, but not both two. */
    assert_int_equal(sheep_map_pen(map, &pen, SHEEP_MAP_POSITIONS), 15);
    assert_int_equal(sheep_map_chance(map, (struct sheep_looker){1, 1}), 100);
    pen.limits.sleeps[0] = 1;
    /* With its third card asleep, the first kind must not come twice in the first three takes. */
    sheep_map_pen(map, &pen, SHEEP_MAP_POSITIONS);
    assert_int_equal(sheep_map_chance(map, (struct sheep_looker){1, 1}), 50);
    assert_int_equal(sheep_map_chance(map, (struct sheep_looker){3, 1}), 100);
    assert_int_equal(sheep_map_pen(map, &pen, 5), 5);
    pen.limits.sleeps[3] = 1;
    sheep_map_pen(map, &pen, SHEEP_MAP_POSITIONS);
    assert_false(sheep_map_can_be_won(map));
    free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_fit_beside_the_panel_and_read_at_a_glance),
        cmocka_unit_test(a_pen_can_be_won_and_has_and_needs_just_the_ideas_named),
        cmocka_unit_test(seeds_keep_their_pens),
        cmocka_unit_test(the_map_gives_exact_chances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
