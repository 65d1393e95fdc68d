#include "term/loop.h"

#include "store/clock.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { FRAME_MS = 33, X10_COLUMNS = 223, MOST_BYTES_A_READ = 1024 };

enum probing { PROBE_NOT_SENT, PROBE_AWAITED, PROBE_ANSWERED };

struct loop {
    struct app *app;
    struct terminal_traits traits;
    struct decoder decoder;
    struct link link;
    enum probing probing;
    int most_columns;
    enum rgb_choice rgb; /* The terminal was opened with this choice. */

    bool unshown; /* The screen is behind the app. */
    /* Every frame wants a receipt but a tick of the clock, which should wake the loop only once. */
    bool wants_receipt;
    int64_t shown_at;
    int64_t frame_at; /* An animation's next frame is due then, or never if it is 0. */
    int stretch_ms;   /* A busy host adds this delay between an animation's frames. */
    int64_t idle_at;  /* A guest will have been idle too long then, or never if it is 0. */
    int64_t idle_warning_at;

    bool suspending, done;
    struct loop_result result;
};

static bool has_come(int64_t moment)
{
    return moment != 0 && now_ms() >= moment;
}

static void end(struct loop *loop, enum exit_cause cause, int signal)
{
    if (!loop->done)
        loop->result = (struct loop_result){cause, signal};
    loop->done = true;
}

static void want_frame(struct loop *loop)
{
    loop->unshown = loop->wants_receipt = true;
}

static void refit(struct loop *loop)
{
    app_tick(loop->app, clock_now());
    const struct point size = terminal_fit(loop->most_columns);
    app_resize(loop->app, size.x, size.y);
    loop->app->wants_repaint = false;
    want_frame(loop);
}

/* Play goes on without waiting: the answer comes as input, if it comes at all. */
static void probe_if_needed(struct loop *loop)
{
    if (loop->probing == PROBE_NOT_SENT && loop->link.owed == 0 && loop->traits.ansi &&
        app_look(loop->app).boxes && loop->app->canvas.width >= LEAST_WIDTH) {
        terminal_probe_boxes();
        link_note_question(&loop->link, now_ms());
        loop->probing = PROBE_AWAITED;
    }
}

static void take_report(struct loop *loop, struct event report)
{
    /* A box character should take one column, but a terminal may give it two or three. */
    enum { DRAWN_WIDE = 2, DRAWN_AS_BYTES = 3 };
    if (!link_take_answer(&loop->link, now_ms()) || loop->probing != PROBE_AWAITED)
        return;
    loop->probing = PROBE_ANSWERED;
    if (report.y == 0 && (report.x == DRAWN_WIDE || report.x == DRAWN_AS_BYTES)) {
        loop->app->abilities.boxes = false;
        loop->app->abilities.emoji &= report.x == DRAWN_WIDE;
        loop->app->wants_repaint = true;
        want_frame(loop);
    }
}

static void ask_receipt(struct loop *loop)
{
    if (loop->traits.ansi && link_may_ask(&loop->link)) {
        terminal_ask_receipt();
        link_note_question(&loop->link, now_ms());
    }
}

static bool is_jammed(const struct loop *loop)
{
    return loop->link.owed >= LINK_JAMMED;
}

static void show_if_possible(struct loop *loop)
{
    struct app *app = loop->app;
    app_tick(app, clock_now());
    /*
     * The bookmark comes first, so that what the player has seen is never ahead of what is stored.
     */
    session_bookmark(app->session);
    if (is_jammed(loop) || !terminal_has_room())
        return;
    if (app->wants_repaint)
        refit(loop);
    terminal_set_mouse(player_setting(app->session->player, SETTING_MOUSE) &&
                       !app_activity(app).frees_mouse);
    if (app->wants_copy)
        terminal_copy(app->shared.text);
    app->wants_copy = false;
    if (player_take_bell(app->session->player))
        terminal_ring();
    probe_if_needed(loop);

    app_draw(app);
    terminal_show(&app->canvas);
    loop->shown_at = now_ms();
    loop->frame_at = app_activity(app).animating ? now_ms() + FRAME_MS + loop->stretch_ms : NEVER;
    if (loop->wants_receipt)
        ask_receipt(loop);
    loop->unshown = loop->wants_receipt = false;
}

/* A frame that comes late shows a busy host, whose guests' keys matter more than smoothness. */
static void note_lateness(struct loop *loop)
{
    enum { USUAL_MS = 1, STEP_MS = 16, MOST_MS = 2 * FRAME_MS };
    const bool is_late = now_ms() - loop->frame_at > USUAL_MS;
    loop->stretch_ms = smaller(loop->stretch_ms * 15 / 16 + is_late * STEP_MS, MOST_MS);
}

