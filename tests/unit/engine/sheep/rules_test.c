#include "unit/engine/sheep/table.h"

static void assert_slot(const struct sheep *sheep, const char *expected)
{
    char letters[SHEEP_SLOT_SIZE + 1] = "";
    for (int i = 0; i < sheep->hand.slot_count; i++)
        letters[i] = (char)('a' + sheep->pile.cards[sheep->hand.slot[i]].kind);
    assert_string_equal(letters, expected);
}

static void copy_kinds(const struct sheep *sheep, uint8_t *kinds)
{
    for (int card = 0; card < sheep->pile.count; card++)
        kinds[card] = sheep->pile.cards[card].kind;
}

TEST(cards_cover_and_hide_as_the_screen_shows)
{
    for (int dx = -4; dx <= 4; dx++)
        for (int dy = -4; dy <= 4; dy++) {
            struct sheep_pile pile = {0};
            add_card(&pile, 4, 4, 0);
            add_card(&pile, 4 + dx, 4 + dy, 1);
            struct sheep sheep;
            sheep_init(&sheep, &pile);
            const int distance = larger(abs(dx), abs(dy));
            assert_true(sheep_is_free(&sheep, 1));
            assert_int_equal(sheep_is_free(&sheep, 0), distance >= 3);
            assert_int_equal(sheep_face_shows(&sheep, 0), distance >= 2);
        }
}

TEST(a_card_is_covered_until_all_above_it_have_gone)
{
    struct sheep sheep = game_of("abc");
    take(&sheep, 2);
    assert_int_equal(sheep_take(&sheep, 0), REFUSED_COVERED);
    take(&sheep, 1);
    take(&sheep, 0);
}

TEST(only_cards_in_play_can_be_taken)
{
    struct sheep sheep = game_of("a b");
    take(&sheep, 0);
    assert_int_equal(sheep_take(&sheep, 0), REFUSED_TAKEN);
    assert_int_equal(sheep_take(&sheep, -1), REFUSED_NO_CARD);
    assert_int_equal(sheep_take(&sheep, 2), REFUSED_NO_CARD);
    assert_false(sheep_face_shows(&sheep, 0));
    assert_int_equal(sheep.step_count, 1);
}

TEST(a_card_joins_its_kind_and_a_triple_closes_up)
{
    struct sheep sheep = game_of("a b c b a b d");
    take_range(&sheep, 0, 4);
    assert_slot(&sheep, "aabbc");
    assert_int_equal(sheep.hand.slot[1], 4);
    take(&sheep, 5);
    assert_slot(&sheep, "aac");
}

TEST(clearing_every_card_wins)
{
    struct sheep sheep = game_of("a a a");
    take_range(&sheep, 0, 2);
    assert_int_equal(sheep.state, STATE_WON);
    assert_int_equal(sheep_take(&sheep, 0), REFUSED_OVER);
}

TEST(a_seventh_card_loses_unless_it_completes_a_triple)
{
    struct sheep sheep = game_of("a a b b c c d a");
    take_range(&sheep, 0, 6);
    assert_int_equal(sheep.state, STATE_LOST);
    assert_int_equal(sheep_take(&sheep, 7), REFUSED_OVER);
    sheep_undo(&sheep);
    take(&sheep, 7);
    assert_int_equal(sheep.state, STATE_PLAYING);
    assert_slot(&sheep, "bbcc");
}

TEST(cards_stranded_in_the_slot_lose)
{
    struct sheep sheep = game_of("a a");
    take_range(&sheep, 0, 1);
    assert_int_equal(sheep.state, STATE_LOST);
    assert_int_equal(sheep_revive(&sheep), REFUSED_SLOT_NOT_FULL);
    assert_int_equal(sheep_set_aside(&sheep), REFUSED_OVER);
}

TEST(undo_covers_cards_again)
{
    struct sheep sheep = game_of("a a ba");
    take_range(&sheep, 0, 1);
    take(&sheep, 3);
    assert_true(sheep_is_free(&sheep, 2));
    sheep_undo(&sheep);
    assert_int_equal(sheep_take(&sheep, 2), REFUSED_COVERED);
    assert_slot(&sheep, "aa");
}

