#include "term/loop.h"

#include "term/decoder.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    FRAME_MS = 33,
    X10_COLUMNS = 223,
    MOST_UNRECEIPTED = 4, /* frames of animation that may be on their way at once */
    PARTING_WAIT_MS = 300,
};

struct loop {
    struct app *app;
    struct terminal_traits traits;
    struct decoder decoder;
    bool done;
    struct loop_result result;
    int most_columns;

    bool unshown;     /* the screen is behind what the player did */
    int64_t frame_at; /* of the next frame of an animation; 0 if there is none */
    int64_t input_at, asked_at;

    bool probing; /* the next cursor report answers the probe */
    bool answers; /* this terminal has been known to */
    int unanswered;
};

static void end(struct loop *loop, enum ending ending, int signal)
{
    if (!loop->done)
        loop->result = (struct loop_result){ending, signal};
    loop->done = true;
}

static void refit(struct loop *loop)
{
    const struct point size = terminal_fit(loop->most_columns);
    app_resize(loop->app, size.x, size.y);
    loop->unshown = true;
}

/* Play begins without waiting: the answer comes as input, if it comes at all. */
static void probe(struct loop *loop)
{
    loop->probing = loop->traits.ansi && app_look(loop->app).boxes && loop->app->canvas.width > 4;
    if (loop->probing) {
        terminal_probe_boxes();
        loop->unanswered++;
        loop->asked_at = now_ms();
    }
}

/* The box character took one column, or two, or three for its three bytes. */
static void take_report(struct loop *loop, struct event report)
{
    if (loop->unanswered == 0)
        return;
    loop->unanswered--;
    loop->answers = true;
    if (loop->probing && report.y == 0 && report.x > 1) {
        loop->app->abilities.boxes = false;
        loop->app->abilities.emoji &= report.x == 2;
        refit(loop);
    }
    loop->probing = false;
}

static void show(struct loop *loop)
{
    struct app *app = loop->app;
    if (app->wants_repaint)
        refit(loop);
    app->wants_repaint = false;
    terminal_set_mouse(app_setting(app, SETTING_MOUSE));
    /* Asked before drawing as well, since an animation may end, or a replay begin one, meanwhile.
     */
    const bool was_animating = app_is_animating(app);
    app_draw(app);
    terminal_show(&app->canvas);
    loop->unshown = false;
    loop->frame_at = was_animating || app_is_animating(app) ? now_ms() + FRAME_MS : 0;
}

/*
 * sshd takes output faster than a slow link does, so a full buffer is no sign of one. Instead
 * each frame of an animation asks for a receipt, and frames are dropped while too many are owed.
 */
static void show_next_frame(struct loop *loop)
{
    const bool passing = app_is_animating(loop->app);
    if (passing && (loop->unanswered >= MOST_UNRECEIPTED || !terminal_has_room())) {
        loop->frame_at = now_ms() + FRAME_MS;
        return;
    }
    loop->unshown = true;
    loop->frame_at = 0;
    if (passing && loop->answers) {
        terminal_ask_receipt();
        loop->unanswered++;
        loop->asked_at = now_ms();
    }
}

static void do_work(struct loop *loop)
{
    if (!app_has_work(loop->app))
        return;
    if (app_work_is_slow(loop->app) && terminal_has_room())
        show(loop);
    app_work(loop->app);
    loop->unshown = true;
}

static void deliver(struct loop *loop, struct decoded decoded)
{
    for (int i = 0; i < decoded.count && !loop->done; i++) {
        const struct event event = decoded.events[i];
        if (event.kind == EVENT_CURSOR_REPORT) {
            take_report(loop, event);
        } else if (event.kind == EVENT_CLICK_TOO_FAR) {
            loop->most_columns = X10_COLUMNS; /* Move the game to where clicks can reach it. */
            refit(loop);
        } else {
            loop->input_at = now_ms();
            loop->unshown = true;
            app_handle(loop->app, event);
            do_work(loop);
        }
        if (loop->app->quitting)
            end(loop, ENDING_QUIT, 0);
    }
}

