#include "term/decoder.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "unit/test.h"

#include <stdio.h>
#include <string.h>

enum { BRIEF_MS = DECODER_ESCAPE_MS - 1, LAG_MS = 200, LONG_SILENCE_MS = 5000 };

/* A decoder with its clock, and the events so far in words. */
struct listener {
    struct decoder decoder;
    int64_t now_ms;
    char heard[2048];
};

struct sample {
    const char *bytes, *events;
};

static const struct sample keys[] = {
    {"f", "f "},
    {"\r", "enter "},
    {"\n", "enter "},
    {"\r\n", "enter "},
    {"\r\r", "enter enter "},
    {"\t", "U+9 "},
    {"\b", "U+7F "},
    {"é羊🐑", "U+E9 U+7F8A U+1F411 "},
    {"\033[A\033[B\033[C\033[D", "up down right left "},
    {"\033OA\033OB\033OC\033OD", "up down right left "},
    {"\033[1;5C", "right "},
    {"\033[1;2A\033[1;2B\033[1;6C\033[1;2D", "shift-up shift-down shift-right shift-left "},
    {"\033[a\033[b\033[c\033[d", "shift-up shift-down shift-right shift-left "},
    {"\033O2A\033O1;2D\033O5C", "shift-up shift-left right "},
    {"\033[H\033OH\033[1~\033[7~\033[1;2H\033[7$", "home home home home home home "},
    {"\033[F\033OF\033[4~\033[8~\033[4;5~\033[8^", "end end end end end end "},
    {"\033[Z", "back-tab "},
    {"\033[5~\033[6~", "page-up page-down "},
    {"\033\033[A", "esc up "},
    {"\033[12;34R", "report:33,11 "},
    {"\033[200~n\033[A\033[<0;1;1M\r\033[201~", "pasted:n pasted:up pasted:enter "},
    {"\033[200~\033[1;2R\033[201~", "report:1,0 "},
};

static const struct sample mice[] = {
    {"\033[<0;1;1M\033[<0;1;1m", "click:0,0 release:0,0 "},
    {"\033[<2;80;24M\033[<2;80;24m", "right:79,23 release:79,23 "},
    {"\033[<32;5;6M\033[<34;6;6M\033[<48;7;6M", "drag:4,5 drag:5,5 drag:6,5 "},
    {"\033[<32;0;6M\033[<0;0;0m", "drag:-1,5 release:-1,-1 "},
    {"\033[<0;300;230M", "click:299,229 "},
    {"\033[<4;2;3M", "click:1,2 "},
    {"\033[<16;2;3M", "right:1,2 "},
    {"\033[<64;2;3M\033[<65;2;3M", "wheel-up wheel-down "},
    {"\033[M !!\033[M#!!", "click:0,0 release:0,0 "},
    {"\033[M\"p8\033[M#p8", "right:79,23 release:79,23 "},
    {"\033[M@!!\033[MB\"!", "drag:0,0 drag:1,0 "},
    {"\033[M@\033!\033[M#\033!", "drag:-1,0 release:-1,0 "},
    {"\033[M \303\251", "click:162,136 "},
    {"\033[M \377!", "click:222,0 "},
    {"\033[M \033!", "too-far "},
    {"\033[M`!!", "wheel-up "},
};

static const struct sample noise[] = {
    {"\033[15~\033[3;5~\033OP\033[E", ""},
    {"\033[[A\033[2$\033[11^", ""},
    {"\033[I\033[O\033[?1;2c\033[?2004;1$y\033[110;5u", ""},
    {"\033]11;rgb:ffff/ffff/ffff\a\033P>|unknown 1.0\033\\", ""},
    {"\033n\033(B\033é", ""},
    {"\033[<64;5;5m\033[<35;5;5M\033[<66;5;5M\033[MC!!", ""},
    {"\033[<0;0;0M\033[<0;5M\033[<0;5;5;5M\033[<;;M\033[<0;99999999999;1M", ""},
    {"\033[<0;1;0000000000000000000000000000000000000001M", ""},
    {"\200\377\300\200\355\240\200\347\276", ""},
};

