#include "term/decoder.h"

#include "engine/lines.h"

#include <string.h>
#include <unistr.h>

enum {
    ESC = 0x1b,
    LATE_MS = 300, /* A slow link may part the rest of a sequence from its Esc by this long. */
    ABANDONED_MS = 2000, /* After this silence, an unfinished sequence or paste is forgotten. */
};

static void append(const struct decoder *decoder, struct decoded *out, struct event event)
{
    event.at_ms = decoder->last_byte_ms;
    out->events[out->count++] = event;
}

static void emit(struct decoder *decoder, struct decoded *out, struct event event)
{
    if (decoder->pasting && event.kind == EVENT_KEY)
        event.kind = EVENT_PASTED;
    if (!decoder->discarding && (!decoder->pasting || event.kind == EVENT_PASTED))
        append(decoder, out, event);
}

static void emit_key(struct decoder *decoder, struct decoded *out, uint32_t key)
{
    emit(decoder, out, (struct event){.kind = EVENT_KEY, .key = key});
}

static void enter(struct decoder *decoder, enum decoding state)
{
    decoder->state = state;
    decoder->held_count = 0;
    if (state == DECODING_TEXT || state == DECODING_ESCAPE)
        decoder->discarding = false;
}

static void hold(struct decoder *decoder, uint8_t byte)
{
    if (decoder->held_count < COUNT_OF(decoder->held))
        decoder->held[decoder->held_count++] = byte;
    else
        decoder->discarding = true;
}

static void read_text(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    const bool continues = (byte & 0xc0) == 0x80;
    const bool second_half = decoder->after_return && byte == '\n';
    decoder->after_return = byte == '\r';
    if (!continues)
        enter(decoder, byte == ESC ? DECODING_ESCAPE : DECODING_TEXT);
    if (byte == ESC || second_half)
        return;
    hold(decoder, byte);
    ucs4_t key;
    const int length = u8_mbtoucr(&key, decoder->held, (size_t)decoder->held_count);
    if (length > 0)
        emit_key(decoder, out, key == '\n' ? PRESS_ENTER : key == '\b' ? PRESS_BACKSPACE : key);
    if (length != -2) /* A length of -2 says that more bytes are to come. */
        enter(decoder, DECODING_TEXT);
}

/* The column and row count from 1. Only the SGR mouse protocol can say `released`. */
static void emit_mouse(struct decoder *decoder, struct decoded *out, int code, int column, int row,
                       bool released)
{
    enum { RIGHT = 2, NO_BUTTON = 3, SHIFT = 4, ALT = 8, CONTROL = 16, MOTION = 32, WHEEL = 64 };
    const int plain = code & ~(SHIFT | ALT | CONTROL);
    const bool pressed = !released && plain >= 0 && plain <= RIGHT;
    struct event event = {.x = larger(column, 0) - 1, .y = larger(row, 0) - 1};
    if (plain == NO_BUTTON || (released && plain <= RIGHT))
        event.kind = EVENT_RELEASE;
    else if (plain >= MOTION && plain <= MOTION + RIGHT)
        event.kind = EVENT_DRAG;
    else if (!released && (plain == WHEEL || plain == WHEEL + 1))
        event = (struct event){.kind = EVENT_KEY,
                               .key = plain == WHEEL ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN};
    else if (pressed && column > 0 && row > 0)
        event.kind = plain == RIGHT || (code & CONTROL) ? EVENT_RIGHT_CLICK : EVENT_CLICK;
    else if (pressed && decoder->state == DECODING_X10)
        event.kind = EVENT_CLICK_TOO_FAR;
    else
        return;
    emit(decoder, out, event);
}

static void emit_lettered_key(struct decoder *decoder, struct decoded *out, uint8_t final,
                              bool shift)
{
    static const uint32_t arrows[][4] = {
        {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT},
        {PRESS_SHIFT_UP, PRESS_SHIFT_DOWN, PRESS_SHIFT_RIGHT, PRESS_SHIFT_LEFT}};
    if (final >= 'A' && final <= 'D')
        emit_key(decoder, out, arrows[shift][final - 'A']);
    else if (final == 'H' || final == 'F')
        emit_key(decoder, out, final == 'H' ? PRESS_HOME : PRESS_END);
}

/* xterm's parameter is 1 more than the sum of the modifiers, of which Shift is 1. */
static bool has_shift(int parameter)
{
    return parameter > 0 && parameter % 2 == 0;
}

