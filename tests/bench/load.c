/*
 * load PATH-TO-PEEKABAA: a full arcade. Each guest is a real process on a pseudo-terminal, with
 * animation on, who turns tiles of a Seek board. At the end all win at once, and some are killed.
 */
#include "bench/crowd.h"
#include "store/arcade/leaderboard.h"
#include "store/history.h"
#include "store/label.h"
#include "tools/scratch.h"

#include <signal.h>
#include <sys/stat.h>

enum { KILL_EVERY = 10 }; /* guests */

struct guest {
    struct phrase id;
    struct pty pty;
    struct game *game; /* our copy, from which to choose the moves */
    struct path home, save;
    off_t saved_bytes;
    double moved_at; /* 0 unless a move awaits its answer */
    bool has_drawn, killed;
};

struct crowd {
    char *program;
    struct path arcade;
    struct guest guests[GUESTS];
    double latencies[MOVES];
    int answers;
};

static off_t size_of(const char *file)
{
    struct stat status;
    return stat(file, &status) == 0 ? status.st_size : 0;
}

static bool move_is_saved(const struct guest *guest)
{
    return size_of(guest->save.text) > guest->saved_bytes;
}

/* A game with its first tile turned, which the guest will find on arriving. */
static void enrol(struct crowd *crowd, int number, struct buffer *nicknames)
{
    struct guest *guest = &crowd->guests[number];
    guest->id = phrase("guest%d", number);
    guest->home = path_add(crowd->arcade.text, "/players/%s", guest->id.text);
    guest->save = path_add(guest->home.text, "/games/seek-load.save");
    buffer_print(nicknames, "players/%s %s\n", guest->id.text, guest->id.text);

    guest->game = save_begun_game(guest->save.text, GAME_SEEK, number);
}

static void arrive(struct crowd *crowd, struct guest *guest)
{
    guest->has_drawn = guest->killed = false;
    guest->pty = start_guest(crowd->program, &crowd->arcade, guest->id.text);
}

/* A move is saved before it is drawn, which tells its answer from a tick of the clock. */
static void take_output(struct crowd *crowd, struct guest *guest)
{
    char bytes[8192];
    const int count = pty_read(&guest->pty, bytes, sizeof bytes - 1, 0);
    pty_require(count >= 0, "a guest has gone");
    bytes[count] = '\0';
    guest->has_drawn |= strstr(bytes, "menu") || strstr(bytes, "quit");
    if (guest->moved_at > 0 && move_is_saved(guest)) {
        crowd->latencies[crowd->answers++] = wall_ms() - guest->moved_at;
        guest->moved_at = 0;
    }
    answer_receipts(&guest->pty, bytes);
}

static void serve_terminals(struct crowd *crowd, int wait_ms)
{
    struct pollfd outputs[GUESTS];
    for (int i = 0; i < GUESTS; i++)
        outputs[i] = (struct pollfd){
            .fd = crowd->guests[i].killed ? -1 : crowd->guests[i].pty.master, .events = POLLIN};
    poll(outputs, GUESTS, wait_ms);
    for (int i = 0; i < GUESTS; i++)
        if (outputs[i].revents)
            take_output(crowd, &crowd->guests[i]);
}

static void await(struct crowd *crowd, const struct guest *guest)
{
    const double since = wall_ms();
    while (!guest->has_drawn || guest->moved_at > 0) {
        pty_require(wall_ms() - since < PATIENCE_MS, "a guest does not answer");
        serve_terminals(crowd, 100);
    }
}

static void await_all(struct crowd *crowd)
{
    for (int i = 0; i < GUESTS; i++)
        await(crowd, &crowd->guests[i]);
}

static void play(struct guest *guest, void (*choose)(struct buffer *keys, struct game *game))
{
    struct buffer keys = {0};
    choose(&keys, guest->game);
    guest->saved_bytes = size_of(guest->save.text);
    guest->moved_at = wall_ms();
    pty_send(&guest->pty, keys.text);
    buffer_free(&keys);
}

static void report_latency(struct crowd *crowd, const char *title)
{
    report_times(title, crowd->latencies, crowd->answers);
    crowd->answers = 0;
}

/* The guests' turns are spread evenly over each half second. */
static void play_steadily(struct crowd *crowd)
{
    const double began = wall_ms();
    for (int move = 0; move < MOVES; move++) {
        struct guest *guest = &crowd->guests[move % GUESTS];
        while (wall_ms() < began + (double)move * MOVE_EVERY_MS / GUESTS)
            serve_terminals(crowd, 1);
        await(crowd, guest);
        play(guest, add_ordinary_move);
    }
    printf("%d guests made %.2f moves a second each\n", GUESTS,
           MOVES_EACH * 1000 / (wall_ms() - began));
    await_all(crowd);
    report_latency(crowd, "input to output");
}

/* So that the frames of one burst of moves are not charged to the next. */
static void let_animations_end(struct crowd *crowd)
{
    enum { QUIET_MS = 1500 };
    for (const double began = wall_ms(); wall_ms() < began + QUIET_MS;)
        serve_terminals(crowd, 100);
}

