/* OpenSSH's public keys, as friends send them: quoted, inside a sentence, or wrapped. */
#ifndef TEXT_PUBLIC_KEYS_H
#define TEXT_PUBLIC_KEYS_H

#include "engine/buffer.h"

/*
 * Adds a line for each key, with its type, its base64 and a comment that is safe to print. `text`
 * may be any bytes. It fails on a private key, on one that is cut short, and if there is none.
 */
bool public_keys_read(struct span text, struct buffer *keys, struct fault *fault);

#endif
