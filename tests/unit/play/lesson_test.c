#include "play/lesson.h"

#include "engine/random.h"
#include "unit/test.h"
#include "words/session.h"

#include <stdlib.h>

/* The player has no folders, so nothing can be stored. */
TEST(a_player_who_tries_anything_is_corrected_until_every_lesson_is_won)
{
    struct player *player = allocate(1, sizeof *player);
    struct session *session = allocate(1, sizeof *session);
    struct random random = random_from(1);
    *session = session_of(player, SESSION_LESSON);
    assert_int_equal(lesson_count(), 13);
    for (int number = 0; number < lesson_count(); number++) {
        int objections = 0;
        for (int try = 0; try < 20; try++) {
            lesson_start(session, number);
            const struct game *game = session->game;
            assert_int_equal(game->setup.deal.kind, lesson_at(number)->kind);
            assert_int_not_equal(session_move(session, (struct move){.kind = MOVE_SHUFFLE}),
                                 ACCEPTED);
            while (game_state(game) == STATE_PLAYING) {
                const int moves = game->move_count;
                const struct move move = {
                    .kind = (enum move_kind)random_below(&random, MOVE_TAKE + 1),
                    .target = random_below(&random, setup_target_count(&game->setup))};
                if (session_move(session, move) != REFUSED_BY_JUDGE)
                    continue;
                objections++;
                assert_int_equal(game->move_count, moves);
                assert_string_not_equal(say_refusal(session, REFUSED_BY_JUDGE).text, "");
            }
            assert_int_equal(game_state(game), STATE_WON);
            assert_false(game->assisted || game->came_ended);
        }
        assert_int_not_equal(objections, 0);
    }
    assert_int_equal(player->warning_count, 0);
    session_end(session, SAVE_KEEP);
    player_close(player);
    free(session);
    free(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_tries_anything_is_corrected_until_every_lesson_is_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