/* What the frames alone cost, to set beside the wins, which have results to store as well. */
static void move_together(struct crowd *crowd)
{
    let_animations_end(crowd);
    for (int i = 0; i < GUESTS; i++)
        play(&crowd->guests[i], add_ordinary_move);
    await_all(crowd);
    report_latency(crowd, "when all move at once");
}

static void report_memory(const struct crowd *crowd)
{
    double sizes[GUESTS];
    for (int i = 0; i < GUESTS; i++)
        sizes[i] = pss_kb(crowd->guests[i].pty.child);
    report_sizes(sizes, GUESTS);
}

static void play_to_the_brink(struct crowd *crowd)
{
    for (bool moving = true; moving; crowd->answers = 0) {
        moving = false;
        for (int i = 0; i < GUESTS; i++) {
            if (!next_turn_wins(&crowd->guests[i].game->seek)) {
                play(&crowd->guests[i], add_turn);
                moving = true;
            }
        }
        await_all(crowd);
    }
}

static struct tally counts_of(const struct guest *guest)
{
    struct history history = {.folder = guest->home};
    struct fault fault;
    history_read(&history, &fault);
    const struct tally tally = *history_tally(&history, category_of_preset(GAME_SEEK, 0));
    history_free(&history);
    return tally;
}

/*
 * Of the first `count` guests, each victim dies as soon as the winning move is saved, when the
 * leaderboard and the results are next. Returns whether any is yet to.
 */
static bool kill_writers(struct crowd *crowd, int count)
{
    bool waiting = false;
    for (int i = 0; i < count; i += KILL_EVERY) {
        struct guest *victim = &crowd->guests[i];
        if (!victim->killed && move_is_saved(victim)) {
            kill(victim->pty.child, SIGKILL);
            victim->killed = true;
            victim->moved_at = 0;
        }
        waiting |= !victim->killed;
    }
    return waiting;
}

static void finish_together(struct crowd *crowd)
{
    let_animations_end(crowd);
    const double began = wall_ms();
    for (int i = 0; i < GUESTS; i++) {
        play(&crowd->guests[i], add_turn);
        kill_writers(crowd, i + 1);
    }
    while (kill_writers(crowd, GUESTS)) {
        pty_require(wall_ms() - began < PATIENCE_MS, "a guest does not move");
        serve_terminals(crowd, 0);
    }
    await_all(crowd);
    report_latency(crowd, "when all win at once");

    int interrupted = 0;
    for (int i = 0; i < GUESTS; i += KILL_EVERY) {
        pty_hang_up(&crowd->guests[i].pty);
        interrupted += counts_of(&crowd->guests[i]).won == 0;
        arrive(crowd, &crowd->guests[i]);
    }
    await_all(crowd);
    printf("%d were killed and came back, %d of them before their result was written\n",
           GUESTS / KILL_EVERY, interrupted);
}

/* Each win counts once, and the board holds the best times of all, each with a whole replay. */
static int count_faults(const struct crowd *crowd)
{
    int faults = 0;
    double times[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        const struct tally counts = counts_of(&crowd->guests[i]);
        const struct path stem = path_add(crowd->guests[i].home.text, "/games/seek-load");
        struct summary summary = {0};
        faults += counts.played != 1 || counts.won != 1 || !label_read_summary(stem.text, &summary);
        times[i] = summary.timing.real_ms;
    }
    qsort(times, GUESTS, sizeof *times, compare_samples);

    static struct leaderboard board;
    board = leaderboard_read(crowd->arcade.text, category_of_preset(GAME_SEEK, 0), 0);
    faults += LEADERBOARD_SIZE - board.count;
    for (int place = 0; place < board.count; place++) {
        const struct leader *leader = &board.leaders[place];
        const struct path file = leaderboard_replay(&board, leader);
        struct fault fault;
        struct game *replay = save_load(file.text, &fault);
        faults += !replay || game_state(replay) != STATE_WON || leader->time_ms != times[place];
        game_free(replay);
    }
    return faults;
}

int main(int argc, char *argv[])
{
    static struct crowd crowd;
    pty_require(argc == 2, "usage: load PATH-TO-PEEKABAA");
    crowd.program = argv[1];
    crowd.arcade = scratch_make();

    struct buffer nicknames = {0};
    for (int i = 0; i < GUESTS; i++)
        enrol(&crowd, i, &nicknames);
    store_nicknames(crowd.arcade.text, &nicknames);

    for (int i = 0; i < GUESTS; i++)
        arrive(&crowd, &crowd.guests[i]);
    await_all(&crowd);
    play_steadily(&crowd);
    report_memory(&crowd);
    move_together(&crowd);
    play_to_the_brink(&crowd);
    finish_together(&crowd);
    for (int i = 0; i < GUESTS; i++) {
        pty_hang_up(&crowd.guests[i].pty);
        game_free(crowd.guests[i].game);
    }

    const int faults = count_faults(&crowd);
    printf("%d results lost or torn\n", faults);
    scratch_remove(crowd.arcade.text);
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
