#include "engine/file/code.h"

#include "engine/file/format.h"
#include "engine/file/read.h"
#include "engine/file/write.h"

#include <stdlib.h>
#include <string.h>

enum { PREFIX_LENGTH = sizeof CODE_PREFIX - 1, CODE_VERSION = 1, CHECK_DIGITS = 6 };

static void code_title(struct coder *coder, char title[TITLE_MOST_BYTES + 1])
{
    const int length = coder_pass(coder, (int)strlen(title), TITLE_MOST_BYTES + 1);
    for (int i = 0; i < length; i++)
        title[i] = (char)(1 + coder_pass(coder, (unsigned char)title[i] - 1, UINT8_MAX));
}

static void code_setup(struct coder *coder, struct setup *setup)
{
    struct deal *deal = &setup->deal;
    deal->kind = (enum game_kind)coder_pass(coder, (int)deal->kind, GAME_KINDS);
    deal->mode = coder_pass(coder, deal_is_puzzle(deal), 2) ? MODE_PUZZLE : MODE_FAIR;
    board_format_of(deal->kind)->code(coder, setup);
    code_title(coder, deal->title);
}

/*
 * The check is a remainder by a prime, which changes if any one digit changes or two neighbouring
 * digits are swapped. Other damage goes unnoticed about once in two thousand million times.
 */
void write_checked_code(struct buffer *out, struct span digits)
{
    buffer_add(out, span_of(CODE_PREFIX));
    buffer_add(out, digits);
    const uint64_t prime = 2147483647;
    uint64_t remainder = 1; /* Starting at 1 makes a leading 0 affect the check. */
    for (size_t i = 0; i < digits.length; i++)
        remainder = (remainder * CODER_BASE + (uint64_t)coder_digit(digits.start[i])) % prime;
    for (int i = 0; i < CHECK_DIGITS; i++, remainder /= CODER_BASE)
        buffer_add(out, (struct span){&CODER_DIGITS[remainder % CODER_BASE], 1});
}

void write_code(struct buffer *out, const struct setup *setup)
{
    struct setup *copy = memcpy(allocate(1, sizeof *copy), setup, sizeof *copy);
    struct coder coder = {0};
    struct buffer digits = {0};
    coder_pass(&coder, CODE_VERSION, CODER_BASE);
    code_setup(&coder, copy);
    coder_pack(&coder, &digits);
    write_checked_code(out, buffer_span(&digits));
    buffer_free(&digits);
    coder_free(&coder);
    free(copy);
}

bool looks_like_code(struct span text)
{
    return text.length >= PREFIX_LENGTH &&
           span_is((struct span){text.start, PREFIX_LENGTH}, CODE_PREFIX);
}

static struct span digits_of(struct span code)
{
    return (struct span){code.start + PREFIX_LENGTH, code.length - PREFIX_LENGTH - CHECK_DIGITS};
}

bool code_is_whole(struct span code)
{
    if (code.length <= PREFIX_LENGTH + CHECK_DIGITS || code.length > CODE_MOST_LENGTH)
        return false;
    for (size_t i = PREFIX_LENGTH; i < code.length; i++)
        if (coder_digit(code.start[i]) < 0)
            return false;
    struct buffer whole = {0};
    write_checked_code(&whole, digits_of(code));
    const bool agrees = span_is(code, whole.text);
    buffer_free(&whole);
    return agrees;
}

/* The board passes through the text of a game file, so a code can hold only what a file can. */
static struct game *unpack(struct coder *coder)
{
    struct setup *setup = allocate(1, sizeof *setup);
    struct buffer text = {0};
    setup->dealt = true;
    code_setup(coder, setup);
    /* A # or a line ending would cut the title's line short. */
    if (coder->digit_count == 0 && !strpbrk(setup->deal.title, "#\r\n"))
        write_setup(&text, setup, 0);
    struct game *game = read_game(buffer_span(&text), NULL);
    buffer_free(&text);
    free(setup);
    return game;
}

struct game *read_code(struct span code, struct fault *fault)
{
    if (!code_is_whole(code)) {
        fault_at(fault, 0, N_("That code is mistyped or cut short. Copy all of it again."));
        return NULL;
    }
    struct coder coder = coder_to_unpack(digits_of(code));
    const bool is_known = coder_pass(&coder, 0, CODER_BASE) == CODE_VERSION;
    struct game *game = is_known ? unpack(&coder) : NULL;
    if (!game)
        fault_at(fault, 0,
                 is_known ? N_("That code holds no board.")
                          : N_("That code needs a newer peekabaa."));
    coder_free(&coder);
    return game;
}
