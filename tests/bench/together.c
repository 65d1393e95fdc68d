/*
 * together PATH-TO-PEEKABAA: a full arcade in which guests race, play alone and watch, each a real
 * process with animation on. A move is timed from its keys until it can be read off a screen.
 */
#include "bench/crowd.h"
#include "bench/emulator.h"
#include "engine/dealer.h"
#include "store/arcade/races.h"
#include "tools/race_log.h"
#include "tools/scratch.h"

/* They arrive in this order, so a guest's number is also the seat. */
enum { RACERS = 80, LONERS = 120, WATCHERS = 100, PLAYERS = RACERS + LONERS };
_Static_assert(PLAYERS + WATCHERS == GUESTS, "everyone has a part");

enum viewer { VIEWER_SELF, VIEWER_WATCHER, VIEWER_RIVAL, VIEWERS };

/* A move that has yet to show on a screen. */
struct sighting {
    double moved_at; /* 0 for none */
    enum viewer viewer;
    int mover;
    struct phrase before;
};

struct guest {
    struct phrase nickname;
    struct pty pty;
    struct emulator screen;
    struct game *game; /* our copy, from which to choose the moves; NULL for a watcher */
    struct sighting sightings[RACE_MOST_RACERS];
    int moves;
    int unseen; /* the screens that this guest's last move has yet to reach */
};

struct crowd {
    char *program;
    struct path arcade;
    struct guest guests[GUESTS];
    double times[VIEWERS][MOVES * RACE_MOST_RACERS];
    int counts[VIEWERS];
};

/* Every second player has a watcher, racer or not. */
static int watched_by(int watcher)
{
    return (watcher - PLAYERS) * (PLAYERS / WATCHERS);
}

/* Half of those who play alone. Each takes a card and undoes it, over and over. */
static bool plays_sheep(int number)
{
    return number >= RACERS && number % 4 < 2;
}

/* A rival sees the mover's percentage; the others see the last move's tile, or the counts of kinds.
 */
static struct phrase read_off(const struct crowd *crowd, const struct guest *guest,
                              const struct sighting *sighting)
{
    if (plays_sheep(sighting->mover)) {
        enum { TOP = 6, ROWS = 5, LEFT = 66 };
        struct phrase counts = {""};
        for (int y = TOP; y < TOP + ROWS; y++)
            counts = phrase("%s%s", counts.text, guest->screen.rows[y] + LEFT);
        return counts;
    }
    const bool is_rival = sighting->viewer == VIEWER_RIVAL;
    const char *text = emulator_after(
        &guest->screen, is_rival ? crowd->guests[sighting->mover].nickname.text : "Tile");
    return text ? phrase("%.*s", is_rival ? 4 : EMULATOR_COLUMNS, text) : sighting->before;
}

static void take_output(struct crowd *crowd, struct guest *guest)
{
    read_screen(&guest->pty, &guest->screen);
    for (int i = 0; i < RACE_MOST_RACERS; i++) {
        struct sighting *sighting = &guest->sightings[i];
        if (sighting->moved_at > 0 &&
            strcmp(read_off(crowd, guest, sighting).text, sighting->before.text) != 0) {
            crowd->times[sighting->viewer][crowd->counts[sighting->viewer]++] =
                wall_ms() - sighting->moved_at;
            crowd->guests[sighting->mover].unseen--;
            sighting->moved_at = 0;
        }
    }
}

static void serve_terminals(struct crowd *crowd, double since)
{
    struct pollfd outputs[GUESTS];
    pty_require(wall_ms() - since < PATIENCE_MS, "a guest does not answer");
    for (int i = 0; i < GUESTS; i++)
        outputs[i] = (struct pollfd){.fd = crowd->guests[i].pty.master, .events = POLLIN};
    poll(outputs, GUESTS, 1);
    for (int i = 0; i < GUESTS; i++)
        if (outputs[i].revents)
            take_output(crowd, &crowd->guests[i]);
}

