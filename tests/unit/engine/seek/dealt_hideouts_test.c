/* What is promised of dealt hideouts, checked by solvers that take no part in choosing them. */
#include "engine/random.h"
#include "engine/seek/dealing/hideout.h"
#include "engine/seek/dealing/site.h"
#include "engine/seek/solving/chain.h"
#include "unit/engine/seek/snags.h"
#include "unit/test.h"

static struct seek_board board;

static unsigned ideas_on_board(void)
{
    unsigned ideas = 0;
    for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
        ideas |= (board.traits[tile] & TILE_GAP ? IDEA_GAPS : 0) |
                 (board.traits[tile] & TILE_SHY ? IDEA_SHY : 0);
    for (int i = 0; i < board.sums.count; i++)
        ideas |= board.sums.all[i].kind == SUM_PATCH ? IDEA_PATCHES : IDEA_LINES;
    return ideas;
}

static int deal(int grade, int seed)
{
    return seek_deal_hideout((struct recipe){.grade = (enum grade)grade}, (uint64_t)seed, &board);
}

TEST(each_grade_has_its_snags)
{
    enum { DEALS = 9 };
    static const int least[GRADES] = {0, 2, 4, 7};
    static const int most[GRADES] = {1, 5, 8, 20};
    for (int grade = 0; grade < GRADES; grade++) {
        for (int seed = 0; seed < DEALS; seed++)
            assert_in_range(count_snags(&board, deal(GRADE_EASY + grade, seed)), least[grade],
                            most[grade]);
    }
}

static void follow_hints(int start)
{
    static const bool no_flags[SEEK_MAX_TILES];
    static struct seek seek;
    static struct seek_sight sight;
    seek_init(&seek, board.grid, (struct seek_range){0, seek_tile_count(board.grid)});
    seek_place(&seek, &board);
    for (int tile = start; seek_turn(&seek, tile) == ACCEPTED && seek.state == STATE_PLAYING;) {
        seek_look(&seek, &sight);
        tile = seek_hint(&sight, no_flags, 0).tile;
        struct seek_chain chain = seek_prove(&sight, tile);
        assert_int_equal(chain.fact, FACT_SAFE);
        for (int i = 0; i < chain.count; i++)
            assert_in_range(chain.steps[i].numbers.count, 1, 3);
        seek_chain_free(&chain);
    }
    assert_int_equal(seek.state, STATE_WON);
    seek_free(&seek);
}

TEST(no_step_takes_more_than_three_clues)
{
    for (int seed = 0; seed < 8; seed++)
        follow_hints(deal(GRADE_EASY + seed % GRADES, seed));
}

TEST(it_needs_a_guess_without_any_one_of_its_counts)
{
    static struct seek_board barer;
    int counts = 0;
    for (int seed = 0; seed < 12; seed++) {
        const int start = deal(GRADE_EASY + seed % GRADES, seed);
        for (int i = 0; i < board.sums.count; i++, counts++) {
            barer = board;
            barer.sums.all[i] = barer.sums.all[--barer.sums.count];
            assert_int_equal(count_snags(&barer, start), NEEDS_A_GUESS);
        }
    }
    assert_true(counts > 20);
}

TEST(it_has_just_the_ideas_that_are_asked_for)
{
    for (unsigned ideas = 0; ideas <= HIDEOUT_IDEAS; ideas++) {
        for (int grade = GRADE_EASY; grade <= GRADE_HARD; grade++) {
            const int start =
                seek_deal_hideout((struct recipe){(enum grade)grade, true, ideas}, ideas, &board);
            assert_int_equal(ideas_on_board(), ideas);
            assert_int_not_equal(count_snags(&board, start), NEEDS_A_GUESS);
        }
    }
}

static void expect_symmetry(void)
{
    for (int tile = 0; tile < seek_tile_count(board.grid); tile++) {
        const int image = tile + board.grid.width - 1 - 2 * (tile % board.grid.width);
        assert_int_equal(board.traits[tile] & TILE_GAP, board.traits[image] & TILE_GAP);
        assert_int_equal(board.sums.patches[tile], board.sums.patches[image]);
    }
}

TEST(left_to_the_seed_it_is_symmetric_and_varied_with_one_to_three_ideas)
{
    enum { DEALS = 80 };
    for (int grade = GRADE_EASY; grade <= GRADE_MEDIUM; grade++) {
        uint64_t shapes[DEALS];
        int count = 0;
        for (int seed = 0; seed < DEALS; seed++) {
            deal(grade, seed);
            expect_symmetry();
            assert_in_range(count_bits(ideas_on_board()), 1, 3);
            shapes[count] = shape_of(&board);
            int same = 0;
            while (shapes[same] != shapes[count])
                same++;
            count += same == count;
        }
        assert_in_range(count, 40, DEALS);
    }
}

TEST(every_outline_is_in_one_piece_and_has_a_gap_at_every_size)
{
    struct random random = random_from(1);
    for (int i = 0; i < 2000; i++) {
        struct seek_site site;
        seek_lay_out_site(&site, 36 + i % 56, IDEA_GAPS, &random);
        assert_true(site.grid.width <= SITE_MOST_WIDTH && site.grid.height <= SITE_MOST_HEIGHT);
        assert_true(set_size(site.tiles) < seek_tile_count(site.grid));
        struct small_set reached = set_of(site.start);
        for (struct small_set edge = reached; !set_is_empty(edge);) {
            const struct small_set more = set_without(site.around[set_take(&edge)], reached);
            reached = set_union(reached, more);
            edge = set_union(edge, more);
        }
        assert_int_equal(set_size(reached), set_size(site.tiles));
    }
}

TEST(seeds_keep_their_hideouts)
{
    static const uint64_t digests[GRADES] = {0xbb7d211cf56abbf4U, 0xe46e055cf0d4e461U,
                                             0x3b9e081f461c0d5dU, 0xa31e06ff22e5e5bfU};
    for (int grade = 0; grade < GRADES; grade++) {
        uint64_t digest = 0;
        for (int seed = 0; seed < 6; seed++) {
            digest += (uint64_t)deal(GRADE_EASY + grade, seed);
            for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
                digest =
                    random_mix(digest + (uint64_t)(board.sums.patches[tile] << 16 |
                                                   board.traits[tile] << 8 | board.hides[tile]));
            for (int i = 0; i < board.sums.count; i++)
                digest = random_mix(digest + (uint64_t)board.sums.all[i].kind * SEEK_MAX_SIDE +
                                    (uint64_t)board.sums.all[i].index);
        }
        assert_int_equal(digest, digests[grade]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_grade_has_its_snags),
        cmocka_unit_test(no_step_takes_more_than_three_clues),
        cmocka_unit_test(it_needs_a_guess_without_any_one_of_its_counts),
        cmocka_unit_test(it_has_just_the_ideas_that_are_asked_for),
        cmocka_unit_test(left_to_the_seed_it_is_symmetric_and_varied_with_one_to_three_ideas),
        cmocka_unit_test(every_outline_is_in_one_piece_and_has_a_gap_at_every_size),
        cmocka_unit_test(seeds_keep_their_hideouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
