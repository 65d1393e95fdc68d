/*
 * field PATH-TO-PEEKABAA: guests clear the field together, each a real process with animation on.
 * Every other move is a flag, which is timed until the count in a screen's title takes it in.
 */
#include "bench/crowd.h"
#include "bench/emulator.h"
#include "tools/scratch.h"

#include "store/arcade/field_log.h"
#include "store/arcade/fields.h"

/* A field has tiles for only so many rounds of moves. */
enum { ROUNDS = 10, WORKERS = 32, FLAGS = WORKERS * ROUNDS / 2, ENTRIES = 20 };

struct guest {
    struct pty pty;
    struct emulator screen;
    int flags_seen;
};

struct crowd {
    struct arcade arcade;
    struct guest guests[WORKERS];
    struct field_log copy; /* from which to choose the moves */
    int flags, flaggers[FLAGS];
    double flagged_at[FLAGS];
    double times[2][FLAGS * WORKERS]; /* to the flagger's screen, and to the others' */
    int counts[2];
};

static void take_output(struct crowd *crowd, int number)
{
    struct guest *guest = &crowd->guests[number];
    read_screen(&guest->pty, &guest->screen);

    const char *words = strstr(guest->screen.rows[0], " to flag");
    const int flags =
        words ? crowd->copy.game->seek.operators - (int)strtol(words - 3, NULL, 10) : 0;
    for (; guest->flags_seen < flags && flags <= crowd->flags; guest->flags_seen++) {
        const bool is_other = crowd->flaggers[guest->flags_seen] != number;
        crowd->times[is_other][crowd->counts[is_other]++] =
            wall_ms() - crowd->flagged_at[guest->flags_seen];
    }
}

static void serve_terminals(struct crowd *crowd, double since)
{
    struct pollfd outputs[WORKERS];
    pty_require(wall_ms() - since < PATIENCE_MS, "a guest does not answer");
    for (int i = 0; i < WORKERS; i++)
        outputs[i] = (struct pollfd){.fd = crowd->guests[i].pty.master, .events = POLLIN};
    poll(outputs, WORKERS, 1);
    for (int i = 0; i < WORKERS; i++)
        if (outputs[i].revents)
            take_output(crowd, i);
}

static double await_text(struct crowd *crowd, int number, const char *keys, const char *text)
{
    const double since = wall_ms();
    pty_send(&crowd->guests[number].pty, keys);
    while (!emulator_after(&crowd->guests[number].screen, text))
        serve_terminals(crowd, since);
    return wall_ms() - since;
}

static void serve_until(struct crowd *crowd, double until)
{
    while (wall_ms() < until)
        serve_terminals(crowd, until);
}

static void arrive(struct crowd *crowd, char *program)
{
    struct buffer text = {0};
    field_log_deal(&text, 1, 1, 1);
    fields_create(&crowd->arcade, 1, buffer_span(&text));
    field_log_read(&crowd->copy, buffer_span(&text));
    text.length = 0;
    for (int i = 0; i < WORKERS; i++) {
        buffer_print(&text, "players/g%d g%d\n", i, i);
        crowd->guests[i].pty.master = -1;
    }
    store_nicknames(crowd->arcade.folder.text, &text);
    for (int i = 0; i < WORKERS; i++) {
        struct phrase id = phrase("g%d", i);
        emulator_clear(&crowd->guests[i].screen, 0);
        crowd->guests[i].pty = start_guest(program, &crowd->arcade.folder, id.text);
        await_text(crowd, i, "", "q quit");
        await_text(crowd, i, "\033OFkk\r", "to flag");
    }
}

