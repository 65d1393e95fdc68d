/* A board as one word, such as baa:1x4k..., to send to a friend. peekabaa(5) has the format. */
#ifndef ENGINE_FILE_CODE_H
#define ENGINE_FILE_CODE_H

#include "engine/buffer.h"
#include "engine/game.h"

#define CODE_PREFIX "baa:"

/* More than the code of the largest board, with every tile in a patch. */
enum { CODE_MOST_LENGTH = 11000 };

/* The board, what the player is told of it, and its title. It must have been dealt. */
void write_code(struct buffer *out, const struct setup *setup);

/* The prefix, these digits in base 36, and their check. */
void write_checked_code(struct buffer *out, struct span digits);

/* Whether the text begins as a code does, sound or not. */
bool looks_like_code(struct span text);

/* Whether the check digits of a text that looks like a code agree with the rest of it. */
bool code_is_whole(struct span code);

/* A new game, or NULL and a fault whose cause is translatable. */
struct game *read_code(struct span code, struct fault *fault);

#endif
