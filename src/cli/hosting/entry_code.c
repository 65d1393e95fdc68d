#include "cli/hosting/entry_code.h"

#include "engine/lines.h"
#include "store/clock.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LETTERS = 20, GROUP_LETTERS = 5 };

static struct entry_code with_hyphens(const char letters[LETTERS])
{
    struct entry_code code = {""};
    for (int i = 0, length = 0; i < LETTERS; i++) {
        if (i > 0 && i % GROUP_LETTERS == 0)
            code.text[length++] = '-';
        code.text[length++] = letters[i];
    }
    return code;
}

bool entry_code_make(struct entry_code *code)
{
    static const char consonants[] = "bdfghjklmnprstvz";
    static const char vowels[] = "aiou";
    uint8_t chance[LETTERS];
    FILE *source = fopen("/dev/urandom", "rb");
    const bool is_random = source && fread(chance, sizeof chance, 1, source) == 1;
    if (source)
        fclose(source);
    if (!is_random)
        return false;
    char letters[LETTERS];
    for (int i = 0; i < LETTERS; i++)
        letters[i] =
            (char)(i % GROUP_LETTERS % 2 ? vowels[chance[i] % 4] : consonants[chance[i] % 16]);
    *code = with_hyphens(letters);
    return true;
}

/* The line is read a byte at a time, because whatever follows it is meant for the game. */
bool entry_code_read(int input, int patience_ms, struct entry_code *code)
{
    const int64_t deadline_ms = now_ms() + patience_ms;
    char letters[LETTERS];
    bool is_blank = true;
    memset(letters, '?', sizeof letters);
    while (now_ms() < deadline_ms &&
           poll(&(struct pollfd){input, POLLIN, 0}, 1, ms_until(deadline_ms)) > 0) {
        char byte;
        const bool has_ended = read(input, &byte, 1) != 1;
        if (has_ended || (byte == '\n' && !is_blank)) {
            *code = with_hyphens(letters);
            return !is_blank;
        }
        const int letter = ascii_lower(byte);
        is_blank &= letter <= ' ';
        if (letter >= 'a' && letter <= 'z') {
            memmove(letters, letters + 1, LETTERS - 1);
            letters[LETTERS - 1] = (char)letter;
        }
    }
    return false;
}