TEST(set_aside_takes_cards_in_the_order_of_the_slot)
{
    struct sheep sheep = game_of("a b c a d");
    assert_int_equal(sheep_set_aside(&sheep), REFUSED_SLOT_EMPTY);
    take_range(&sheep, 0, 3);
    assert_int_equal(sheep_set_aside(&sheep), ACCEPTED);
    assert_int_equal(sheep.hand.shelf[0][0], 0);
    assert_int_equal(sheep.hand.shelf[1][0], 3);
    assert_int_equal(sheep.hand.shelf[2][0], 1);
    assert_slot(&sheep, "c");
    assert_int_equal(sheep_set_aside(&sheep), REFUSED_PROP_USED);
}

TEST(the_shelf_must_be_cleared_to_win)
{
    struct sheep sheep = game_of("a b b b");
    take(&sheep, 0);
    sheep_set_aside(&sheep);
    take_range(&sheep, 1, 3);
    assert_int_equal(sheep.state, STATE_PLAYING);
    assert_int_equal(sheep_cards_left(&sheep), 1);
    assert_int_equal(sheep_check_prop(&sheep, SHEEP_SHUFFLE), REFUSED_PILE_EMPTY);
    take(&sheep, 0);
    assert_slot(&sheep, "a");
}

TEST(revive_stacks_on_the_shelf_once)
{
    struct sheep sheep = game_of("a b c d e f g h i j k l m");
    take_range(&sheep, 0, 1);
    sheep_set_aside(&sheep);
    assert_int_equal(sheep_revive(&sheep), REFUSED_SLOT_NOT_FULL);
    take_range(&sheep, 2, 8);
    assert_int_equal(sheep_revive(&sheep), ACCEPTED);
    assert_int_equal(sheep.state, STATE_PLAYING);
    assert_slot(&sheep, "fghi");
    assert_int_equal(sheep_take(&sheep, 0), REFUSED_COVERED);
    assert_false(sheep_face_shows(&sheep, 0));
    assert_true(sheep_is_free(&sheep, 4));
    take(&sheep, 2);
    take(&sheep, 0);
    take(&sheep, 9);
    assert_int_equal(sheep_revive(&sheep), REFUSED_PROP_USED);
}

TEST(a_shuffle_only_reorders_the_faces_of_the_pile)
{
    struct sheep sheep = game_of("a b cd");
    take(&sheep, 0);
    assert_int_equal(sheep_shuffle(&sheep, (const uint8_t[]){1, 0, 2, 3}), REFUSED_OTHER_FACES);
    assert_int_equal(sheep_shuffle(&sheep, (const uint8_t[]){0, 1, 1, 3}), REFUSED_OTHER_FACES);
    assert_int_equal(sheep_shuffle(&sheep, (const uint8_t[]){0, 1, 2, 99}), REFUSED_OTHER_FACES);
    const uint8_t kinds[] = {0, 2, 3, 1};
    assert_int_equal(sheep_shuffle(&sheep, kinds), ACCEPTED);
    assert_int_equal(sheep.pile.cards[2].kind, 3);
    assert_false(sheep_is_free(&sheep, 2));
    assert_int_equal(sheep_shuffle(&sheep, kinds), REFUSED_PROP_USED);
}

static void shuffle_blindly(struct sheep *sheep, struct random *random)
{
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    copy_kinds(sheep, kinds);
    for (int card = 0; card < sheep->pile.count; card++) {
        const int other = random_below(random, sheep->pile.count);
        if (sheep->in_pile[card] && sheep->in_pile[other]) {
            const uint8_t kept = kinds[card];
            kinds[card] = kinds[other];
            kinds[other] = kept;
        }
    }
    assert_int_equal(sheep_shuffle(sheep, kinds), ACCEPTED);
}

