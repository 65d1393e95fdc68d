/* OpenSSH's public keys, as friends send them. */
#ifndef TEXT_PUBLIC_KEYS_H
#define TEXT_PUBLIC_KEYS_H

#include "engine/buffer.h"

/*
 * Adds a line for each key, with its type, its base64 and a comment that is safe to print. `text`
 * may be any bytes. Anything but keys fails it, by name. Whether the base64 is a key is not
 * checked.
 */
bool public_keys_read(struct span text, struct buffer *keys, struct fault *fault);

#endif
