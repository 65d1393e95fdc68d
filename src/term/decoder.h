/*
 * The decoder turns the terminal's bytes into events, one byte at a time, so that it cannot matter
 * how reads split or batch them. ncurses is not used for this: it decodes only the mouse protocol
 * that terminfo names, and loses and reorders clicks that arrive together.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "view/event.h"

#include <stdbool.h>

/* A lone Esc waits this long to see whether a sequence follows. */
enum { DECODER_ESCAPE_MS = 25 };

enum { DECODER_MOST_HELD = 32 };

enum decoding {
    DECODING_TEXT,
    DECODING_ESCAPE,
    DECODING_LATE, /* An Esc has been reported, but may yet turn out to have begun a sequence. */
    DECODING_CSI,
    DECODING_SS3,
    DECODING_FINAL,      /* An unused sequence is skipped up to its final byte. */
    DECODING_STRING,     /* A control string, such as OSC or DCS, is read to its terminator. */
    DECODING_STRING_END, /* An Esc has come inside a control string. */
    DECODING_X10,
};

/* A zeroed decoder is ready for use. */
struct decoder {
    enum decoding state;
    bool pasting;
    bool discarding; /* The sequence being read gives no event. */
    bool after_return;
    int64_t last_byte_ms;
    uint8_t held[DECODER_MOST_HELD];
    int held_count;
};

/* One call may release the held bytes, an Esc and the new byte, with at most one event each. */
enum { DECODER_MOST_EVENTS = DECODER_MOST_HELD + 2 };

struct decoded {
    int count;
    struct event events[DECODER_MOST_EVENTS];
};

struct decoded decoder_feed(struct decoder *decoder, uint8_t byte, int64_t now_ms);

/* Returns when decoder_wait() must next be called if no byte comes, or 0 for never. */
int64_t decoder_deadline(const struct decoder *decoder);
struct decoded decoder_wait(struct decoder *decoder, int64_t now_ms);

#endif
