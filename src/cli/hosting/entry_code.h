/* An entry code lets a new key into an arcade. This module makes codes, and reads typed ones. */
#ifndef CLI_HOSTING_ENTRY_CODE_H
#define CLI_HOSTING_ENTRY_CODE_H

#include <stdbool.h>

/* A code is four groups of five letters, with hyphens between them, or else is empty. */
struct entry_code {
    char text[24];
};

/* Makes a code whose groups can each be said aloud, and hold 16 random bits. Failure sets errno. */
bool entry_code_make(struct entry_code *code);

/*
 * Reads a line that is not blank, and nothing after it. Only its last 20 letters count, so a guest
 * may leave out the hyphens or paste the host's whole line. Fails if the input or the time ends.
 */
bool entry_code_read(int input, int patience_ms, struct entry_code *code);

#endif
