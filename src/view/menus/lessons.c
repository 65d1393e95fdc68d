#include "play/lesson.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "words/games.h"

static struct route take_lesson(struct menu *menu, int number)
{
    (void)menu;
    return (struct route){GO_LESSON, .lesson = number};
}

void lessons_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Learn"), MENU_NARROW);
    for (int number = 0; number < lesson_count(); number++) {
        const bool opens_game = lesson_is_first(number);
        if (opens_game && number > 0)
            menu_add_gap(menu);
        if (opens_game)
            menu_add_heading(menu, say_game(lesson_at(number)->kind));
        const struct puzzle *lesson = lesson_at(number);
        struct menu_row *row =
            menu_add(menu, phrase("%-3d %s", number + 1, tr(lesson->name)).text, "", number);
        if (lesson_is_finished(menu->context.player, number))
            row->detail = menu->context.look.boxes ? "✓" : tr("done");
        row->tone = ROLE_GOOD;
        row->choose = take_lesson;
        row->about = tr(lesson->story);
    }
}
