#include "engine/lines.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fault_at(struct fault *fault, int line, const char *format, ...)
{
    if (!fault)
        return false;
    va_list values;
    va_start(values, format);
    fault->line = line;
    vsnprintf(fault->cause, sizeof fault->cause, format, values);
    va_end(values);
    return false;
}

static struct span after(struct span span, size_t skipped)
{
    return (struct span){span.start + skipped, span.length - skipped};
}

static bool begins(struct span span, const char *bytes, size_t length)
{
    return span.length >= length && memcmp(span.start, bytes, length) == 0;
}

/* Without a BOM, UTF-16 shows as ASCII with a zero in every other byte. */
static bool is_utf16(struct span text)
{
    if (begins(text, "\xff\xfe", 2) || begins(text, "\xfe\xff", 2))
        return true;
    const char *bytes = text.start;
    return text.length >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
           !bytes[1] == !bytes[3];
}

struct lines lines_of(struct span text)
{
    return (struct lines){.unread = begins(text, "\xef\xbb\xbf", 3) ? after(text, 3) : text};
}

bool lines_open(struct lines *lines, struct span text, struct fault *fault)
{
    *lines = lines_of(text);
    if (begins(text, "\xff\xfe\0\0", 4) || begins(text, "\0\0\xfe\xff", 4))
        return fault_at(fault, 1, N_("the text is UTF-32; save it as UTF-8"));
    if (is_utf16(text))
        return fault_at(fault, 1, N_("the text is UTF-16; save it as UTF-8"));
    return true;
}

bool lines_next(struct lines *lines)
{
    while (lines->unread.length > 0) {
        struct span line = {lines->unread.start, 0};
        while (line.length < lines->unread.length && line.start[line.length] != '\n' &&
               line.start[line.length] != '\r')
            line.length++;
        const struct span ending = after(lines->unread, line.length);
        lines->terminated = ending.length > 0;
        lines->unread = after(ending, begins(ending, "\r\n", 2) ? 2 : lines->terminated);
        lines->number++;

        const char *comment = memchr(line.start, '#', line.length);
        const size_t length = comment ? (size_t)(comment - line.start) : line.length;
        lines->rest = span_trim((struct span){line.start, length});
        if (lines->rest.length > 0)
            return true;
    }
    return false;
}

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

struct span span_trim(struct span span)
{
    while (span.length > 0 && is_blank(span.start[0]))
        span = after(span, 1);
    while (span.length > 0 && is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

struct span span_unquoted(struct span span)
{
    const bool quoted = span.length >= 2 && (span.start[0] == '"' || span.start[0] == '\'') &&
                        span.start[span.length - 1] == span.start[0];
    return quoted ? (struct span){span.start + 1, span.length - 2} : span;
}

struct span span_word(struct span *rest)
{
    *rest = span_trim(*rest);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && !is_blank(word.start[word.length]))
        word.length++;
    *rest = span_trim(after(*rest, word.length));
    return word;
}

static void split_at(struct span *rest, size_t at, size_t dropped, struct span *before)
{
    *before = span_trim((struct span){rest->start, at});
    *rest = span_trim(after(*rest, at + dropped));
}

bool span_split(struct span *rest, const char *separator, struct span *before)
{
    const size_t length = strlen(separator);
    for (size_t at = 0; at + length <= rest->length; at++) {
        if (span_is((struct span){rest->start + at, length}, separator)) {
            split_at(rest, at, length, before);
            return true;
        }
    }
    return false;
}

bool span_split_times(struct span *rest, struct span *before)
{
    for (size_t at = 0; at < rest->length; at++) {
        const bool is_letter = ascii_lower(rest->start[at]) == 'x';
        if (is_letter || begins(after(*rest, at), "\xc3\x97", 2)) {
            split_at(rest, at, is_letter ? 1 : 2, before);
            return true;
        }
    }
    return false;
}

bool span_is(struct span span, const char *word)
{
    size_t at = 0;
    while (at < span.length && word[at] && ascii_lower(span.start[at]) == ascii_lower(word[at]))
        at++;
    return at == span.length && !word[at];
}

int span_find(struct span span, const char *const words[], int count)
{
    for (int i = 0; i < count; i++)
        if (span_is(span, words[i]))
            return i;
    return -1;
}

bool span_u64(struct span span, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < span.length; i++) {
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (digit > 9 || sum > (UINT64_MAX - digit) / 10)
            return false;
        sum = sum * 10 + digit;
    }
    if (span.length > 0)
        *value = sum;
    return span.length > 0;
}

bool span_int(struct span span, int least, int most, int *value)
{
    uint64_t number;
    if (!span_u64(span, &number) || number > INT32_MAX || (int)number < least || (int)number > most)
        return false;
    *value = (int)number;
    return true;
}

struct quote span_quote(struct span span)
{
    struct quote quote = {{0}};
    const size_t room = sizeof quote.text - sizeof "...";
    for (size_t i = 0; i < span.length && i < room; i++) {
        quote.text[i] = span.start[i];
        if (quote.text[i] < ' ' || quote.text[i] > '~')
            quote.text[i] = '?';
    }
    if (span.length > room)
        memcpy(quote.text + room, "...", sizeof "...");
    return quote;
}