/* Each works on from a place of their own. */
static void play(struct crowd *crowd, int mover, bool flags)
{
    struct game *game = crowd->copy.game;
    const int tiles = setup_target_count(&game->setup);
    int tile = mover * tiles / WORKERS;
    while (game->seek.marks[tile] != SEEK_HIDDEN || game->seek.board.hides[tile] != flags)
        tile = (tile + 1) % tiles;
    game_move(game, (struct move){.kind = flags ? MOVE_FLAG : MOVE_TURN, .target = tile});
    if (flags) {
        crowd->flaggers[crowd->flags] = mover;
        crowd->flagged_at[crowd->flags++] = wall_ms();
    }
    pty_send(
        &crowd->guests[mover].pty,
        phrase("g%s%c", seek_tile_name(game->seek.board.grid, tile).text, flags ? 'f' : ' ').text);
}

static void append(const struct crowd *crowd, struct buffer *lines)
{
    const struct path file = fields_file(&crowd->arcade, 1);
    pty_require(disk_append(file.text, buffer_span(lines)), "log");
    buffer_free(lines);
}

/* All but the last turn, in a log that is nearly as long as one can be. */
static void play_to_the_brink(struct crowd *crowd)
{
    struct seek *seek = &crowd->copy.game->seek;
    struct buffer lines = {0};
    for (int i = 0; i < FIELD_MOST_LINES - seek_tile_count(seek->board.grid) - WORKERS; i++)
        field_write_event(&lines, 0, i % 2 ? FIELD_FLAG : FIELD_UNFLAG, first_unturned(seek, true),
                          1);
    while (!next_turn_wins(seek)) {
        field_write_event(&lines, 0, FIELD_TURN, first_unturned(seek, false), 1);
        seek_turn(seek, first_unturned(seek, false));
    }
    append(crowd, &lines);
}

/* The last turn ends the field only where every other has arrived, and each credits the same. */
static int count_unlike(struct crowd *crowd)
{
    struct buffer line = {0};
    field_write_event(&line, 0, FIELD_TURN, first_unturned(&crowd->copy.game->seek, false), 1);
    append(crowd, &line);
    int unlike = 0;
    for (int i = 0; i < WORKERS; i++) {
        await_text(crowd, i, "", "a new field");
        unlike += strcmp(emulator_after(&crowd->guests[i].screen, " g0 "),
                         emulator_after(&crowd->guests[0].screen, " g0 ")) != 0;
    }
    return unlike;
}

int main(int argc, char *argv[])
{
    static struct crowd crowd;
    pty_require(argc == 2, "usage: field PATH-TO-PEEKABAA");
    crowd.arcade.folder = scratch_make();
    arrive(&crowd, argv[1]);

    const double began = wall_ms();
    for (int move = 0; move < WORKERS * ROUNDS; move++) {
        serve_until(&crowd, began + (double)move * MOVE_EVERY_MS / WORKERS);
        play(&crowd, move % WORKERS, (move / WORKERS + move) % 2 == 0);
    }
    printf("%d guests in the field made %.2f moves a second each\n", WORKERS,
           ROUNDS * 1000 / (wall_ms() - began));
    for (const double since = wall_ms(); crowd.counts[0] + crowd.counts[1] < FLAGS * WORKERS;)
        serve_terminals(&crowd, since);
    report_times("to the player's own screen", crowd.times[0], crowd.counts[0]);
    report_times("to another's", crowd.times[1], crowd.counts[1]);

    double entries[ENTRIES];
    play_to_the_brink(&crowd);
    for (int i = 0; i < ENTRIES; i++) {
        await_text(&crowd, i, "q", "q quit");
        serve_until(&crowd, wall_ms() + MOVE_EVERY_MS / 2.0);
        entries[i] = await_text(&crowd, i, "\033OFkk\r", "to flag");
    }
    report_times("entering it nearly cleared", entries, ENTRIES);

    const int unlike = count_unlike(&crowd);
    printf("%d boards ended unlike the first\n", unlike);
    for (int i = 0; i < WORKERS; i++)
        pty_hang_up(&crowd.guests[i].pty);
    field_log_free(&crowd.copy);
    scratch_remove(crowd.arcade.folder.text);
    return unlike == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
