#include "engine/puzzle.h"

#include "engine/basics.h"

#define PUZZLE(key, number, game, ...) {.kind = (game), __VA_ARGS__},
static const struct puzzle lessons[] = {
#include "lessons.inc"
};

int lesson_count(void)
{
    return COUNT_OF(lessons);
}

const struct puzzle *lesson_at(int number)
{
    return &lessons[number];
}
