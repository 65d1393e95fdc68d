/* Walk-throughs, and the first hint of a pen. */
#include "play/walkthrough.h"

#include "engine/kinds/seek_guesses.h"
#include "play/lesson.h"
#include "play/sheep.h"
#include "unit/play/sitting.h"

/* Returns how many moves it had. */
static int follow_walk(struct session *walked)
{
    for (struct move move; walk_move(walked->game, walk_step(walked), &move);) {
        assert_true(move.kind == MOVE_TAKE ? sheep_move_can_win(walked->game, move)
                                           : seek_move_is_proved(walked->game, move));
        assert_int_equal(session_move(walked, move), ACCEPTED);
        assert_non_null(walk_step(walked));
    }
    assert_int_equal(game_state(walked->game), STATE_PLAYING);
    return walked->game->move_count;
}

TEST(the_first_stop_with_each_idea_walks_through_it_by_sound_moves)
{
    arrive();
    unsigned met = 0;
    FOR_EACH_STOP (stop) {
        deal(category_deal(stop));
        const unsigned ideas = setup_ideas(&session.game->setup);
        assert_int_equal(stop->puzzle->teaches, ideas & ~met);
        met |= ideas;
        if (stop->puzzle->teaches || walk_step(&session))
            assert_true(follow_walk(&session) > 0);
        assert_int_equal(game_stars(session.game).count, MOST_STARS);
    }
    assert_int_equal(met, HIDEOUT_IDEAS | PEN_IDEAS);
    vanish();
}

TEST(the_first_lesson_of_each_game_has_one_and_every_lessons_is_sound)
{
    arrive();
    struct session lessons = session_of(&player, SESSION_LESSON);
    for (int number = 0; number < lesson_count(); number++) {
        lesson_start(&lessons, number);
        if (lesson_is_first(number) || walk_step(&lessons))
            assert_true(follow_walk(&lessons) > 0);
    }
    session_end(&lessons, SAVE_KEEP);
    vanish();
}

TEST(it_outlasts_a_slip_but_not_a_player_who_goes_their_own_way_or_a_win)
{
    arrive();
    deal(category_deal(category_of_stop(0)));
    assert_non_null(walk_step(&session));
    play("flag d6");
    play("flag e6");
    assert_string_equal(walk_step(&session)->move, "flag c6");
    play("flag c6");
    assert_string_equal(walk_step(&session)->move, "turn e6");
    play("flag e6");
    play("flag a2");
    play("flag c2");
    assert_null(walk_step(&session));
    win();
    deal(category_deal(category_of_stop(0)));
    assert_null(walk_step(&session));
    vanish();
}

TEST(a_fresh_puzzle_offers_the_stop_of_an_idea_until_one_with_it_is_won)
{
    const struct deal shy = deal_of_recipe(GAME_SEEK, (struct recipe){GRADE_EASY, true, IDEA_SHY});
    arrive();
    deal(shy);
    assert_ptr_equal(walk_on_offer(&session), category_of_stop(6));
    win();
    come_back();
    deal(shy);
    assert_null(walk_on_offer(&session));
    vanish();
}

TEST(a_pen_without_a_walk_through_keeps_its_idea_for_the_first_hint)
{
    arrive();
    FOR_EACH_STOP (stop) {
        deal(category_deal(stop));
        if (stop->kind != GAME_SHEEP || walk_step(&session))
            continue;
        assert_non_null(session_first_hint(&session));
        session_note_help(&session);
        assert_null(session_first_hint(&session));
    }
    vanish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_first_stop_with_each_idea_walks_through_it_by_sound_moves),
        IN_SCRATCH(the_first_lesson_of_each_game_has_one_and_every_lessons_is_sound),
        IN_SCRATCH(it_outlasts_a_slip_but_not_a_player_who_goes_their_own_way_or_a_win),
        IN_SCRATCH(a_fresh_puzzle_offers_the_stop_of_an_idea_until_one_with_it_is_won),
        IN_SCRATCH(a_pen_without_a_walk_through_keeps_its_idea_for_the_first_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