static void read_input(struct loop *loop)
{
    uint8_t bytes[4096];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    /* Taking these for "no key yet" is how other games come to spin after a dropped link. */
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        end(loop, ENDING_HANG_UP, 0);
    const int64_t now = now_ms();
    for (ssize_t i = 0; i < count; i++) {
        const struct decoded decoded = decoder_feed(&loop->decoder, bytes[i], now);
        if (!loop->done)
            deliver(loop, decoded);
        else if (decoded.count > 0 && decoded.events[0].kind == EVENT_CURSOR_REPORT)
            loop->unanswered--;
    }
    /* Time spent on these bytes is no silence on the link. */
    loop->decoder.last_byte_ms = now_ms();
}

/* Answers that are still on their way would land at the shell's prompt. */
static void collect_answers(struct loop *loop)
{
    const int64_t until = loop->asked_at + (loop->answers ? 2 * PARTING_WAIT_MS : PARTING_WAIT_MS);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (loop->unanswered > 0 && now_ms() < until &&
           poll(&input, 1, larger((int)(until - now_ms()), 0)) > 0 && input.revents == POLLIN)
        read_input(loop);
}

static void suspend(struct loop *loop)
{
    session_watch(loop->app->session, false);
    session_mark_place(loop->app->session);
    collect_answers(loop);
    loop->unanswered = 0;
    terminal_leave();
    signals_suspend();
    terminal_return();
    refit(loop);
}

static void take_signals(struct loop *loop)
{
    for (int number = signals_take(); number != 0; number = signals_take()) {
        if (number == SIGWINCH)
            refit(loop);
        else if (number == SIGTSTP)
            suspend(loop);
        else
            end(loop, number == SIGHUP ? ENDING_HANG_UP : ENDING_SIGNAL, number);
    }
}

static int64_t idle_deadline(const struct loop *loop)
{
    const struct arcade *arcade = loop->app->session->player->arcade;
    return arcade ? loop->input_at + (int64_t)arcade->limits.idle_seconds * 1000 : 0;
}

static bool has_come(int64_t moment)
{
    return moment != 0 && now_ms() >= moment;
}

static void wait_and_act(struct loop *loop)
{
    const int64_t change_at = loop->unshown ? 0 : app_next_change(loop->app);
    const int64_t wake_at = sooner(sooner(change_at, loop->frame_at),
                                   sooner(decoder_deadline(&loop->decoder), idle_deadline(loop)));
    struct pollfd waits[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                             {.fd = signals_descriptor(), .events = POLLIN},
                             {.fd = loop->unshown ? STDOUT_FILENO : -1, .events = POLLOUT}};
    poll(waits, COUNT_OF(waits), ms_until(wake_at));

    if (waits[1].revents)
        take_signals(loop);
    else if (waits[0].revents)
        read_input(loop);
    else
        deliver(loop, decoder_wait(&loop->decoder, now_ms()));
    if (has_come(idle_deadline(loop)))
        end(loop, ENDING_IDLE, 0);
    if (has_come(change_at))
        loop->unshown = true;
    if (has_come(loop->frame_at) && !loop->unshown)
        show_next_frame(loop);
    else if (has_come(loop->frame_at))
        loop->frame_at = 0;
}

struct loop_result loop_run(struct app *app)
{
    const bool guest = app->session->player->arcade;
    struct loop loop = {.app = app, .most_columns = INT_MAX, .input_at = now_ms()};
    signals_catch(terminal_rescue, !guest);
    if (!terminal_open(guest, &loop.traits))
        return (struct loop_result){ENDING_NO_TERMINAL, 0};
    app->abilities =
        (struct abilities){loop.traits.palette, loop.traits.emoji, loop.traits.unicode};
    refit(&loop);
    probe(&loop);
    do_work(&loop);

    while (!loop.done) {
        /* First, so that what the player has seen is never ahead of what is stored. */
        if (loop.unshown)
            session_mark_place(app->session);
        if (loop.unshown && terminal_has_room())
            show(&loop);
        wait_and_act(&loop);
    }
    session_watch(app->session, false);
    session_mark_place(app->session);
    if (loop.result.ending != ENDING_HANG_UP)
        collect_answers(&loop);
    if (terminal_has_room())
        terminal_close();
    else
        terminal_rescue();
    return loop.result;
}
