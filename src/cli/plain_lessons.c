#include "cli/commands.h"

#include "play/lesson.h"
#include "text/games.h"
#include "text/language.h"

#include <stdio.h>

void plain_list_lessons(void)
{
    for (int number = 0; number < lesson_count(); number++) {
        if (number == 0 || lesson_game(number) != lesson_game(number - 1))
            printf("%s:\n", say_game(lesson_game(number)));
        printf("  %d. %s\n", number + 1, tr(lesson_at(number)->title));
    }
    puts(tr("Type learn N for a lesson. A wrong move is explained, and nothing is recorded."));
}

void plain_start_lesson(struct plain *plain, int number)
{
    plain_come_home(plain);
    plain->session = plain->lessons;
    plain->lesson = number;
    lesson_start(plain->lessons, number);
    puts(phrase(tr("Lesson %d of %d: %s"), number + 1, lesson_count(), tr(lesson_at(number)->title))
             .text);
    puts(tr(lesson_at(number)->idea));
    plain_introduce(plain);
}

void plain_leave_lessons(struct plain *plain)
{
    session_end(plain->lessons, SAVE_KEEP);
    plain->session = plain->own;
}

void command_learn(struct plain *plain)
{
    int number;
    if (plain->rest.length == 0)
        plain_list_lessons();
    else if (span_int(plain->rest, 1, lesson_count(), &number))
        plain_start_lesson(plain, number - 1);
    else
        plain_refuse(phrase(tr("The lessons go from 1 to %d."), lesson_count()).text);
}

void command_next(struct plain *plain)
{
    if (!plain_is_in_lesson(plain))
        plain_refuse(tr("That is for lessons. Type new for another game."));
    else if (plain->lesson + 1 == lesson_count())
        plain_refuse(tr("That was the last lesson. Type seek or sheep for a real game."));
    else
        plain_start_lesson(plain, plain->lesson + 1);
}