/* Any frame of an animation but the last may be dropped. */
static void animate(struct loop *loop)
{
    if (loop->app->session->player->arcade)
        note_lateness(loop);
    bool dropped = false;
    if (loop->link.owed >= LINK_BUSY) {
        app_tick(loop->app, clock_now());
        dropped = app_activity(loop->app).animating;
    }
    loop->frame_at = dropped ? now_ms() + FRAME_MS : 0;
    if (!dropped)
        want_frame(loop);
}

static void do_work(struct loop *loop)
{
    if (!app_has_work(loop->app))
        return;
    if (app_activity(loop->app).slow_work)
        show_if_possible(loop);
    app_work(loop->app);
    want_frame(loop);
}

static void restart_idle_time(struct loop *loop)
{
    enum { GOODBYE_MS = 2000 };
    const struct arcade *arcade = loop->app->session->player->arcade;
    if (!arcade)
        return;
    const int64_t limit_ms = (int64_t)arcade->limits.idle_seconds * 1000;
    loop->idle_at = now_ms() + limit_ms;
    loop->idle_warning_at = loop->idle_at - arcade_idle_warning_ms(arcade);
    /* A guest who stops reading leaves us stuck in a write, where no deadline is looked at. */
    signals_force_end_after(limit_ms + GOODBYE_MS);
}

static void warn_of_idleness(struct loop *loop)
{
    loop->idle_warning_at = NEVER;
    if (app_activity(loop->app).is_waiting) {
        restart_idle_time(loop);
    } else {
        app_warn_of_idleness(loop->app, loop->idle_at);
        loop->unshown = true;
    }
}

static void handle_command(struct loop *loop, struct event event)
{
    restart_idle_time(loop);
    if (event.kind == EVENT_CLICK_TOO_FAR) {
        loop->most_columns = X10_COLUMNS; /* Move the game to where clicks can reach it. */
        refit(loop);
    } else if (event.kind == EVENT_KEY && event.key != 0 && event.key == loop->traits.suspend_key) {
        loop->suspending = true;
    } else {
        app_handle(loop->app, event);
        want_frame(loop);
        do_work(loop);
    }
    if (loop->app->quitting)
        end(loop, EXIT_BY_CHOICE, 0);
}

static void deliver(struct loop *loop, const struct event *events, int count)
{
    /* Most reads bring only a receipt, which is nothing to the app. */
    if (count > 0)
        app_tick(loop->app, clock_now());
    for (int i = 0; i < count && !loop->done && !loop->suspending; i++)
        handle_command(loop, events[i]);
}

/* Returns false if the terminal has gone. */
static bool read_input(struct loop *loop, size_t most_bytes)
{
    uint8_t bytes[MOST_BYTES_A_READ];
    const ssize_t count = read(STDIN_FILENO, bytes, most_bytes);
    /* Mistaking an end of file or an error for "no key yet" would spin after a dropped link. */
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        return false;
    struct event events[MOST_BYTES_A_READ + DECODER_MOST_EVENTS];
    int event_count = 0;
    const int64_t read_at = now_ms();
    for (ssize_t i = 0; i < count; i++) {
        const struct decoded decoded = decoder_feed(&loop->decoder, bytes[i], read_at);
        for (int j = 0; j < decoded.count; j++) {
            if (decoded.events[j].kind == EVENT_CURSOR_REPORT)
                take_report(loop, decoded.events[j]);
            else
                events[event_count++] = decoded.events[j];
        }
    }
    deliver(loop, events, event_count);
    /* Time spent on these bytes is no silence on the link. */
    loop->decoder.last_byte_ms = now_ms();
    return true;
}

static bool is_leaving_by_choice(const struct loop *loop)
{
    return !loop->done || loop->result.cause == EXIT_BY_CHOICE;
}

static int64_t parting_deadline(const struct loop *loop)
{
    enum { FIRST_ANSWER_MS = 300 };
    if (!link_is_trusted(&loop->link))
        return loop->link.active_at + FIRST_ANSWER_MS;
    return now_ms() + (is_leaving_by_choice(loop) ? LINK_LOST_MS : SIGNALS_GRACE_MS / 2);
}

/*
 * Answers and mouse reports that are still on their way, such as the release of a click on Quit,
 * would land at the shell's prompt. A last receipt marks their end. They are read a byte at a
 * time, since what follows is the shell's.
 */
static void collect_stragglers(struct loop *loop)
{
    terminal_set_mouse(false);
    /* Whoever is sent away may be on a stalled link, and would answer too late. */
    if (is_leaving_by_choice(loop))
        ask_receipt(loop);
    const int64_t until = parting_deadline(loop);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (loop->link.owed > 0 && !has_come(until))
        if (poll(&input, 1, ms_until(until)) > 0 && !read_input(loop, 1))
            return;
    if (loop->link.owed > 0)
        terminal_discard_input();
}

static void leave(struct loop *loop)
{
    app_tick(loop->app, clock_now());
    session_bookmark(loop->app->session);
    collect_stragglers(loop);
    session_set_in_view(loop->app->session, false);
    terminal_leave();
}

