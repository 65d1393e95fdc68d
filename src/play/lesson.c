#include "play/lesson.h"

#include "engine/file/read.h"
#include "engine/lesson.h"
#include "play/seek.h"
#include "play/sheep.h"

static const struct {
    const struct lesson *lessons;
    int count;
    bool (*judge)(const struct game *game, struct move move);
} courses[] = {{seek_lessons, SEEK_LESSON_COUNT, seek_move_is_proved},
               {sheep_lessons, SHEEP_LESSON_COUNT, sheep_move_can_win}};
_Static_assert(COUNT_OF(courses) == GAME_KINDS, "every game needs its lessons");

static int lessons_before(int kind)
{
    int count = 0;
    for (int i = 0; i < kind; i++)
        count += courses[i].count;
    return count;
}

int lesson_count(void)
{
    return lessons_before(GAME_KINDS);
}

enum game_kind lesson_game(int number)
{
    int kind = GAME_KINDS - 1;
    while (kind > 0 && number < lessons_before(kind))
        kind--;
    return (enum game_kind)kind;
}

const struct lesson *lesson_at(int number)
{
    const enum game_kind kind = lesson_game(number);
    return &courses[kind].lessons[number - lessons_before((int)kind)];
}

void lesson_start(struct session *session, int number)
{
    struct fault fault;
    struct game *game = read_game(span_of(lesson_at(number)->board), &fault);
    session_end(session, SAVE_KEEP);
    session->lesson = number;
    session->judge = courses[lesson_game(number)].judge;
    session_start(session, game, (struct bookmark){game_start_target(game), 0});
}

enum refusal lesson_next(struct session *session)
{
    if (session->lesson + 1 == lesson_count())
        return REFUSED_LAST_LESSON;
    lesson_start(session, session->lesson + 1);
    return ACCEPTED;
}