static void await_text(struct crowd *crowd, const struct guest *guest, const char *text)
{
    for (const double since = wall_ms(); !emulator_after(&guest->screen, text);)
        serve_terminals(crowd, since);
}

static void await_sightings(struct crowd *crowd, const struct guest *mover)
{
    for (const double since = wall_ms(); mover->unseen > 0;)
        serve_terminals(crowd, since);
}

/* It is under way when its racers arrive, and so they go straight to it. */
static void begin_race(struct crowd *crowd, int first)
{
    static struct arcade opener;
    const uint64_t id = (uint64_t)first + 1;
    const int64_t opened_at = (int64_t)wall_ms() - RACE_COUNTDOWN_MS;
    struct setup setup;
    struct deal deal = deal_completed(deal_default(GAME_SEEK));
    deal.seed = id;
    setup_deal(&setup, &deal);
    opener.folder = crowd->arcade;
    for (int i = first; i < first + RACE_MOST_RACERS; i++) {
        crowd->guests[i].game = game_new(&setup);
        nickname_make(span_of(crowd->guests[i].nickname.text), &opener.nickname);
        pty_require(i == first ? races_create(&opener, id, &setup, opened_at)
                               : log_event(&opener, id, opened_at, RACE_JOIN, i, &opener.nickname),
                    "race");
    }
    log_event(&opener, id, opened_at, RACE_START, 0, &opener.nickname);
}

/* A race of eight has room for three letters of a nickname. */
static void enrol(struct crowd *crowd)
{
    struct buffer nicknames = {0};
    for (int i = 0; i < GUESTS; i++) {
        struct guest *guest = &crowd->guests[i];
        guest->nickname = phrase("%c%02d", 'X' + i / 100, i % 100);
        guest->pty.master = -1;
        emulator_clear(&guest->screen, 0);
        buffer_print(&nicknames, "players/%s %s\n", guest->nickname.text, guest->nickname.text);
        const struct path save = path_add(crowd->arcade.text, "/players/%s/games/%s-load.save",
                                          guest->nickname.text, plays_sheep(i) ? "sheep" : "seek");
        if (i >= RACERS && i < PLAYERS)
            guest->game = save_begun_game(save.text, plays_sheep(i) ? GAME_SHEEP : GAME_SEEK, i);
    }
    store_nicknames(crowd->arcade.text, &nicknames);
    for (int first = 0; first < RACERS; first += RACE_MOST_RACERS)
        begin_race(crowd, first);
}

/* From the title to Friends, and down past its first two rows. */
static void begin_watching(struct crowd *crowd, int watcher)
{
    const struct guest *guest = &crowd->guests[watcher];
    struct buffer keys = {0};
    buffer_print(&keys, "\033OFk\r");
    for (int i = 0; i < 2 + watched_by(watcher); i++)
        buffer_print(&keys, "j");
    buffer_print(&keys, " \f");
    pty_send(&guest->pty, keys.text);
    buffer_free(&keys);
    await_text(crowd, guest,
               phrase("Watching %s", crowd->guests[watched_by(watcher)].nickname.text).text);
}

static void arrive(struct crowd *crowd, int number)
{
    struct guest *guest = &crowd->guests[number];
    guest->pty = start_guest(crowd->program, &crowd->arcade, guest->nickname.text);
    await_text(crowd, guest, guest->game ? "q menu" : "q quit");
    if (!guest->game)
        begin_watching(crowd, number);
}

static void expect_sighting(struct crowd *crowd, int mover, int number, enum viewer viewer)
{
    struct guest *guest = &crowd->guests[number];
    struct sighting *sighting = &guest->sightings[mover % RACE_MOST_RACERS];
    *sighting = (struct sighting){.moved_at = wall_ms(), .viewer = viewer, .mover = mover};
    sighting->before = read_off(crowd, guest, sighting);
    crowd->guests[mover].unseen++;
}

