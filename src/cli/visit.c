#include "cli/tasks.h"

#include "cli/describe.h"
#include "cli/hosting/door.h"
#include "cli/hosting/lookout.h"
#include "cli/plain/journey.h"
#include "cli/plain/loop.h"
#include "cli/scores.h"
#include "play/filing.h"
#include "play/progress.h"
#include "play/start.h"
#include "store/arcade/members.h"
#include "store/clock.h"
#include "term/loop.h"
#include "term/signals.h"
#include "text/locale.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_plain(const struct options *options)
{
    const char *term = getenv("TERM");
    return options->plain || (term && strcmp(term, "dumb") == 0) || !isatty(STDIN_FILENO) ||
           !isatty(STDOUT_FILENO);
}

/* The farewells are prepared in advance, since a signal handler cannot safely translate them. */
static struct {
    struct path removal;
    struct span moved, removed, closed;
} farewells;

static void prepare_farewells(const struct arcade *arcade)
{
    farewells.removal = member_removal(arcade->home.text);
    farewells.moved = span_of(tr("Your game has moved to your newer connection."));
    farewells.removed = span_of(tr("The host has ended your visit. Your game is saved."));
    farewells.closed = span_of(tr("The host has closed the arcade. Your game is saved."));
}

static void say_farewell(int signal)
{
    const bool is_removed = access(farewells.removal.text, F_OK) == 0;
    disk_write_to(STDOUT_FILENO, signal == SIGUSR1 ? farewells.moved
                                 : is_removed      ? farewells.removed
                                                   : farewells.closed);
    disk_write_to(STDOUT_FILENO, (struct span){"\n", 1});
}

static void say_goodbye(const struct arcade *arcade, struct loop_result result)
{
    if (result.cause == EXIT_BY_IDLENESS) {
        puts(plain_idle_goodbye());
    } else if (arcade && (result.signal == SIGUSR1 || result.signal == SIGTERM)) {
        prepare_farewells(arcade);
        say_farewell(result.signal);
    } else if (result.signal == SIGINT || result.signal == SIGTERM) {
        signals_die_of(result.signal);
    }
}

/* Returns false if there turns out to be no terminal to run on. */
static bool run_screen(struct session *session, const struct options *options, struct route opening)
{
    struct app *app = app_new(session, opening);
    const struct loop_result result = loop_run(app);
    app_free(app);
    if (result.cause == EXIT_WITHOUT_TERMINAL)
        return false;
    filing_close(session, result.cause == EXIT_BY_CHOICE || result.signal == SIGINT);
    /* The writes are finished now, since say_goodbye() may end the process with a signal. */
    player_finish_writing(session->player);
    options_warn_of_unused(options, OUTPUT_SCREEN);
    say_goodbye(session->player->arcade, result);
    return true;
}

/* Each move is on disk before its reply, so there is nothing left to save. */
static void leave_at_once(int signal)
{
    say_farewell(signal);
    _exit(STATUS_FINE);
}

/*
 * Handles a guest's signals as the screen's loop does. SIGTSTP is ignored because a stopped process
 * would keep its seat for good.
 */
static void catch_signals_of_plain_guest(const struct arcade *arcade)
{
    prepare_farewells(arcade);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = leave_at_once}, NULL);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = leave_at_once}, NULL);
    signal(SIGTSTP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
}

static enum status play(struct session *session, const struct options *options,
                        struct route opening)
{
    if (!is_plain(options) && run_screen(session, options, opening))
        return STATUS_FINE;

    options_warn_of_unused(options, OUTPUT_PLAIN_GAME);
    if (session->player->arcade)
        catch_signals_of_plain_guest(session->player->arcade);
    if (opening.to == GO_JOURNEY) {
        plain_print_journey(session->player);
        start_deal(session, category_deal(journey_next(session->player)));
    } else if (opening.to == GO_DEAL || opening.to == GO_NOWHERE) {
        start_deal(session, opening.to == GO_DEAL ? opening.deal : deal_default(GAME_SEEK));
    }
    plain_play(session);
    filing_close(session, true);
    return STATUS_FINE;
}

static enum status play_new_game(struct session *session, const struct options *options)
{
    const struct deal deal = options_deal_for(options, session->player);
    /* A level is never refused, so the screen can open first and announce a slow deal. */
    if (deal_has_levels(deal.kind) && !deal_is_puzzle(&deal))
        return play(session, options, (struct route){GO_DEAL, .deal = deal});
    const enum refusal refusal = start_deal(session, deal);
    return refusal == ACCEPTED ? play(session, options, route_to(GO_GAME))
                               : complain(tr(refusal_text(refusal)));
}

