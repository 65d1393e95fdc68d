/*
 * As much of an 80x24 xterm as it takes to read a game's words off it, cheaply enough to have
 * hundreds. It knows no colour and no scrolling, and keeps only ASCII.
 */
#ifndef TESTS_BENCH_EMULATOR_H
#define TESTS_BENCH_EMULATOR_H

#include "engine/basics.h"

#include <string.h>

enum { EMULATOR_COLUMNS = 80, EMULATOR_ROWS = 24 };

/* Begin with emulator_clear() on a zeroed one. */
struct emulator {
    char rows[EMULATOR_ROWS][EMULATOR_COLUMNS + 1];
    int x, y;
    char last;
    enum { IN_TEXT, AFTER_ESCAPE, IN_CHARSET, IN_SEQUENCE } state;
    int numbers[2], nth;
};

static inline void emulator_clear(struct emulator *emulator, int first_row)
{
    for (int y = first_row; y < EMULATOR_ROWS; y++)
        memset(emulator->rows[y], ' ', EMULATOR_COLUMNS);
}

static inline void emulator_put(struct emulator *emulator, char letter, int count)
{
    emulator->last = letter;
    for (int i = 0; i < count; i++) {
        if (emulator->x >= EMULATOR_COLUMNS) {
            emulator->x = 0;
            emulator->y = smaller(emulator->y + 1, EMULATOR_ROWS - 1);
        }
        emulator->rows[emulator->y][emulator->x++] = letter;
    }
}

static inline void emulator_edit_row(struct emulator *emulator, char command, int count)
{
    const int x = smaller(emulator->x, EMULATOR_COLUMNS - 1);
    char *here = emulator->rows[emulator->y] + x;
    const size_t rest = (size_t)(EMULATOR_COLUMNS - x);
    const size_t some = (size_t)smaller(count, EMULATOR_COLUMNS - x);
    if (command == '@') {
        memmove(here + some, here, rest - some);
        memset(here, ' ', some);
    } else if (command == 'P') {
        memmove(here, here + some, rest - some);
        memset(here + rest - some, ' ', some);
    } else if (command == 'K' && emulator->numbers[0] == 1) {
        memset(here - x, ' ', (size_t)x + 1);
    } else {
        memset(here, ' ', command == 'X' ? some : rest);
    }
}

static inline void emulator_run_sequence(struct emulator *emulator, char command)
{
    const int count = larger(emulator->numbers[0], 1);
    if (command == 'H')
        emulator->x = larger(emulator->numbers[1], 1) - 1;
    if (command == 'H' || command == 'd')
        emulator->y = count - 1;
    if (command == 'G')
        emulator->x = count - 1;
    if (command == 'b')
        emulator_put(emulator, emulator->last, count);
    emulator->x =
        clamp(emulator->x + count * ((command == 'C') - (command == 'D')), 0, EMULATOR_COLUMNS);
    emulator->y =
        clamp(emulator->y + count * ((command == 'B') - (command == 'A')), 0, EMULATOR_ROWS - 1);
    if (strchr("@PKXJ", command))
        emulator_edit_row(emulator, command, count);
    if (command == 'J')
        emulator_clear(emulator, emulator->y + 1);
}

/* In English, the characters of four bytes are the emoji, and no others are wide. */
static inline void emulator_take_text(struct emulator *emulator, unsigned char byte)
{
    if (byte == '\033')
        emulator->state = AFTER_ESCAPE;
    else if (byte == '\r')
        emulator->x = 0;
    else if (byte == '\n')
        emulator->y = smaller(emulator->y + 1, EMULATOR_ROWS - 1);
    else if (byte == '\b')
        emulator->x = larger(emulator->x - 1, 0);
    else if (byte >= 0xc0)
        emulator_put(emulator, '?', byte >= 0xf0 ? 2 : 1);
    else if (byte >= ' ' && byte <= '~')
        emulator_put(emulator, (char)byte, 1);
}

static inline void emulator_take(struct emulator *emulator, char byte)
{
    if (emulator->state == IN_TEXT) {
        emulator_take_text(emulator, (unsigned char)byte);
    } else if (emulator->state == AFTER_ESCAPE) {
        emulator->state = byte == '[' ? IN_SEQUENCE : byte == '(' ? IN_CHARSET : IN_TEXT;
        emulator->numbers[0] = emulator->numbers[1] = emulator->nth = 0;
    } else if (emulator->state == IN_CHARSET) {
        emulator->state = IN_TEXT;
    } else if (byte >= '@') {
        emulator->state = IN_TEXT;
        emulator_run_sequence(emulator, byte);
    } else if (byte == ';') {
        emulator->nth++;
    } else if (byte >= '0' && byte <= '9' && emulator->nth < COUNT_OF(emulator->numbers)) {
        emulator->numbers[emulator->nth] = emulator->numbers[emulator->nth] * 10 + byte - '0';
    }
}

/* What follows `text` on its row, or NULL if it is not on show. */
static inline const char *emulator_after(const struct emulator *emulator, const char *text)
{
    for (int y = EMULATOR_ROWS - 1; y >= 0; y--) {
        const char *found = strstr(emulator->rows[y], text);
        if (found)
            return found + strlen(text);
    }
    return NULL;
}

#endif
