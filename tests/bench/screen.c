/*
 * screen PEEKABAA: what the real binary costs a player's link and a host's machine. It runs on a
 * pseudo-terminal that answers at once. CPU time, memory and wake-ups are read from Linux's /proc.
 */
#include "bench/measure.h"
#include "engine/basics.h"
#include "tools/pty.h"

#include <ftw.h>

enum { STARTS = 7, STEPS = 600, SLIDES = 6, ESCAPES = 30, MOVES = 100000, IDLE_SECONDS = 2 };

enum { KB = 1024 };

/* Longer than the gap between two frames. */
enum { QUIET_MS = 70 };

struct window {
    int columns, rows;
};

static const struct window usual = {80, 24};
static const struct window large = {200, 60};

struct scenario {
    const char *name, *term;
    char *arguments[12];
    bool is_sheep;
};

#define XTERM "xterm-256color"
#define SEEK "seek", "--seed", "1", "--start", "e5"

static const struct scenario scenarios[] = {
    {"seek, flat", XTERM, {SEEK, "--view", "flat"}, false},
    {"seek, tilted", XTERM, {SEEK, "--view", "tilted"}, false},
    {"seek, expert", XTERM, {SEEK, "--preset", "expert"}, false},
    {"sheep, level 3", XTERM, {"sheep", "--level", "3", "--seed", "1"}, true},
    {"sheep, level 10", XTERM, {"sheep", "--level", "10", "--seed", "1"}, true},
    {"sheep, a daily", XTERM, {"sheep", "--daily", "--seed", "20240101"}, true},
    {"sheep, level 8", "screen-256color", {"sheep", "--level", "8", "--seed", "1"}, true},
};

enum { FIRST_SHEEP = 3 };

static const struct scenario slow_deal = {
    "n held for 3 s on 100x100", XTERM, {SEEK, "--size", "100x100", "--operators", "3333"}, false};

static char *binary;
static int allowance = 1; /* of bytes: RGB may take twice what 256 colours do */

/* What came back, and how long its first byte took. */
struct reply {
    long bytes;
    int frames;
    double wait_ms;
};

/* Every frame but a tick of the clock ends by asking for this receipt. */
static const char question[] = "\033[6n";

/* Reads until `text` has come, or with NULL until all is quiet. */
static struct reply await(const struct pty *pty, const char *text)
{
    static char heard[1 << 22];
    const double start_ms = wall_ms();
    struct reply reply = {0};
    const char *answered = heard;
    heard[0] = '\0';
    while (!text || !strstr(heard, text)) {
        const int count = pty_read(pty, heard + reply.bytes, sizeof heard - (size_t)reply.bytes - 1,
                                   text ? -1 : QUIET_MS);
        pty_require(count >= 0, "the game has gone");
        if (count == 0)
            break;
        if (reply.bytes == 0)
            reply.wait_ms = wall_ms() - start_ms;
        reply.bytes += count;
        heard[reply.bytes] = '\0';
        for (const char *asked; (asked = strstr(answered, question)); answered = asked + 1) {
            pty_send(pty, "\033[1;2R");
            reply.frames++;
        }
    }
    return reply;
}

static struct reply press(const struct pty *pty, const char *keys, const char *until)
{
    const double start_ms = wall_ms();
    pty_send(pty, keys);
    const double sending_ms = wall_ms() - start_ms;
    struct reply reply = await(pty, until);
    reply.wait_ms += sending_ms;
    return reply;
}

static struct pty start(const struct scenario *scenario, struct window window)
{
    char *command[1 + COUNT_OF(scenario->arguments)] = {binary};
    memcpy(command + 1, scenario->arguments, sizeof scenario->arguments);
    setenv("TERM", scenario->term, 1);
    struct pty pty = pty_open(window.columns, window.rows);
    pty_start(&pty, command);
    return pty;
}

static double status_of(const struct pty *pty, const char *field)
{
    char line[128];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)pty->child);
    FILE *status = fopen(line, "r");
    pty_require(status, line);
    double value = 0;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            value = strtod(line + strlen(field), NULL);
    fclose(status);
    return value;
}

static double cpu_ms_of(const struct pty *pty)
{
    char line[128];
    snprintf(line, sizeof line, "/proc/%ld/schedstat", (long)pty->child);
    FILE *figures = fopen(line, "r");
    pty_require(figures && fgets(line, sizeof line, figures), line);
    fclose(figures);
    return strtod(line, NULL) / 1e6;
}

static void report(const char *what, double figure, const char *unit, double target)
{
    printf("  %-50s %8.*f %-5s (target %g)%s\n", what, figure < 100 ? 2 : 0, figure, unit, target,
           figure > target ? " MISSED" : "");
}

