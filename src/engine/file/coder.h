/*
 * Packs a list of small numbers into one large number in base 36, with no room wasted, or unpacks
 * them. One function describes a format in both directions, by passing each number through.
 */
#ifndef ENGINE_FILE_CODER_H
#define ENGINE_FILE_CODER_H

#include "engine/buffer.h"

#include <stdbool.h>

#define CODER_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
enum { CODER_BASE = sizeof CODER_DIGITS - 1 };

struct coded_field {
    int value, choices;
};

/* A zeroed one packs. Release it with coder_free(). */
struct coder {
    bool unpacks;
    uint8_t *digits; /* of the large number, the least first */
    size_t digit_count, digit_capacity;
    struct coded_field *fields; /* that wait to be packed */
    size_t field_count, field_capacity;
};

void coder_free(struct coder *coder);

/* The value of a digit in either case, or -1. */
int coder_digit(char character);

/* `digits` must all have a value. */
struct coder coder_to_unpack(struct span digits);

/*
 * A number from 0 to `choices` - 1. When packing, it is `value`, which is noted. When unpacking, it
 * is the next that was packed, and `value` is ignored.
 */
int coder_pass(struct coder *coder, int value, int choices);

/* Adds the digits of all that has been noted. */
void coder_pack(struct coder *coder, struct buffer *out);

#endif
