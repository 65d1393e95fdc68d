#include "text/friend_deal.h"

#include "engine/dealer.h"
#include "unit/test.h"
#include "words/games.h"

#include <string.h>

static void expect_deal(const char *text, const char *command)
{
    static struct setup setup;
    struct deal deal;
    struct fault fault;
    if (!friend_deal_find(span_of(text), &deal, &fault))
        fail_msg("%s: %s", text, fault.cause);
    assert_int_equal(deal.origin, ORIGIN_SEED);
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    assert_string_equal(say_command(&setup).text, command);
}

static void expect_reason(const char *text, const char *part)
{
    struct deal deal;
    struct fault fault;
    assert_false(friend_deal_find(span_of(text), &deal, &fault));
    if (!strstr(fault.cause, part))
        fail_msg("%s: expected '%s', not '%s'", text, part, fault.cause);
}

TEST(a_deal_is_found_however_it_travelled)
{
    static const char *const texts[] = {
        "peekabaa sheep --level 2 --seed 7",
        "SHEEP --Seed=7 --LEVEL 2",
        "Peekabaa Sheep: Level 2\r\nSlot 🎉\r\npeekabaa sheep --level 2 --seed 7\r\n",
        "Peekabaa Sheep: Level 2Won in 0:09.0Slot __ \\o/peekabaasheep--level 2--seed 7",
        "try `sheep --level 2\n--seed 7`, and beat me -- if you can",
        "Play sheep —level 2 –seed 7.",
        "来玩ｓｈｅｅｐ　－－ｌｅｖｅｌ　２ --seed 7吧",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        expect_deal(texts[i], "peekabaa sheep --level 2 --seed 7");
}

TEST(every_option_of_a_board_comes_through)
{
    expect_deal(
        "Hide and Seek: seek --size 12×9 --operators 10-14 --start B2 --logic easy --seed 1",
        "peekabaa seek --size 12x9 --operators 10-14 --start b2 --logic easy --seed 1");
    expect_deal("seek --preset expert --classic --seed 18446744073709551615",
                "peekabaa seek --preset expert --classic --seed 18446744073709551615");
    expect_deal("> seek --size 24x12 --operators 45–60 \\\n>  --seed 1",
                "peekabaa seek --size 24x12 --operators 45-60 --seed 1");
    expect_deal("seek --daily --seed 20812", "peekabaa seek --daily --seed 20812");
}

TEST(a_damaged_deal_is_refused_and_never_taken_for_another)
{
    expect_reason("", "no deal in that");
    expect_reason("Peekabaa Hide and Seek: Daily 2026-12-25 -- fun", "no deal in that");
    expect_reason("sheep --level 2 --seed", "--seed needs a value");
    expect_reason("sheep --level 2 --seed 1234\n5678", "broken on the way");
    expect_reason("sheep --level 1\n0 --seed 7", "broken on the way");
    expect_reason("sheep --level 2 -seed 7", "broken on the way");
    expect_reason("sheep --level 2 -\n-seed 7", "broken on the way");
    expect_reason("sheep --level 2 seed 7", "broken on the way");
    expect_reason("seek --operators 12\n-14 --seed 7", "broken on the way");
    expect_reason("peekabaa seek --preset expert \\\n", "Paste both");
    expect_reason("sheep --seed 1,000", "not '1,000'");
    expect_reason("sheep --seed 7good luck", "not '7good'");
    expect_reason("sheep --sede 7", "did you mean 'seed'");
    expect_reason("seek --level 2", "peekabaa sheep");
    expect_reason("seek --player \033[2J", "unknown option");
}

TEST(a_puzzle_keeps_its_list_of_ideas)
{
    struct deal deal;
    assert_true(friend_deal_find(span_of("Try seek --hideout hard --with shy,lines --seed 7, ok?"),
                                 &deal, NULL));
    assert_int_equal(deal.recipe.ideas, IDEA_SHY | IDEA_LINES);
    assert_int_equal(deal.seed, 7);
    assert_false(
        friend_deal_find(span_of("seek --hideout hard --with shy, lines --seed 7"), &deal, NULL));
}

TEST(a_code_is_found_among_other_words_and_across_broken_lines)
{
    struct buffer code = {0};
    assert_false(friend_code_find(span_of("Peekabaa:I finished"), &code));
    assert_true(friend_code_find(
        span_of("Peekabaa Sheep\npeekabaa play baa:1uzleg8yqnf\n> w7yvwhosg0cacpaktw have fun"),
        &code));
    assert_string_equal(code.text, "baa:1uzleg8yqnfw7yvwhosg0cacpaktw");
    buffer_free(&code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deal_is_found_however_it_travelled),
        cmocka_unit_test(every_option_of_a_board_comes_through),
        cmocka_unit_test(a_damaged_deal_is_refused_and_never_taken_for_another),
        cmocka_unit_test(a_puzzle_keeps_its_list_of_ideas),
        cmocka_unit_test(a_code_is_found_among_other_words_and_across_broken_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
