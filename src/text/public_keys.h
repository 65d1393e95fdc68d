/* This module finds OpenSSH public keys as friends send them: quoted, wrapped or in a sentence. */
#ifndef TEXT_PUBLIC_KEYS_H
#define TEXT_PUBLIC_KEYS_H

#include "engine/buffer.h"

/*
 * Appends a line to `keys` for each key, with its type, its base64 and a comment that is safe to
 * print. `text` may be any bytes. Fails on a private key, on a key that is cut short, or if there
 * is no key.
 */
bool public_keys_read(struct span text, struct buffer *keys, struct fault *fault);

#endif
