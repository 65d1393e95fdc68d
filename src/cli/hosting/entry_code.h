/* The code that lets a new key into an arcade: making one, and reading one that is typed. */
#ifndef CLI_HOSTING_ENTRY_CODE_H
#define CLI_HOSTING_ENTRY_CODE_H

#include <stdbool.h>

/* It is four groups of five letters, with hyphens between them, or else empty. */
struct entry_code {
    char text[24];
};

/* Each group can be said aloud, and holds 16 random bits. Failure sets errno. */
bool entry_code_make(struct entry_code *code);

/*
 * Reads a line that is not blank, and nothing after it. Only its last 20 letters count, so a guest
 * may leave out the hyphens or paste the host's whole line. Fails if the input or the time ends.
 */
bool entry_code_read(int input, int patience_ms, struct entry_code *code);

#endif
