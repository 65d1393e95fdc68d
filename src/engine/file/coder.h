/*
 * A coder packs a list of small numbers into one large number in base 36, with no room wasted, or
 * unpacks them again. A single function can describe a format in both directions, by passing each
 * number through coder_pass().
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

/* A zeroed coder is ready to pack. Release any coder with coder_free(). */
struct coder {
    bool unpacks;
    uint8_t *digits; /* The large number is stored with its least significant digit first. */
    size_t digit_count, digit_capacity;
    struct coded_field *fields; /* These fields are waiting to be packed. */
    size_t field_count, field_capacity;
};

void coder_free(struct coder *coder);

/* Returns the value of a digit in upper or lower case, or -1 for any other character. */
int coder_digit(char character);

/* Returns a coder that unpacks `digits`, all of which must be valid for coder_digit(). */
struct coder coder_to_unpack(struct span digits);

/*
 * Passes one number, from 0 to `choices` - 1. A coder that packs notes `value` and returns it. A
 * coder that unpacks ignores `value` and returns the next number that was packed.
 */
int coder_pass(struct coder *coder, int value, int choices);

/* Packs every number that has been noted, and appends the digits to `out`. */
void coder_pack(struct coder *coder, struct buffer *out);

#endif
