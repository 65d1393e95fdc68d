#include "play/lesson.h"

#include "engine/file/read.h"
#include "play/seek.h"
#include "play/sheep.h"

static bool (*const judges[])(const struct game *game, struct move move) = {seek_move_is_proved,
                                                                            sheep_move_can_win};
_Static_assert(COUNT_OF(judges) == GAME_KINDS, "every game needs a judge of its lessons");

bool lesson_is_first(int number)
{
    return number == 0 || lesson_at(number)->kind != lesson_at(number - 1)->kind;
}

void lesson_start(struct session *session, int number)
{
    struct game *game = read_game(span_of(lesson_at(number)->board), NULL);
    session_end(session, SAVE_KEEP);
    session->lesson = number;
    session->judge = judges[lesson_at(number)->kind];
    session_start(session, game, (struct bookmark){game_start_target(game), 0});
}

enum refusal lesson_next(struct session *session)
{
    if (session->lesson + 1 == lesson_count())
        return REFUSED_LAST_LESSON;
    lesson_start(session, session->lesson + 1);
    return ACCEPTED;
}
