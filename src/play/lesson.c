#include "play/lesson.h"

#include "engine/file/read.h"
#include "engine/seek/lessons.h"
#include "engine/sheep/lessons.h"
#include "play/seek.h"
#include "play/sheep_lesson.h"

static const struct {
    const struct lesson *lessons;
    int count;
    move_judge *judge;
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
    const struct session_terms terms = {.helped = true,
                                        .judge = courses[lesson_game(number)].judge};
    struct fault fault;
    struct game *game = read_game(span_of(lesson_at(number)->board), &fault);
    session_end(session, SAVE_KEEP);
    session_start(session, game, terms, (struct bookmark){game_start_target(game), 0});
}
