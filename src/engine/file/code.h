/*
 * A code is a board written as one word, such as baa:1x4k..., to send to a friend. peekabaa(5)
 * describes the format.
 */
#ifndef ENGINE_FILE_CODE_H
#define ENGINE_FILE_CODE_H

#include "engine/buffer.h"
#include "engine/game.h"

#define CODE_PREFIX "baa:"

/* Even the largest board, with every tile in a patch, has a shorter code than this. */
enum { CODE_MOST_LENGTH = 11000 };

/* Encodes the board, what the player is told of it, and its title. The setup must be dealt. */
void write_code(struct buffer *out, const struct setup *setup);

/* Writes the prefix, then `digits`, which are in base 36, and then their check digits. */
void write_checked_code(struct buffer *out, struct span digits);

/* Returns whether the text begins with a code's prefix. The rest is not checked. */
bool looks_like_code(struct span text);

/* Returns whether the check digits agree with the rest. `code` must pass looks_like_code(). */
bool code_is_whole(struct span code);

/* Returns a new game for the caller to free, or NULL with a translatable cause in `fault`. */
struct game *read_code(struct span code, struct fault *fault);

#endif