static void measure_start_and_end(const struct scenario *scenario)
{
    double starts[STARTS];
    double ends[STARTS];
    for (int i = 0; i < STARTS; i++) {
        const double started_ms = wall_ms();
        const struct pty pty = start(scenario, usual);
        await(&pty, scenario->is_sheep ? "Sheep" : "Seek");
        starts[i] = wall_ms() - started_ms;
        const double dropped_ms = wall_ms();
        pty_hang_up(&pty);
        ends[i] = wall_ms() - dropped_ms;
    }
    /* A daily's first frame waits for its deal, which has a limit of its own. */
    const bool is_daily = strcmp(scenario->arguments[1], "--daily") == 0;
    report("first frame, median", percentile(starts, STARTS, 50), "ms", is_daily ? 1500 : 20);
    report("exit on a hang-up at the first frame, slowest", percentile(ends, STARTS, 100), "ms",
           1000);
}

/* Arrows round a square, and in Sheep Tab between them, which reaches every free card. */
static const char *cursor_key(const struct scenario *scenario, int nth)
{
    static const char *const arrows[] = {"\033[D", "\033[A", "\033[C", "\033[B"};
    return scenario->is_sheep && (nth % 2 == 1 || nth >= STEPS / 2)
               ? "\t"
               : arrows[nth / 6 % COUNT_OF(arrows)];
}

static void measure_steps(const struct pty *pty, const struct scenario *scenario)
{
    static double waits[STEPS];
    static double sizes[STEPS];
    for (int i = 0; i < STEPS; i++) {
        const struct reply reply = press(pty, cursor_key(scenario, i), question);
        waits[i] = reply.wait_ms;
        sizes[i] = (double)reply.bytes;
    }
    report("cursor step, median", percentile(sizes, STEPS, 50), "bytes", 1.875 * KB * allowance);
    report("cursor step, largest", percentile(sizes, STEPS, 100), "bytes", 1.875 * KB * allowance);
    report("cursor key to first byte, 99th percentile", percentile(waits, STEPS, 99), "ms", 2);
}

/* A slide that ends in a triple goes on for longer, and is no longer just a slide. */
static void measure_slides(const struct pty *pty)
{
    enum { MOST_FRAMES_OF_A_SLIDE = 9 };
    double sizes[SLIDES];
    for (int count = 0; count < SLIDES;) {
        press(pty, "i", NULL);
        const struct reply reply = press(pty, " ", NULL);
        if (reply.frames <= MOST_FRAMES_OF_A_SLIDE)
            sizes[count++] = (double)reply.bytes;
    }
    report("card slide, median", percentile(sizes, SLIDES, 50), "bytes", 10 * KB * allowance);
    report("card slide, largest", percentile(sizes, SLIDES, 100), "bytes", 10 * KB * allowance);
}

/* Two keys that can follow each other for ever, each a move that is saved. */
static const char *endless_moves(const struct scenario *scenario, int nth)
{
    return nth % 2 ? "u" : scenario->is_sheep ? " " : "f";
}

static void measure_moves(const struct pty *pty, const struct scenario *scenario)
{
    static double waits[STEPS];
    press(pty, "r\t", NULL);
    for (int i = 0; i < STEPS; i++)
        waits[i] = press(pty, endless_moves(scenario, i), question).wait_ms;
    report("move to first byte, 99th percentile", percentile(waits, STEPS, 99), "ms", 2);
    await(pty, NULL);
}

static void make_moves(const struct pty *pty, const struct scenario *scenario, int count)
{
    enum { BATCH = 100 };
    char batch[BATCH + 1] = "";
    for (int i = 0; i < BATCH; i++)
        batch[i] = *endless_moves(scenario, i);
    for (int made = 0; made < count; made += BATCH)
        press(pty, batch, question);
    await(pty, NULL);
}

static void measure_memory(const struct pty *pty, const struct scenario *scenario)
{
    /* Until the history has a mapping of its own, malloc keeps the blocks that it has outgrown. */
    make_moves(pty, scenario, MOVES / 10);
    const double before_kb = status_of(pty, "RssAnon:");
    make_moves(pty, scenario, MOVES);
    report("growth a move, over 100,000", (status_of(pty, "RssAnon:") - before_kb) * KB / MOVES,
           "bytes", 64);
}

static void measure_game(const struct scenario *scenario)
{
    printf("screen: %s, TERM=%s%s\n", scenario->name, scenario->term, allowance > 1 ? ", RGB" : "");
    measure_start_and_end(scenario);
    const struct pty pty = start(scenario, usual);
    const long opening_bytes = await(&pty, "menu").bytes;
    report("first screen", (double)(opening_bytes + await(&pty, NULL).bytes), "bytes",
           24 * KB * allowance);
    measure_steps(&pty, scenario);
    if (scenario->is_sheep)
        measure_slides(&pty);
    measure_moves(&pty, scenario);
    report("resident, at its peak", status_of(&pty, "VmHWM:"), "KB", 8 * KB);
    pty_hang_up(&pty);
}

/* All the CPU time that the keys cost, over the frames that they brought. */
static double cpu_ms_a_frame(const struct pty *pty, const char *keys)
{
    const double before_ms = cpu_ms_of(pty);
    const int frames = press(pty, keys, NULL).frames;
    return (cpu_ms_of(pty) - before_ms) / larger(frames, 1);
}