/* No card is held twice, and those that are nowhere went as triples. */
static void assert_cards_conserved(const struct sheep *sheep)
{
    const struct sheep_hand *hand = &sheep->hand;
    int in_hand[SHEEP_MAX_CARDS] = {0};
    for (int i = 0; i < hand->slot_count; i++)
        in_hand[hand->slot[i]]++;
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = 0; depth < hand->shelf_count[place]; depth++)
            in_hand[hand->shelf[place][depth]]++;
    int gone[SHEEP_KINDS] = {0};
    for (int card = 0; card < sheep->pile.count; card++) {
        const int copies = in_hand[card] + sheep->in_pile[card];
        assert_true(copies <= 1);
        gone[sheep->pile.cards[card].kind] += copies == 0;
    }
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        assert_int_equal(gone[kind] % SHEEP_TRIPLE, 0);
}

static void assert_same_game(const struct sheep *a, const struct sheep *b)
{
    assert_int_equal(a->state, b->state);
    assert_int_equal(a->pile_count, b->pile_count);
    assert_memory_equal(a->pile.cards, b->pile.cards, sizeof a->pile.cards);
    assert_memory_equal(a->in_pile, b->in_pile, sizeof a->in_pile);
    assert_memory_equal(a->covered_by, b->covered_by, sizeof a->covered_by);
    assert_memory_equal(&a->hand, &b->hand, offsetof(struct sheep_hand, used));
    assert_memory_equal(a->hand.used, b->hand.used, sizeof a->hand.used);
}

TEST(random_play_conserves_cards_and_undo_restores_every_position)
{
    enum { CARDS = 30, MOST_STEPS = CARDS + SHEEP_MAX_STEPS - SHEEP_MAX_CARDS };
    static struct sheep history[MOST_STEPS + 1];
    struct random random = random_from(1);
    for (int game = 0; game < 300; game++) {
        struct sheep sheep = random_game(CARDS, 3 + game % 5, 10, &random);
        while (sheep.state == STATE_PLAYING || sheep_check_prop(&sheep, SHEEP_REVIVE) == ACCEPTED) {
            history[sheep.step_count] = sheep;
            const int noise = random_below(&random, 10);
            if (noise == 0 && sheep_check_prop(&sheep, SHEEP_SHUFFLE) == ACCEPTED)
                shuffle_blindly(&sheep, &random);
            else if (noise == 1)
                sheep_set_aside(&sheep);
            else if (sheep_revive(&sheep) != ACCEPTED)
                take(&sheep, random_free_card(&sheep, &random));
            assert_cards_conserved(&sheep);
        }
        while (sheep.step_count > 0) {
            sheep_undo(&sheep);
            assert_same_game(&sheep, &history[sheep.step_count]);
        }
    }
}

TEST(only_cards_gone_in_triples_count_as_cleared)
{
    struct sheep sheep = game_of("a a a b c b b c c");
    take_range(&sheep, 0, 3);
    assert_int_equal(sheep_set_aside(&sheep), ACCEPTED);
    take(&sheep, 4);
    assert_int_equal(sheep_cards_cleared(&sheep), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_cover_and_hide_as_the_screen_shows),
        cmocka_unit_test(a_card_is_covered_until_all_above_it_have_gone),
        cmocka_unit_test(only_cards_in_play_can_be_taken),
        cmocka_unit_test(a_card_joins_its_kind_and_a_triple_closes_up),
        cmocka_unit_test(clearing_every_card_wins),
        cmocka_unit_test(a_seventh_card_loses_unless_it_completes_a_triple),
        cmocka_unit_test(cards_stranded_in_the_slot_lose),
        cmocka_unit_test(undo_covers_cards_again),
        cmocka_unit_test(set_aside_takes_cards_in_the_order_of_the_slot),
        cmocka_unit_test(the_shelf_must_be_cleared_to_win),
        cmocka_unit_test(revive_stacks_on_the_shelf_once),
        cmocka_unit_test(a_shuffle_only_reorders_the_faces_of_the_pile),
        cmocka_unit_test(random_play_conserves_cards_and_undo_restores_every_position),
        cmocka_unit_test(only_cards_gone_in_triples_count_as_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
