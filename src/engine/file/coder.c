#include "engine/file/coder.h"

#include <stdlib.h>
#include <string.h>

static const char digit_characters[] = CODER_DIGITS;

void coder_free(struct coder *coder)
{
    free(coder->digits);
    free(coder->fields);
}

int coder_digit(char character)
{
    const char *found = memchr(digit_characters, ascii_lower(character), CODER_BASE);
    return found ? (int)(found - digit_characters) : -1;
}

static void add_digit(struct coder *coder, int digit)
{
    coder->digits = reserve(coder->digits, &coder->digit_capacity, coder->digit_count + 1, 1);
    coder->digits[coder->digit_count++] = (uint8_t)digit;
}

struct coder coder_to_unpack(struct span digits)
{
    struct coder coder = {.unpacks = true};
    for (size_t i = 0; i < digits.length; i++)
        add_digit(&coder, coder_digit(digits.start[i]));
    return coder;
}

/* Divides the large number, and returns the remainder. */
static int divide(struct coder *coder, int divisor)
{
    int remainder = 0;
    for (size_t i = coder->digit_count; divisor > 1 && i-- > 0;) {
        const int part = remainder * CODER_BASE + coder->digits[i];
        coder->digits[i] = (uint8_t)(part / divisor);
        remainder = part % divisor;
    }
    while (coder->digit_count > 0 && coder->digits[coder->digit_count - 1] == 0)
        coder->digit_count--;
    return remainder;
}

int coder_pass(struct coder *coder, int value, int choices)
{
    if (coder->unpacks)
        return divide(coder, choices);
    coder->fields = reserve(coder->fields, &coder->field_capacity, coder->field_count + 1,
                            sizeof *coder->fields);
    coder->fields[coder->field_count++] = (struct coded_field){value, choices};
    return value;
}

/* The last field is packed first, so that division unpacks the fields in their original order. */
void coder_pack(struct coder *coder, struct buffer *out)
{
    while (coder->field_count > 0) {
        const struct coded_field field = coder->fields[--coder->field_count];
        int carry = field.value;
        for (size_t i = 0; field.choices > 1 && i < coder->digit_count; i++) {
            carry += coder->digits[i] * field.choices;
            coder->digits[i] = (uint8_t)(carry % CODER_BASE);
            carry /= CODER_BASE;
        }
        for (; carry > 0; carry /= CODER_BASE)
            add_digit(coder, carry % CODER_BASE);
    }
    for (size_t i = 0; i < coder->digit_count; i++)
        buffer_add(out, (struct span){&digit_characters[coder->digits[i]], 1});
}
