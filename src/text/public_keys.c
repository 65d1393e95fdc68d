#include "text/public_keys.h"

#include <string.h>

static const char *const types[] = {"ssh-ed25519",
                                    "ssh-rsa",
                                    "ecdsa-sha2-nistp256",
                                    "ecdsa-sha2-nistp384",
                                    "ecdsa-sha2-nistp521",
                                    "sk-ssh-ed25519@openssh.com",
                                    "sk-ecdsa-sha2-nistp256@openssh.com"};

static bool is_base64(struct span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!word.start[i] ||
            !strchr("abcdefghijklmnopqrstuvwxyz0123456789+/=", ascii_lower(word.start[i])))
            return false;
    return word.length > 0;
}

static const char *name_of_stranger(struct span line)
{
    struct span before;
    if (span_split(&line, "PRIVATE KEY", &before) || span_split(&line, "PuTTY-User-Key", &before))
        return "that is a private key, which must stay secret; ask for the .pub file";
    if (span_split(&line, "BEGIN SSH2", &before))
        return "that key is in PuTTY's form; convert it with ssh-keygen -i -f FILE";
    if (span_split(&line, "-cert-v01@", &before))
        return "that is a certificate; ask for the key's own .pub file";
    return "that is no public key, whose line begins like 'ssh-ed25519 AAAA'";
}

bool public_keys_read(struct span text, struct buffer *keys, struct fault *fault)
{
    struct lines lines;
    if (!lines_open(&lines, text, fault))
        return false;
    while (lines_next(&lines)) {
        struct span rest = lines.rest;
        const int type = span_find(span_word(&rest), types, COUNT_OF(types));
        const struct span key = span_word(&rest);
        if (type < 0 || !is_base64(key))
            return fault_at(fault, lines.number, "%s", name_of_stranger(lines.rest));
        buffer_print(keys, "%s %.*s %s\n", types[type], (int)key.length, key.start,
                     span_quote(rest).text);
    }
    return keys->length > 0 || fault_at(fault, 0, "there is no key in it");
}