/* Returns how many numbers were read, or -1 if `text` is anything but up to three numbers. */
static int read_numbers(struct span text, int numbers[3])
{
    int count = 0;
    for (bool more = text.length > 0; more; count++) {
        struct span number = text;
        more = span_split(&text, ";", &number);
        if (count == 3 || !span_int(number, 0, INT32_MAX, &numbers[count]))
            return -1;
    }
    return count;
}

static void finish_numbered_key(struct decoder *decoder, struct decoded *out, int number)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    static const uint32_t keys[] = {[1] = PRESS_HOME,      [4] = PRESS_END,  [5] = PRESS_PAGE_UP,
                                    [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME, [8] = PRESS_END};
    if (number == PASTE_BEGINS || number == PASTE_ENDS)
        decoder->pasting = number == PASTE_BEGINS;
    else if (number < COUNT_OF(keys) && keys[number] != 0)
        emit_key(decoder, out, keys[number]);
}

static void finish_csi(struct decoder *decoder, uint8_t final, struct decoded *out)
{
    const bool is_mouse = decoder->held_count > 0 && decoder->held[0] == '<';
    int numbers[3];
    const int count = read_numbers((struct span){(const char *)decoder->held + is_mouse,
                                                 (size_t)(decoder->held_count - is_mouse)},
                                   numbers);
    if (is_mouse) {
        if (count == 3 && (final == 'M' || final == 'm'))
            emit_mouse(decoder, out, numbers[0], numbers[1], numbers[2], final == 'm');
    } else if (count == 2 && final == 'R') {
        /*
         * A cursor report makes no move and must be counted, so it passes even when late or in a
         * paste.
         */
        append(
            decoder, out,
            (struct event){.kind = EVENT_CURSOR_REPORT, .x = numbers[1] - 1, .y = numbers[0] - 1});
    } else if (count > 0 && strchr("~$^", final)) { /* rxvt uses $ for Shift and ^ for Ctrl. */
        finish_numbered_key(decoder, out, numbers[0]);
    } else if (count == 0 && final == 'Z') {
        emit_key(decoder, out, PRESS_BACK_TAB);
        /* rxvt sends these for Shift-arrows. */
    } else if (count == 0 && final >= 'a' && final <= 'd') {
        emit_lettered_key(decoder, out, (uint8_t)(final - 'a' + 'A'), true);
    } else if (count == 0 || (count == 2 && numbers[0] == 1)) {
        emit_lettered_key(decoder, out, final, count == 2 && has_shift(numbers[1]));
    }
    enter(decoder, DECODING_TEXT);
}

static void read_csi(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    const bool first = decoder->held_count == 0;
    /* rxvt ends its shifted keys with a $, which elsewhere only comes before the end. */
    const bool rxvt_end = byte == '$' && !memchr(decoder->held, ';', (size_t)decoder->held_count);
    if (first && byte == 'M')
        enter(decoder, DECODING_X10);
    else if (first && byte == '[') /* The Linux console's function keys begin so. */
        enter(decoder, DECODING_FINAL);
    else if (byte >= '@' || rxvt_end)
        finish_csi(decoder, byte, out);
    else
        hold(decoder, byte);
}

static void read_ss3(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    if (byte < '@') {
        hold(decoder, byte);
        return;
    }
    const int last = decoder->held_count - 1;
    emit_lettered_key(decoder, out, byte, last >= 0 && has_shift(decoder->held[last] - '0'));
    enter(decoder, DECODING_TEXT);
}

static void read_x10(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    hold(decoder, byte);
    if (decoder->held_count < 3)
        return;
    emit_mouse(decoder, out, decoder->held[0] - ' ', decoder->held[1] - ' ', decoder->held[2] - ' ',
               false);
    enter(decoder, DECODING_TEXT);
}

static void read_after_escape(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    if (byte == '[')
        enter(decoder, DECODING_CSI);
    else if (byte == 'O')
        enter(decoder, DECODING_SS3);
    else if (byte != '\0' && strchr("]P_^X", byte))
        enter(decoder, DECODING_STRING);
    else if (byte >= ' ' && byte < '0')
        enter(decoder, DECODING_FINAL);
    else if (byte >= ' ') /* The byte is a key pressed with Alt, or the end of a string. */
        enter(decoder, DECODING_TEXT);
    else {
        emit_key(decoder, out, PRESS_ESCAPE);
        read_text(decoder, byte, out);
    }
}

