/*
 * Turns the terminal's bytes into events, one byte at a time, so that it cannot matter how reads
 * split or batch them. ncurses is not asked: it decodes only the mouse protocol that terminfo
 * names, and loses and reorders clicks that arrive together.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "view/event.h"

#include <stdbool.h>

/* How long a lone Esc waits to see whether a sequence follows. */
enum { DECODER_ESCAPE_MS = 25 };

enum { DECODER_MOST_HELD = 32 };

enum decoding {
    DECODING_TEXT,
    DECODING_ESCAPE,
    DECODING_LATE, /* an Esc has been given out, but may yet turn out to have begun a sequence */
    DECODING_CSI,
    DECODING_SS3,
    DECODING_FINAL,      /* of a sequence that means nothing here */
    DECODING_STRING,     /* OSC, DCS and their like, up to their terminator */
    DECODING_STRING_END, /* after an Esc in one */
    DECODING_X10,
};

/* A zeroed one is ready. */
struct decoder {
    enum decoding state;
    bool pasting;
    bool discarding; /* the sequence being read gives no event */
    bool after_return;
    int64_t last_byte_ms;
    uint8_t held[DECODER_MOST_HELD];
    int held_count;
};

/* What was held, an Esc, and the new byte. No byte gives more than one event. */
enum { DECODER_MOST_EVENTS = DECODER_MOST_HELD + 2 };

struct decoded {
    int count;
    struct event events[DECODER_MOST_EVENTS];
};

struct decoded decoder_feed(struct decoder *decoder, uint8_t byte, int64_t now_ms);

/* When decoder_wait() must next be called if no byte comes; 0 for never. */
int64_t decoder_deadline(const struct decoder *decoder);
struct decoded decoder_wait(struct decoder *decoder, int64_t now_ms);

#endif