static void measure_large_window(const struct scenario *scenario)
{
    enum { LARGE_STEPS = 100, ANIMATIONS = 3 };
    const struct pty pty = start(scenario, large);
    await(&pty, "menu");
    await(&pty, NULL);
    const double before_ms = cpu_ms_of(&pty);
    for (int i = 0; i < LARGE_STEPS; i++)
        press(&pty, cursor_key(scenario, i), question);
    await(&pty, NULL);
    report("200x60: CPU a frame, cursor steps", (cpu_ms_of(&pty) - before_ms) / LARGE_STEPS, "ms",
           4);

    /* Sheep takes the hinted cards, and Seek turns its opening flood again. */
    double costs[ANIMATIONS];
    for (int i = 0; i < ANIMATIONS; i++) {
        press(&pty, scenario->is_sheep ? "i" : "u", NULL);
        costs[i] = cpu_ms_a_frame(&pty, scenario->is_sheep ? " " : "U");
    }
    report(scenario->is_sheep ? "200x60: CPU a frame, dearest slide"
                              : "200x60: CPU a frame, dearest flood of flips",
           percentile(costs, ANIMATIONS, 100), "ms", 4);
    pty_hang_up(&pty);
}

static void measure_growth(const struct scenario *scenario)
{
    printf("screen: memory, %s\n", scenario->name);
    const struct pty pty = start(scenario, usual);
    await(&pty, "menu");
    press(&pty, "\t", NULL);
    measure_memory(&pty, scenario);
    pty_hang_up(&pty);
}

/* The receipts go unanswered for a while, as they would behind a backlog on a slow link. */
static void measure_slow_link(const struct scenario *scenario)
{
    puts("screen: a slow link");
    const struct pty pty = start(scenario, usual);
    await(&pty, "menu");
    press(&pty, "\t", NULL);
    const int quick_frames = press(&pty, " ", NULL).frames;
    press(&pty, "u", NULL);
    pty_send(&pty, " ");
    sleep(1);
    report("frames of a slide (target: fewer than with no lag)", await(&pty, NULL).frames, "",
           quick_frames - 1);
    pty_hang_up(&pty);
}

static void measure_held_key(const struct scenario *scenario)
{
    enum { REPEATS = 90, INTERVAL_MS = 33 };
    printf("screen: %s\n", scenario->name);
    const struct pty pty = start(scenario, usual);
    await(&pty, "menu");
    for (int i = 0; i < REPEATS; i++) {
        pty_send(&pty, "n");
        for (const double until_ms = wall_ms() + INTERVAL_MS; wall_ms() < until_ms;)
            pty_drain(&pty, 1);
    }
    const double released_ms = wall_ms();
    press(&pty, "?", "How to");
    report("wait for the next key's answer", wall_ms() - released_ms, "ms", 50);
    pty_hang_up(&pty);
}

static double wake_ups_a_second(const struct pty *pty)
{
    const double before = status_of(pty, "voluntary_ctxt_switches:");
    sleep(IDLE_SECONDS);
    return (status_of(pty, "voluntary_ctxt_switches:") - before) / IDLE_SECONDS;
}

static void measure_waiting(const struct scenario *scenario)
{
    puts("screen: waiting");
    const struct pty pty = start(scenario, usual);
    await(&pty, "menu");
    press(&pty, "\tf", NULL);
    report("wake-ups while the clock runs", wake_ups_a_second(&pty), "a sec", 1);
    press(&pty, "p", NULL);
    sleep(IDLE_SECONDS); /* The move is flushed to the disk meanwhile. */
    report("wake-ups in a pause", wake_ups_a_second(&pty), "a sec", 0);

    double waits[ESCAPES];
    for (int i = 0; i < ESCAPES; i++) {
        press(&pty, "?", question);
        waits[i] = press(&pty, "\033", question).wait_ms;
    }
    report("Esc to first byte, slowest", percentile(waits, ESCAPES, 100), "ms", 50);
    press(&pty, "q", NULL);
    report("wake-ups in the menu", wake_ups_a_second(&pty), "a sec", 0);
    pty_hang_up(&pty);
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                        __attribute__((unused)) int kind, __attribute__((unused)) struct FTW *walk)
{
    return remove(path);
}

static void in_scratch_home(void (*measure)(const struct scenario *),
                            const struct scenario *scenario)
{
    char home[] = "/tmp/peekabaa-bench-XXXXXX";
    pty_require(mkdtemp(home), home);
    setenv("XDG_STATE_HOME", home, 1);
    setenv("XDG_CONFIG_HOME", home, 1);
    measure(scenario);
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: screen PEEKABAA\n", stderr);
        return 2;
    }
    binary = argv[1];
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    for (allowance = 1; allowance <= 2; allowance++) {
        setenv("PEEKABAA_RGB", allowance > 1 ? "on" : "off", 1);
        for (int i = 0; i < COUNT_OF(scenarios); i++) {
            in_scratch_home(measure_game, &scenarios[i]);
            in_scratch_home(measure_large_window, &scenarios[i]);
        }
    }
    in_scratch_home(measure_growth, &scenarios[0]);
    in_scratch_home(measure_slow_link, &scenarios[FIRST_SHEEP]);
    in_scratch_home(measure_held_key, &slow_deal);
    in_scratch_home(measure_waiting, &scenarios[0]);
    return 0;
}