static void take_signals(struct loop *loop)
{
    for (int number = signals_take(); number != 0; number = signals_take()) {
        if (number == SIGWINCH)
            refit(loop);
        else if (number == SIGTSTP)
            loop->suspending = true;
        else
            end(loop, number == SIGHUP ? EXIT_BY_HANG_UP : EXIT_BY_SIGNAL, number);
    }
}

/* While the app thinks, frames come no faster than in an animation. */
static void think(struct loop *loop)
{
    if (has_come(app_activity(loop->app).think_at) && app_think(loop->app, clock_now())) {
        const int64_t free_at = loop->shown_at + FRAME_MS;
        loop->frame_at = sooner(loop->frame_at, has_come(free_at) ? now_ms() : free_at);
    }
}

/* Tries the pending writes, which must wait until the frame is out or is held up by the link. */
static void run_pending_writes(struct loop *loop)
{
    if (!has_come(pending_due_at(&loop->app->session->player->pending)))
        return;
    app_tick(loop->app, clock_now());
    if (player_tend(loop->app->session->player))
        want_frame(loop);
}

static void wait_and_act(struct loop *loop)
{
    run_pending_writes(loop);
    think(loop);
    const int64_t change_at = loop->unshown ? 0 : app_activity(loop->app).change_at;
    const int64_t input_due_at =
        sooner(decoder_deadline(&loop->decoder), sooner(loop->idle_warning_at, loop->idle_at));
    const int64_t output_due_at = sooner(loop->frame_at, link_deadline(&loop->link));
    const int64_t own_due_at = sooner(sooner(change_at, app_activity(loop->app).think_at),
                                      pending_due_at(&loop->app->session->player->pending));
    const bool wants_room = loop->unshown && !is_jammed(loop);
    struct pollfd waits[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                             {.fd = signals_descriptor(), .events = POLLIN},
                             {.fd = wants_room ? STDOUT_FILENO : -1, .events = POLLOUT}};
    if (poll(waits, COUNT_OF(waits),
             ms_until(sooner(own_due_at, sooner(input_due_at, output_due_at)))) < 0 ||
        waits[1].revents) {
        take_signals(loop);
    } else if (!waits[0].revents) {
        struct decoded overdue = decoder_wait(&loop->decoder, now_ms());
        deliver(loop, overdue.events, overdue.count);
        link_forget_lost(&loop->link, now_ms());
    } else if (!read_input(loop, MOST_BYTES_A_READ)) {
        end(loop, EXIT_BY_HANG_UP, 0);
    }

    if (has_come(loop->idle_warning_at))
        warn_of_idleness(loop);
    if (has_come(loop->idle_at))
        end(loop, EXIT_BY_IDLENESS, 0);
    if (has_come(change_at))
        loop->unshown = true;
    if (has_come(loop->frame_at))
        animate(loop);
}

static enum rgb_choice rgb_wanted(const struct loop *loop)
{
    return (enum rgb_choice)player_setting(loop->app->session->player, SETTING_RGB);
}

static bool open_terminal(struct loop *loop)
{
    loop->rgb = rgb_wanted(loop);
    return terminal_open(loop->app->session->player->arcade, loop->rgb, &loop->traits);
}

/* Takes the terminal over until the app ends, is suspended or changes its RGB setting. */
static void run_in_foreground(struct loop *loop)
{
    terminal_enter();
    refit(loop);
    do_work(loop);
    while (!loop->done && !loop->suspending && loop->rgb == rgb_wanted(loop)) {
        if (loop->unshown)
            show_if_possible(loop);
        if (app_has_work(loop->app))
            do_work(loop);
        else
            wait_and_act(loop);
    }
    leave(loop);
}

struct loop_result loop_run(struct app *app)
{
    struct loop loop = {.app = app, .most_columns = INT_MAX};
    signals_catch(terminal_rescue, !app->session->player->arcade);
    if (!open_terminal(&loop))
        return (struct loop_result){EXIT_WITHOUT_TERMINAL, 0};
    app->abilities =
        (struct terminal_features){loop.traits.palette, loop.traits.emoji, loop.traits.unicode};
    restart_idle_time(&loop);

    while (!loop.done) {
        run_in_foreground(&loop);
        if (!loop.done && !loop.suspending) {
            terminal_close();
            if (!open_terminal(&loop))
                return (struct loop_result){EXIT_BY_HANG_UP, 0};
            app->abilities.palette = loop.traits.palette;
        } else if (!loop.done) {
            signals_suspend();
            /* A job that is killed while stopped must not touch the terminal again. */
            take_signals(&loop);
            loop.suspending = false;
        }
    }
    terminal_close();
    if (app->shared.text && loop.result.cause == EXIT_BY_CHOICE)
        fputs(app->shared.text, stdout);
    return loop.result;
}
