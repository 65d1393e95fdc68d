/* What the benchmarks of a full arcade share: guests on pseudo-terminals. */
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include "bench/emulator.h"
#include "bench/measure.h"
#include "engine/dealer.h"
#include "store/save.h"
#include "text/text.h"
#include "tools/pty.h"

enum {
    GUESTS = 300,
    MOVE_EVERY_MS = 500,
    MOVES_EACH = 20,
    MOVES = GUESTS * MOVES_EACH,
    PATIENCE_MS = 60 * 1000,
};

/* A game with one move made, which a guest will find on arriving. Returns our copy. */
static inline struct game *save_begun_game(const char *file, enum game_kind kind, int number)
{
    enum { SHEEP_LEVEL = 8 };
    struct setup setup;
    struct deal deal =
        kind == GAME_SEEK ? deal_default(kind) : deal_of_preset(kind, SHEEP_LEVEL - 1);
    deal.seed = (uint64_t)number;
    setup_deal(&setup, &deal);
    struct game *game = game_new(&setup);
    game->id = UINT64_MAX - (uint64_t)number;
    game_move(game,
              kind == GAME_SEEK
                  ? (struct move){.kind = MOVE_TURN, .target = seek_middle(deal.seek.grid)}
                  : (struct move){.kind = MOVE_TAKE, .target = setup.sheep.solution.cards[0]});
    struct buffer text = {0};
    write_game(&text, game);
    pty_require(save_write_text(file, buffer_span(&text)), "save");
    buffer_free(&text);
    return game;
}

/* Frees the lines. */
static inline void store_nicknames(const char *arcade, struct buffer *lines)
{
    const struct path file = path_add(arcade, "/nicknames");
    pty_require(disk_replace(file.text, buffer_span(lines), DISK_QUICK), "nicknames");
    buffer_free(lines);
}

static inline struct pty start_guest(char *program, struct path *arcade, char *id)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("PEEKABAA_LANG", "en", 1);
    struct pty pty = pty_open(80, 24);
    pty_start(&pty, (char *[]){program, "host", arcade->text, "--player", id, NULL});
    return pty;
}

/* A terminal that did not answer these would be sent fewer frames. */
static inline void answer_receipts(const struct pty *pty, const char *output)
{
    for (const char *at = strstr(output, "\033[6n"); at; at = strstr(at + 1, "\033[6n"))
        pty_send(pty, "\033[1;2R");
}

static inline void read_screen(const struct pty *pty, struct emulator *screen)
{
    char bytes[8192];
    const ssize_t count = read(pty->master, bytes, sizeof bytes - 1);
    pty_require(count > 0, "a guest has gone");
    bytes[count] = '\0';
    for (ssize_t i = 0; i < count; i++)
        emulator_take(screen, bytes[i]);
    answer_receipts(pty, bytes);
}

/* Makes the move in our copy, and adds the keys that make it in the guest's. */
static inline void add_move(struct buffer *keys, struct game *game, enum move_kind kind, int tile)
{
    const int width = game->setup.deal.seek.grid.width;
    const int cursor = game_focus(game);
    for (int step = tile % width - cursor % width; step != 0; step += step < 0 ? 1 : -1)
        buffer_print(keys, step < 0 ? "h" : "l");
    for (int step = tile / width - cursor / width; step != 0; step += step < 0 ? 1 : -1)
        buffer_print(keys, step < 0 ? "k" : "j");
    buffer_print(keys, kind == MOVE_TURN ? " " : "f");
    game_move(game, (struct move){.kind = kind, .target = tile});
}

static inline int first_unturned(const struct seek *seek, bool hiding)
{
    int tile = 0;
    while (seek->marks[tile] == SEEK_TURNED || seek->board.hides[tile] != hiding)
        tile++;
    return tile;
}

static inline bool next_turn_wins(struct seek *seek)
{
    seek_turn(seek, first_unturned(seek, false));
    const bool wins = seek->state == STATE_WON;
    seek_undo(seek);
    return wins;
}

static inline void add_turn(struct buffer *keys, struct game *game)
{
    add_move(keys, game, MOVE_TURN, first_unturned(&game->seek, false));
}

/* It never wins: a guest who gets that far toys with a flag. */
static inline void add_ordinary_move(struct buffer *keys, struct game *game)
{
    if (next_turn_wins(&game->seek))
        add_move(keys, game, MOVE_FLAG, first_unturned(&game->seek, true));
    else
        add_turn(keys, game);
}

static inline double pss_kb(pid_t process)
{
    const struct path file = path_of(phrase("/proc/%d/smaps_rollup", (int)process).text);
    struct buffer text = {0};
    pty_require(disk_read(file.text, 1 << 16, &text) && strstr(text.text, "\nPss:"), file.text);
    const double size = strtod(strstr(text.text, "\nPss:") + strlen("\nPss:"), NULL);
    buffer_free(&text);
    return size;
}

static inline void report_times(const char *title, double *times, int count)
{
    printf("%-28s p50 %.1f ms, p99 %.1f ms, max %.1f ms (%d moves)\n", title,
           percentile(times, count, 50), percentile(times, count, 99),
           percentile(times, count, 100), count);
}

static inline void report_sizes(double *sizes, int count)
{
    printf("%-28s p50 %.0f KiB, max %.0f KiB\n", "memory (PSS)", percentile(sizes, count, 50),
           percentile(sizes, count, 100));
}

#endif
