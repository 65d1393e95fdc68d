#include "engine/lesson.h"

#include "engine/basics.h"

#define HEADING "peekabaa 1\ngame sheep\n"

const struct lesson sheep_lessons[SHEEP_LESSON_COUNT] = {
    {N_("Threes"),
     N_("A card that you take goes to the slot below. Three alike vanish, and seven in the slot "
        "lose. Only bright cards, with none on top, can be taken."),
     HEADING "card 0 0 5\ncard 2 2 2\ncard 4 4 1\ncard 6 6 0\n"
             "card 10 0 2\ncard 14 0 0\ncard 18 0 5\ncard 10 4 1\n"
             "card 14 4 5\ncard 18 4 2\ncard 12 8 1\ncard 16 8 0\n"},
    {N_("Room in the slot"),
     N_("Every card that waits in the slot takes up room. Go for the triple that needs the fewest "
        "other cards, and finish it before you begin another."),
     HEADING "card 0 0 1\ncard 2 0 0\ncard 8 0 4\ncard 10 0 2\ncard 16 0 5\ncard 18 0 8\n"
             "card 0 4 2\ncard 2 4 1\ncard 8 4 0\ncard 10 4 5\ncard 16 4 8\ncard 18 4 2\n"
             "card 0 8 8\ncard 2 8 4\ncard 8 8 4\ncard 10 8 1\ncard 16 8 5\ncard 18 8 0\n"},
    {N_("Digging evenly"),
     N_("The rest of a triple is seldom in the same heap. Work all the heaps down together: take "
        "from whichever is deepest."),
     HEADING "card 0 0 8\ncard 2 0 4\ncard 4 0 5\ncard 6 0 2\ncard 8 0 1\ncard 10 0 0\n"
             "card 0 4 4\ncard 2 4 8\ncard 4 4 2\ncard 6 4 5\ncard 8 4 0\ncard 10 4 1\n"
             "card 0 8 8\ncard 2 8 5\ncard 4 8 4\ncard 6 8 1\ncard 8 8 2\ncard 10 8 0\n"},
    {N_("Blind stacks"),
     N_("A blind stack shows only its top card. Dig into it first, and spend the loose cards on "
        "what it brings. Left for last, it gives you no choice."),
     HEADING "card 0 8 2\ncard 1 8 1\ncard 2 8 0\ncard 3 8 5\ncard 4 8 2\n"
             "card 5 8 1\ncard 6 8 0\ncard 7 8 2\ncard 8 8 1\ncard 9 8 0\n"
             "card 0 0 0\ncard 4 0 1\ncard 8 0 5\ncard 12 0 2\ncard 16 0 0\ncard 0 4 2\n"
             "card 4 4 1\ncard 8 4 0\ncard 12 4 5\ncard 16 4 1\ncard 16 8 2\n"},
    {N_("Planning ahead"),
     N_("Every face shows. For each kind, count the cards that you must take to reach all three. "
        "Go for the cheapest."),
     HEADING "card 2 6 4\ncard 6 6 4\ncard 10 6 0\ncard 14 6 8\ncard 0 4 0\ncard 4 4 8\n"
             "card 8 4 4\ncard 12 4 1\ncard 16 4 1\ncard 2 2 8\ncard 6 2 5\ncard 10 2 2\n"
             "card 14 2 2\ncard 18 2 2\ncard 4 0 1\ncard 8 0 0\ncard 12 0 5\ncard 16 0 5\n"},
};
