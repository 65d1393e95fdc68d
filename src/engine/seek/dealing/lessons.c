#include "engine/lesson.h"

#include "engine/basics.h"

/* A range keeps the total from proving what the idea should. */
#define HEADING "peekabaa 1\ngame seek\noperators 1-9\n"

const struct lesson seek_lessons[SEEK_LESSON_COUNT] = {
    {N_("Counting"),
     N_("Operators nap under some tiles. A number counts those on the eight tiles around it. "
        "Flag them, and turn the other tiles."),
     HEADING "size 9x3\nstart e3\n"
             "row ..*..*..*\n"
             "row .........\n"
             "row .........\n"},
    {N_("Flags"),
     N_("If a number touches only as many hidden tiles as it counts, flag them all. Flagging every "
        "operator wins, even with a tile out of reach."),
     HEADING "size 8x5\nstart e5\n"
             "row .*......\n"
             "row **....*.\n"
             "row ........\n"
             "row ........\n"
             "row ........\n"},
    {N_("Many at once"),
     N_("Once a number has all its flags, turn the number itself: all its other neighbours turn at "
        "once. Flag g2, then turn the 1 at f2."),
     HEADING "size 7x5\nstart d5\n"
             "row *..*...\n"
             "row ......*\n"
             "row .......\n"
             "row .*.....\n"
             "row .......\n"},
    {N_("The 1-1 pattern"),
     N_("A 1 at the edge has its operator on one of two tiles. The 1 beside it touches both of "
        "them, so its third tile is safe."),
     HEADING "size 6x5\nstart d5\n"
             "row ......\n"
             "row .*....\n"
             "row .*..*.\n"
             "row ......\n"
             "row ......\n"},
    {N_("The 1-2 pattern"),
     N_("A 1 and a 2 in a row share tiles that hold one operator at most. So the tile beyond the 2 "
        "hides one, and the tile beyond the 1 is safe."),
     HEADING "size 7x5\nstart d5\n"
             "row .......\n"
             "row ....**.\n"
             "row ......*\n"
             "row .*.....\n"
             "row .......\n"},
    {N_("The 1-2-1 pattern"),
     N_("Along a wall, 1-2-1 is the 1-2 pattern from both sides. The operators face the two 1s, "
        "and the tile that faces the 2 is safe."),
     HEADING "size 7x5\nstart d5\n"
             "row *......\n"
             "row .......\n"
             "row *.*.*.*\n"
             "row .......\n"
             "row .......\n"},
    {N_("The 1-2-2-1 pattern"),
     N_("Along a wall, 1-2-2-1 is two 1-2 patterns back to back. The operators face the two 2s, "
        "and the tiles that face the 1s are safe."),
     HEADING "size 8x5\nstart e5\n"
             "row ........\n"
             "row ........\n"
             "row .**..**.\n"
             "row ........\n"
             "row ........\n"},
    {N_("Subtracting"),
     N_("Subtract the operators you have found from each number. A 2 that touches one of them acts "
        "as a 1, and the patterns you know appear."),
     HEADING "size 6x5\nstart d5\n"
             "row ......\n"
             "row *...*.\n"
             "row ..*...\n"
             "row ......\n"
             "row ......\n"},
};