static enum status open_file(struct session *session, const struct options *options)
{
    struct fault fault;
    struct game *game = save_load(options->path, &fault);
    if (!game)
        return complain_of_file(options->path, &fault);
    if (options->task == TASK_PLAY) {
        start_from_file(session, game);
        return play(session, options, route_to(GO_GAME));
    }
    if (is_plain(options) || !run_screen(session, options,
                                         (struct route){GO_REPLAY, .replay.recording = game_copy(
                                                                       game, game->move_count)})) {
        options_warn_of_unused(options, OUTPUT_PLAIN_GAME);
        describe_replay(game, session->player, true);
    }
    game_free(game);
    return STATUS_FINE;
}

static enum status visit(const struct options *options, struct arcade *arcade)
{
    struct player *player = allocate(1, sizeof *player);
    struct session *session = allocate(1, sizeof *session);
    player_open(player, &options->settings, arcade, clock_now());
    *session = session_of(player, SESSION_OWN);
    results_recover(player);

    enum status status = STATUS_FINE;
    if (options->task == TASK_SCORES) {
        options_warn_of_unused(options, options->csv ? OUTPUT_FOR_PROGRAMS : OUTPUT_SCORES);
        (options->csv ? scores_print_csv : scores_print)(player);
    } else if (options->task == TASK_LEARN || options->task == TASK_JOURNEY) {
        play(
            session, options,
            (struct route){options->task == TASK_LEARN ? GO_LESSON : GO_JOURNEY, .category = NULL});
    } else if (task_deals_game(options->task)) {
        status = play_new_game(session, options);
    } else if (options->task == TASK_PLAY || options->task == TASK_REPLAY) {
        status = open_file(session, options);
    } else {
        status = play(session, options, route_to(filing_resume(session) ? GO_GAME : GO_NOWHERE));
    }
    if (status == STATUS_FINE)
        plain_print_warnings(player);
    player_close(player);
    free(session);
    free(player);
    return status;
}

enum status run_visit(const struct options *options)
{
    return visit(options, NULL);
}

/* Whatever sshd lets through, a guest's variables must not choose files for ncurses or libc. */
static void forget_paths(void)
{
    static const char *const variables[] = {"HOME",     "TERMINFO", "TERMINFO_DIRS", "TERMCAP",
                                            "TERMPATH", "LOCPATH",  "NLSPATH",       "GCONV_PATH",
                                            "TZ",       "TZDIR"};
    for (int i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
}

enum status run_host(const struct options *options)
{
    forget_paths();
    language_use(locale_language());
    const char *folder = options->path;
    const struct path home = member_home(folder, options->player);
    const struct path removal = member_removal(home.text);
    const char *refusal = options->has_door        ? door_judge(options->path, options->player)
                          : disk_has(removal.text) ? tr("This key is not invited.")
                                                   : NULL;
    struct arcade arcade;
    struct fault fault;
    if (!refusal) {
        /* A host may have mistyped the folder. A guest whom sshd sent has no use for its name. */
        const bool warns_of_new_folder = !disk_has(folder) && !getenv("SSH_USER_AUTH");
        const enum admission admission =
            arcade_enter(&arcade, options->path, options->player, moment_day(clock_now()), &fault);
        if (admission == ARCADE_ADMITTED) {
            if (warns_of_new_folder)
                print_warning(
                    phrase("there was no folder '%.100s', so it is a new, empty arcade", folder)
                        .text);
            arcade_tell_host(folder, LOOKOUT_ARRIVAL "%ld %s", (long)getpid(),
                             member_key(folder, home.text));
            return visit(options, &arcade);
        }
        arcade_tell_host(folder, "Refused a guest: %s.",
                         admission == ARCADE_BROKEN ? fault.cause : "the arcade is full");
        if (admission == ARCADE_BROKEN)
            return complain_of_file(
                fault.line > 0 ? "the arcade's limits" : "the arcade cannot be opened", &fault);
        refusal =
            admission == ARCADE_NO_SEAT
                ? tr("Sorry, the arcade is full just now. Please come back in a little while.")
                : tr("Sorry, the arcade is full and cannot take new players.");
    }
    puts(refusal);
    return STATUS_NEGATIVE;
}