/* A move that changes nothing to be read, such as the same flag again, is made but not timed. */
static void play(struct crowd *crowd, int mover)
{
    struct game *game = crowd->guests[mover].game;
    const int tile = game_focus(game);
    const int percent = game_percent_shown(game);
    struct buffer keys = {0};
    if (plays_sheep(mover))
        buffer_print(&keys, crowd->guests[mover].moves++ % 2 ? "u" : "\t ");
    else
        add_ordinary_move(&keys, game);
    if (plays_sheep(mover) || game_focus(game) != tile) {
        expect_sighting(crowd, mover, mover, VIEWER_SELF);
        for (int watcher = PLAYERS; watcher < GUESTS; watcher++)
            if (watched_by(watcher) == mover)
                expect_sighting(crowd, mover, watcher, VIEWER_WATCHER);
    }
    for (int rival = 0; rival < RACERS && game_percent_shown(game) != percent; rival++)
        if (rival != mover && rival / RACE_MOST_RACERS == mover / RACE_MOST_RACERS)
            expect_sighting(crowd, mover, rival, VIEWER_RIVAL);
    pty_send(&crowd->guests[mover].pty, keys.text);
    buffer_free(&keys);
}

static void serve_until(struct crowd *crowd, double until)
{
    while (wall_ms() < until)
        serve_terminals(crowd, until);
}

static double cpu_ms_of_guests(const struct crowd *crowd)
{
    double total = 0;
    for (int i = 0; i < GUESTS; i++) {
        clockid_t clock;
        pty_require(clock_getcpuclockid(crowd->guests[i].pty.child, &clock) == 0, "CPU time");
        total += clock_ms(clock);
    }
    return total;
}

/* The turns are spread evenly over each half second, in an order that mixes the races. */
static void play_steadily(struct crowd *crowd)
{
    enum { STRIDE = 77, SETTLING_MS = 1500 };
    serve_until(crowd, wall_ms() + SETTLING_MS);
    const double began = wall_ms();
    const double cpu_before = cpu_ms_of_guests(crowd);
    for (int move = 0; move < PLAYERS * MOVES_EACH; move++) {
        const int mover = move * STRIDE % PLAYERS;
        serve_until(crowd, began + (double)move * MOVE_EVERY_MS / PLAYERS);
        await_sightings(crowd, &crowd->guests[mover]);
        play(crowd, mover);
    }
    printf("%d racers and %d others made %.2f moves a second each, and %d watched\n", RACERS,
           LONERS, MOVES_EACH * 1000 / (wall_ms() - began), WATCHERS);
    printf("they kept %.2f cores busy\n",
           (cpu_ms_of_guests(crowd) - cpu_before) / (wall_ms() - began));
    for (int i = 0; i < PLAYERS; i++)
        await_sightings(crowd, &crowd->guests[i]);
}

int main(int argc, char *argv[])
{
    static const char *const titles[VIEWERS] = {"to the player's own screen", "to a watcher's",
                                                "to a rival's"};
    static struct crowd crowd;
    pty_require(argc == 2, "usage: together PATH-TO-PEEKABAA");
    crowd.program = argv[1];
    crowd.arcade = scratch_make();
    enrol(&crowd);
    for (int i = 0; i < GUESTS; i++)
        arrive(&crowd, i);
    play_steadily(&crowd);

    double sizes[GUESTS];
    for (int i = 0; i < VIEWERS; i++)
        report_times(titles[i], crowd.times[i], crowd.counts[i]);
    for (int i = 0; i < GUESTS; i++)
        sizes[i] = pss_kb(crowd.guests[i].pty.child);
    report_sizes(sizes, GUESTS);
    for (int i = 0; i < GUESTS; i++) {
        pty_hang_up(&crowd.guests[i].pty);
        game_free(crowd.guests[i].game);
    }
    scratch_remove(crowd.arcade.text);
    return 0;
}