/*
 * Alt with ] P X ^ or _ sends what opens a control string. What follows is held, and is given out
 * as keys unless a terminator comes at once or it begins as terminals' answers do.
 */
static bool may_be_keys(const struct decoder *decoder)
{
    return decoder->held_count > 0 && !decoder->discarding &&
           !strchr("0123456789>!$", decoder->held[0]);
}

static bool is_in_string(const struct decoder *decoder)
{
    return decoder->state == DECODING_STRING || decoder->state == DECODING_STRING_END;
}

static void abandon_string(struct decoder *decoder, struct decoded *out)
{
    const struct decoder before = *decoder;
    enter(decoder, DECODING_TEXT);
    for (int i = 0; may_be_keys(&before) && i < before.held_count; i++)
        read_text(decoder, before.held[i], out);
    if (before.state == DECODING_STRING_END)
        enter(decoder, DECODING_ESCAPE);
}

static void read_string(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    if (byte == (decoder->state == DECODING_STRING ? '\a' : '\\')) {
        enter(decoder, DECODING_TEXT);
    } else if (decoder->state == DECODING_STRING_END) {
        abandon_string(decoder, out);
        read_after_escape(decoder, byte, out);
    } else if (byte == ESC) {
        decoder->state = DECODING_STRING_END;
    } else {
        hold(decoder, byte);
    }
}

/* The Esc has already acted, so the late rest of its sequence is dropped, lest it make moves. */
static void read_late(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    if (byte == '[' || byte == 'O') {
        enter(decoder, byte == '[' ? DECODING_CSI : DECODING_SS3);
        decoder->discarding = true;
    } else {
        enter(decoder, DECODING_TEXT);
        read_text(decoder, byte, out);
    }
}

static void read_in_sequence(struct decoder *decoder, uint8_t byte, struct decoded *out)
{
    if (byte < ' ') { /* A control character breaks the sequence off. */
        read_text(decoder, byte, out);
    } else if (decoder->state == DECODING_CSI) {
        read_csi(decoder, byte, out);
    } else if (decoder->state == DECODING_SS3) {
        read_ss3(decoder, byte, out);
    } else if (byte >= '0') {
        enter(decoder, DECODING_TEXT);
    }
}

struct decoded decoder_feed(struct decoder *decoder, uint8_t byte, int64_t now_ms)
{
    struct decoded out = {0};
    const int64_t silence_ms = now_ms - decoder->last_byte_ms;
    if (silence_ms > ABANDONED_MS)
        decoder->pasting = false;
    if (silence_ms > LATE_MS && is_in_string(decoder))
        abandon_string(decoder, &out);
    if (silence_ms > (decoder->state == DECODING_LATE ? LATE_MS : ABANDONED_MS))
        enter(decoder, DECODING_TEXT);
    decoder->last_byte_ms = now_ms;

    switch (decoder->state) {
    case DECODING_TEXT:
        read_text(decoder, byte, &out);
        break;
    case DECODING_ESCAPE:
        read_after_escape(decoder, byte, &out);
        break;
    case DECODING_LATE:
        read_late(decoder, byte, &out);
        break;
    case DECODING_X10:
        read_x10(decoder, byte, &out);
        break;
    case DECODING_STRING:
    case DECODING_STRING_END:
        read_string(decoder, byte, &out);
        break;
    default:
        read_in_sequence(decoder, byte, &out);
    }
    return out;
}

int64_t decoder_deadline(const struct decoder *decoder)
{
    const bool undecided = decoder->state == DECODING_ESCAPE ||
                           decoder->state == DECODING_STRING_END ||
                           (decoder->state == DECODING_STRING && may_be_keys(decoder));
    return undecided ? decoder->last_byte_ms + DECODER_ESCAPE_MS : 0;
}

struct decoded decoder_wait(struct decoder *decoder, int64_t now_ms)
{
    struct decoded out = {0};
    if (decoder_deadline(decoder) == 0 || now_ms < decoder_deadline(decoder))
        return out;
    if (is_in_string(decoder))
        abandon_string(decoder, &out);
    if (decoder->state == DECODING_ESCAPE) {
        emit_key(decoder, &out, PRESS_ESCAPE);
        enter(decoder, DECODING_LATE);
    }
    return out;
}
