/* Any bytes, with any pauses, give only sound events and never leave the keyboard dead. */
#include "fuzz/fuzz.h"
#include "term/decoder.h"

/* No UTF-8 holds these two, so they can stand for silences. */
enum { SHORT_PAUSE = 0xfd, LONG_PAUSE = 0xfe, SHORT_PAUSE_MS = 100, LONG_PAUSE_MS = 60000 };

static void check_events(struct decoded decoded)
{
    assert(decoded.count >= 0 && decoded.count <= COUNT_OF(decoded.events));
    for (int i = 0; i < decoded.count; i++) {
        const struct event event = decoded.events[i];
        if (event.kind == EVENT_CLICK || event.kind == EVENT_RIGHT_CLICK)
            assert(event.x >= 0 && event.y >= 0);
        assert(event.x >= -1 && event.y >= -1 && event.at_ms > 0);
    }
}

static void pause_for(struct decoder *decoder, int64_t *now_ms, int length_ms)
{
    *now_ms += length_ms;
    check_events(decoder_wait(decoder, *now_ms));
    /* A deadline that stayed in the past would have the input loop spin. */
    assert(decoder_deadline(decoder) == 0 || decoder_deadline(decoder) > *now_ms);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct decoder decoder = {0};
    int64_t now_ms = 1;
    for (size_t i = 0; i < size; i++) {
        if (data[i] == SHORT_PAUSE || data[i] == LONG_PAUSE)
            pause_for(&decoder, &now_ms, data[i] == LONG_PAUSE ? LONG_PAUSE_MS : SHORT_PAUSE_MS);
        else
            check_events(decoder_feed(&decoder, data[i], now_ms));
    }
    pause_for(&decoder, &now_ms, LONG_PAUSE_MS);
    const struct decoded last = decoder_feed(&decoder, 'q', now_ms);
    assert(last.count == 1 && last.events[0].kind == EVENT_KEY && last.events[0].key == 'q');
    return 0;
}
