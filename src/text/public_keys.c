#include "text/public_keys.h"

#include "engine/basics.h"

#include <string.h>

static const struct {
    const char *name;
    int fields; /* The base64 holds this many fields, each after four bytes of length. */
} types[] = {{"sk-ssh-ed25519@openssh.com", 3},
             {"sk-ecdsa-sha2-nistp256@openssh.com", 4},
             {"ssh-ed25519", 2},
             {"ssh-rsa", 3},
             {"ecdsa-sha2-nistp256", 3},
             {"ecdsa-sha2-nistp384", 3},
             {"ecdsa-sha2-nistp521", 3}};

/* Returns the value of the base64 digit that begins `text`, or -1 if there is none. */
static int digit_of(struct span text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *found = text.length > 0 ? memchr(digits, text.start[0], sizeof digits - 1) : NULL;
    return found ? (int)(found - digits) : -1;
}

static void skip_any(struct span *text, const char *characters)
{
    for (; text->length > 0 && text->start[0] && strchr(characters, text->start[0]); text->length--)
        text->start++;
}

/* The lengths within a key tell where it ends, however it was wrapped or quoted in a reply. */
static bool take_base64(struct span *text, int fields, struct buffer *out)
{
    uint32_t bits = 0;
    uint32_t length = 0;
    int held = 0;
    int length_bytes = 0; /* This many bytes of the current field have been read. */
    int digits = 0;
    for (; fields > 0; digits++, text->start++, text->length--) {
        skip_any(text, " \t\r\n>\xc2\xa0");
        if (digit_of(*text) < 0)
            return false;
        buffer_add(out, (struct span){text->start, 1});
        bits = bits << 6 | (uint32_t)digit_of(*text);
        held += 6;
        if (held < 8)
            continue;
        held -= 8;
        length = length_bytes++ < 4 ? length << 8 | (bits >> held & 0xff) : length - 1;
        if (length_bytes >= 4 && length == 0) {
            fields--;
            length_bytes = 0;
        }
    }
    buffer_print(out, "%.*s", -digits & 3, "===");
    skip_any(text, "=");
    return digit_of(*text) < 0 && (text->length == 0 || text->start[0] != '@');
}

static struct quote take_comment(struct span *text)
{
    struct span comment = {text->start, 0};
    while (comment.length < text->length && !strchr("\r\n`\"'", comment.start[comment.length]))
        comment.length++;
    /* Another key may follow on the same line. */
    struct span rest = span_trim(comment);
    span_split(&rest, "ssh-", &comment);
    return span_quote(span_trim(comment));
}

/* Takes the name of a key's type off the front of `text`. Returns the type, or -1. */
static int take_type(struct span *text)
{
    for (int type = 0; type < COUNT_OF(types); type++) {
        const size_t length = strlen(types[type].name);
        if (length > text->length || !span_is((struct span){text->start, length}, types[type].name))
            continue;
        struct span rest = {text->start + length, text->length - length};
        skip_any(&rest, " \t\r\n>\xc2\xa0");
        if (rest.length >= 4 && memcmp(rest.start, "AAAA", 4) == 0) {
            *text = rest;
            return type;
        }
    }
    return -1;
}

bool public_keys_read(struct span text, struct buffer *keys, struct fault *fault)
{
    struct lines lines;
    if (!lines_open(&lines, text, fault))
        return false;
    if (span_holds(text, "PRIVATE KEY") || span_holds(text, "PuTTY-User-Key"))
        return fault_at(fault, 0,
                        "that is a private key, which must stay secret; ask for the .pub file");

    int count = 0;
    for (const char *passed = text.start; lines_next(&lines);) {
        for (const char *at = lines.rest.start; at < lines.rest.start + lines.rest.length; at++) {
            struct span rest = {at, (size_t)(text.start + text.length - at)};
            const int type = at < passed ? -1 : take_type(&rest);
            if (type < 0)
                continue;
            count++;
            buffer_print(keys, "%s ", types[type].name);
            if (!take_base64(&rest, types[type].fields, keys))
                return fault_at(fault, lines.number, "key %d has been cut short, or changed",
                                count);
            buffer_print(keys, " %s\n", take_comment(&rest).text);
            passed = rest.start;
        }
    }
    return count > 0 || fault_at(fault, 0,
                                 span_holds(text, "-cert-v01@")
                                     ? "that is a certificate; ask for the key's own .pub file"
                                     : "there is no key in it; one begins like 'ssh-ed25519 AAAA'");
}
