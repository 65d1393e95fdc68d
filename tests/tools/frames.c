/*
 * Runs the interface with no terminal and a clock of its own. It reads a file of stored frames,
 * obeys the lines that begin with "> ", and prints the file again with today's frames.
 */
#include "cli/options.h"
#include "play/filing.h"
#include "play/start.h"
#include "tools/picture.h"
#include "view/app.h"

#include <stdlib.h>

enum { CHRISTMAS_2026_NOON = 20812 * 86400 + 43200 };

static int64_t clock_ms = 1000;
static struct player player;
static struct session session;
static struct app *app;
static struct terminal_features abilities = {PALETTE_256, true, true};
static struct point size = {80, 24};

static struct moment now(void)
{
    return (struct moment){clock_ms, CHRISTMAS_2026_NOON};
}

static void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        fprintf(stderr, "frames: %s\n", what);
        exit(2);
    }
}

static int number(struct span *rest)
{
    int value = 0;
    require(span_int(span_word(rest), 0, INT32_MAX, &value), "expected a number");
    return value;
}

static void catch_up(void)
{
    app_tick(app, now());
    if (app_has_work(app))
        app_work(app);
    app_draw(app);
}

static void stop(void)
{
    if (!app)
        return;
    app_free(app);
    filing_close(&session, true);
    player_close(&player);
}

/* As the program starts, given these words. */
static void run(struct span rest)
{
    static struct arcade arcade;
    struct phrase line = phrase("%.*s", (int)rest.length, rest.start);
    char *words[32];
    int count = 0;
    for (char *word = strtok(line.text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    struct options options;
    struct fault fault;
    require(options_parse(&options, count, words, &fault), fault.cause);
    stop();
    const bool guest = options.task == TASK_HOST;
    require(!guest || arcade_enter(&arcade, options.path, options.player, moment_day(now()),
                                   &fault) == ARCADE_ADMITTED,
            "the arcade is closed");
    player_open(&player, &options.settings, guest ? &arcade : NULL, now());
    session = session_of(&player, SESSION_OWN);
    results_recover(&player);
    struct game *game = NULL;
    if (options.task == TASK_PLAY || options.task == TASK_REPLAY) {
        const struct path file = path_of(options.path);
        game = save_load(file.text, &fault);
        require(game, fault.cause);
    }
    if (options.task == TASK_PLAY)
        start_from_file(&session, game);
    else if (task_deals_game(options.task))
        start_deal(&session, options_deal_for(&options, &player));
    app = app_new(&session, options.task == TASK_REPLAY
                                ? (struct route){GO_REPLAY, .replay.recording = game}
                                : route_to(session.game ? GO_GAME : GO_NOWHERE));
    app->abilities = abilities;
    app_resize(app, size.x, size.y);
    catch_up();
}

static void send(struct event event)
{
    event.at_ms = clock_ms;
    app_handle(app, event);
    catch_up();
}

static void resize(struct span rest)
{
    size.x = number(&rest);
    size.y = number(&rest);
    if (app) {
        app_resize(app, size.x, size.y);
        catch_up();
    }
}

/* "256", "8" or "0" colours, and "no-boxes" after that if need be. It holds from the next run. */
static void choose_terminal(struct span rest)
{
    const int colors = number(&rest);
    abilities.palette = colors == 256 ? PALETTE_256 : colors == 8 ? PALETTE_8 : PALETTE_NONE;
    abilities.boxes = !span_is(rest, "no-boxes");
}

/* An underscore stands for Space, a tilde for Enter, and a caret for Tab. */
static void type(struct span rest)
{
    while (rest.length > 0) {
        const uint32_t key = text_next(&rest);
        send((struct event){.kind = EVENT_KEY,
                            .key = key == '_'   ? ' '
                                   : key == '~' ? PRESS_ENTER
                                   : key == '^' ? PRESS_TAB
                                                : key});
    }
}

static void click_on(struct span rest)
{
    const struct point at =
        picture_find(&app->canvas, phrase("%.*s", (int)rest.length, rest.start).text);
    require(at.x >= 0, "the text to click on is not on the screen");
    send((struct event){.kind = EVENT_CLICK, .x = at.x, .y = at.y});
    send((struct event){.kind = EVENT_RELEASE, .x = at.x, .y = at.y});
}

static void wait_ms(struct span rest)
{
    clock_ms += number(&rest);
    catch_up();
}

static void shell(struct span rest)
{
    fflush(stdout);
    require(system(phrase("%.*s", (int)rest.length, rest.start).text) == 0, "a command failed");
}

/* The rest of the line is a caption. */
static void frame(struct span rest)
{
    (void)rest;
    picture_print(&app->canvas);
}

static void handle_command(struct span line)
{
    static const struct {
        const char *word;
        void (*run)(struct span rest);
    } commands[] = {{"run", run},     {"size", resize},    {"terminal", choose_terminal},
                    {"type", type},   {"click", click_on}, {"wait", wait_ms},
                    {"shell", shell}, {"frame", frame}};
    const struct span word = span_word(&line);
    int found = 0;
    while (found < COUNT_OF(commands) && !span_is(word, commands[found].word))
        found++;
    require(found < COUNT_OF(commands), "there is no such command");
    commands[found].run(line);
}

int main(void)
{
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        if (strncmp(line, "> ", 2) != 0)
            continue;
        fputs(line, stdout);
        handle_command((struct span){line + 2, strcspn(line + 2, "\n")});
    }
    free(line);
    stop();
    return 0;
}