static void write_key(FILE *words, uint32_t key)
{
    static const char *const names[] = {"left",        "right",    "up",        "down",
                                        "back-tab",    "page-up",  "page-down", "wheel-up",
                                        "wheel-down",  "home",     "end",       "shift-left",
                                        "shift-right", "shift-up", "shift-down"};
    if (key >= PRESS_LEFT)
        fprintf(words, "%s ", names[key - PRESS_LEFT]);
    else if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        fputs(key == PRESS_ENTER ? "enter " : "esc ", words);
    else
        fprintf(words, key > ' ' && key <= '~' ? "%c " : "U+%X ", (unsigned)key);
}

static void hear(struct listener *listener, struct decoded decoded)
{
    static const char *const kinds[] = {[EVENT_KEY] = "",
                                        [EVENT_PASTED] = "pasted:",
                                        [EVENT_CLICK] = "click:",
                                        [EVENT_RIGHT_CLICK] = "right:",
                                        [EVENT_DRAG] = "drag:",
                                        [EVENT_RELEASE] = "release:",
                                        [EVENT_CLICK_TOO_FAR] = "too-far ",
                                        [EVENT_CURSOR_REPORT] = "report:"};
    FILE *words = fmemopen(listener->heard, sizeof listener->heard, "a");
    for (int i = 0; i < decoded.count; i++) {
        const struct event event = decoded.events[i];
        fputs(kinds[event.kind], words);
        if (event.kind == EVENT_KEY || event.kind == EVENT_PASTED)
            write_key(words, event.key);
        else if (event.kind != EVENT_CLICK_TOO_FAR)
            fprintf(words, "%d,%d ", event.x, event.y);
    }
    fclose(words);
}

static void feed_part(struct listener *listener, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hear(listener, decoder_feed(&listener->decoder, (uint8_t)bytes[i], listener->now_ms));
}

static void feed(struct listener *listener, const char *bytes)
{
    feed_part(listener, bytes, strlen(bytes));
}

static void wait_for(struct listener *listener, int pause_ms)
{
    listener->now_ms += pause_ms;
    hear(listener, decoder_wait(&listener->decoder, listener->now_ms));
}

/* The key that follows shows that the sample has left nothing behind. */
static void check_split(struct sample sample, size_t split)
{
    struct listener listener = {0};
    feed_part(&listener, sample.bytes, split);
    wait_for(&listener, split > 0 && sample.bytes[split - 1] == '\033' ? BRIEF_MS : LAG_MS);
    feed(&listener, sample.bytes + split);
    assert_string_equal(listener.heard, sample.events);

    listener.heard[0] = '\0';
    feed(&listener, "x");
    assert_string_equal(listener.heard, "x ");
}

static void check_every_split(const struct sample *samples, int count)
{
    for (int i = 0; i < count; i++)
        for (size_t split = 0; split <= strlen(samples[i].bytes); split++)
            check_split(samples[i], split);
}

TEST(keys_survive_every_split)
{
    check_every_split(keys, COUNT_OF(keys));
}

TEST(both_mouse_protocols_survive_every_split)
{
    check_every_split(mice, COUNT_OF(mice));
}

TEST(unknown_and_malformed_sequences_give_nothing)
{
    check_every_split(noise, COUNT_OF(noise));
}

TEST(a_batch_of_clicks_keeps_its_order)
{
    struct random random = random_from(1);
    struct listener listener = {0};
    for (int i = 0; i < 1000; i++) {
        const struct sample sample = mice[random_below(&random, COUNT_OF(mice))];
        listener.heard[0] = '\0';
        feed(&listener, sample.bytes);
        assert_string_equal(listener.heard, sample.events);
    }
}

TEST(a_lone_escape_comes_once_at_its_deadline)
{
    struct listener listener = {.now_ms = 1000};
    feed(&listener, "\033");
    assert_in_range(decoder_deadline(&listener.decoder), 1001, 1049);
    wait_for(&listener, BRIEF_MS);
    assert_string_equal(listener.heard, "");
    wait_for(&listener, 1);
    assert_int_equal(decoder_deadline(&listener.decoder), 0);
    wait_for(&listener, 1);
    feed(&listener, "n");
    assert_string_equal(listener.heard, "esc n ");
}

static void check_pause(const char *before, int pause_ms, const char *after, const char *events)
{
    struct listener listener = {0};
    feed(&listener, before);
    wait_for(&listener, pause_ms);
    feed(&listener, after);
    assert_string_equal(listener.heard, events);
}

TEST(a_sequence_parted_from_its_escape_makes_no_move)
{
    check_pause("\033", LAG_MS, "[<0;5;5Mx", "esc x ");
    check_pause("\033", LAG_MS, "[M nnx", "esc x ");
    check_pause("\033", LAG_MS, "OAx", "esc x ");
}

TEST(a_report_parted_from_its_escape_still_counts)
{
    check_pause("\033", LAG_MS, "[1;2R", "esc report:1,0 ");
}

TEST(silence_ends_whatever_was_left_unfinished)
{
    check_pause("\033", LONG_SILENCE_MS, "[", "esc [ ");
    check_pause("\033[<0;", LONG_SILENCE_MS, "x", "x ");
    check_pause("\033[M ", LONG_SILENCE_MS, "x", "x ");
    check_pause("\033]0;title", LONG_SILENCE_MS, "x", "x ");
    check_pause("\033[200~a", LONG_SILENCE_MS, "x", "pasted:a x ");
}

TEST(a_control_character_breaks_a_sequence_off)
{
    check_pause("\033[<0;5", 0, "\033[A", "up ");
    check_pause("\033O", 0, "\r", "enter ");
}

static void check_alt(char key, int pause_ms, const char *after, const char *events)
{
    struct listener listener = {0};
    feed_part(&listener, (char[]){'\033', key}, 2);
    wait_for(&listener, pause_ms);
    feed(&listener, after);
    wait_for(&listener, DECODER_ESCAPE_MS);
    assert_string_equal(listener.heard, events);
}

TEST(alt_with_what_opens_a_string_loses_no_key)
{
    static const int pauses_ms[] = {0, BRIEF_MS, LAG_MS, LONG_SILENCE_MS};
    for (const char *key = "]PX^_"; *key; key++) {
        for (int i = 0; i < COUNT_OF(pauses_ms); i++) {
            check_alt(*key, pauses_ms[i], "fé\r", "f U+E9 enter ");
            check_alt(*key, pauses_ms[i], "j\033[Ak", "j up k ");
            check_alt(*key, pauses_ms[i], "\033[<0;1;1M", "click:0,0 ");
            check_alt(*key, pauses_ms[i], "j\033", "j esc ");
        }
    }
}

TEST(a_string_with_its_terminator_is_swallowed_whatever_it_holds)
{
    for (const char *key = "]PX^_"; *key; key++) {
        check_alt(*key, 0, "new\033\\x", "x ");
        check_alt(*key, LAG_MS, "new\ax", "x ");
        check_alt(*key, 0, "a string that is much longer than what the decoder holds\ax", "x ");
    }
}

TEST(an_event_bears_the_time_at_which_it_was_read)
{
    struct decoder decoder = {0};
    assert_int_equal(decoder_feed(&decoder, 'f', 1000).events[0].at_ms, 1000);
    decoder_feed(&decoder, '\033', 1500);
    assert_int_equal(decoder_wait(&decoder, 1600).events[0].at_ms, 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_survive_every_split),
        cmocka_unit_test(both_mouse_protocols_survive_every_split),
        cmocka_unit_test(unknown_and_malformed_sequences_give_nothing),
        cmocka_unit_test(a_batch_of_clicks_keeps_its_order),
        cmocka_unit_test(a_lone_escape_comes_once_at_its_deadline),
        cmocka_unit_test(a_sequence_parted_from_its_escape_makes_no_move),
        cmocka_unit_test(a_report_parted_from_its_escape_still_counts),
        cmocka_unit_test(silence_ends_whatever_was_left_unfinished),
        cmocka_unit_test(a_control_character_breaks_a_sequence_off),
        cmocka_unit_test(alt_with_what_opens_a_string_loses_no_key),
        cmocka_unit_test(a_string_with_its_terminator_is_swallowed_whatever_it_holds),
        cmocka_unit_test(an_event_bears_the_time_at_which_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
