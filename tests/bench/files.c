/* files PEEKABAA: what `play` takes to open, save and show the largest games, or to refuse them. */
#include "bench/child.h"
#include "engine/file/format.h"
#include "engine/random.h"
#include "tools/scratch.h"

static const struct seek_grid grid = {SEEK_MAX_SIDE, SEEK_MAX_SIDE};

/* The one operator shields the last tile, so that a flood of nearly all the rest does not win. */
static void write_board(FILE *file)
{
    fputs("game seek\nsize 100x100\n", file);
    for (int y = 0; y < grid.height; y++) {
        fputs("row ", file);
        for (int x = 0; x < grid.width; x++)
            fputc(y == grid.height - 1 && x == grid.width - 2 ? '*' : '.', file);
        fputc('\n', file);
    }
}

/* One tile in 20 hides an operator, which leaves one ragged opening over most of the board. */
static void write_ragged_board(FILE *file)
{
    struct random random = random_from(1);
    fputs("game seek\nsize 100x100\n", file);
    for (int y = 0; y < grid.height; y++) {
        fputs("row ", file);
        for (int x = 0; x < grid.width; x++)
            fputc(x > 3 && random_below(&random, 20) == 0 ? '*' : '.', file);
        fputc('\n', file);
    }
}

static void write_pile(FILE *file)
{
    fputs("game sheep\n", file);
    for (int card = 0; card < SHEEP_MAX_CARDS; card++)
        fprintf(file, "card 0 0 %d\n", card % SHEEP_KINDS);
}

static void flag_everywhere(FILE *file, int move)
{
    fprintf(file, "flag %s", seek_tile_name(grid, move % (SEEK_MAX_TILES / 2)).text);
}

static void redo_a_flood(FILE *file, int move)
{
    fputs(move == 0 ? "turn a1" : move % 2 ? "undo" : "redo", file);
}

static void flood_in_turn(FILE *file, int move)
{
    if (move % 2)
        fputs("undo", file);
    else
        fprintf(file, "turn a%d", 1 + move / 2 % grid.height);
}

/* No flood is the same as the one before it. */
static void flag_and_flood(FILE *file, int move)
{
    if (move % 3 == 0)
        fprintf(file, "flag b%d", 1 + move / 3 % 50);
    else
        fputs(move % 3 == 1 ? "turn a100" : "undo", file);
}

static void retake_the_top(FILE *file, int move)
{
    fputs(move % 2 ? "undo" : "take 1000", file);
}

static void ramble(FILE *file, int move)
{
    fprintf(file, "# %080d", move);
}

static const struct trial {
    const char *name;
    void (*write_setup)(FILE *file);
    void (*write_move)(FILE *file, int move);
    int lines, status;
} trials[] = {
    {"100x100, flags", write_board, flag_everywhere, 20000, 0},
    {"100x100, flags", write_board, flag_everywhere, GAME_MAX_MOVES, 0},
    {"100x100, one flood undone and redone", write_board, redo_a_flood, 20000, 0},
    {"100x100, one flood undone and redone", write_board, redo_a_flood, GAME_MAX_MOVES, 0},
    {"100x100, floods from 100 tiles, undone", write_board, flood_in_turn, GAME_MAX_MOVES, 0},
    {"100x100, a flag, a flood and an undo", write_board, flag_and_flood, GAME_MAX_MOVES, 0},
    {"100x100, ragged floods, undone", write_ragged_board, flood_in_turn, GAME_MAX_MOVES, 0},
    {"1,000 cards, the top taken and undone", write_pile, retake_the_top, 20000, 0},
    {"1,000 cards, the top taken and undone", write_pile, retake_the_top, GAME_MAX_MOVES, 0},
    {"refused: a move too many", write_board, redo_a_flood, GAME_MAX_MOVES + 1, 2},
    {"refused: over 8 MiB", write_board, ramble, GAME_MAX_MOVES, 2},
};

static bool run_trial(char *program, const struct trial *trial)
{
    const struct path folder = scratch_make();
    struct path path = path_add(folder.text, "/game");
    FILE *file = fopen(path.text, "w");
    scratch_require(file, path.text);
    fputs("peekabaa 1\n", file);
    trial->write_setup(file);
    for (int move = 0; move < trial->lines; move++) {
        trial->write_move(file, move);
        fprintf(file, " %dms\n", 250 * move);
    }
    const double file_mb = (double)ftell(file) / (1 << 20);
    scratch_require(fclose(file) == 0, path.text);

    setenv("XDG_STATE_HOME", folder.text, 1);
    setenv("XDG_CONFIG_HOME", folder.text, 1);
    const struct cost cost = child_run((char *[]){program, "play", path.text, NULL});
    printf("%-38s %7d %8.1f %9.1f %8.1f\n", trial->name, trial->lines, file_mb, cost.cpu_ms,
           cost.peak_mb);
    scratch_remove(folder.text);
    return cost.status == trial->status;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: files PEEKABAA\n", stderr);
        return EXIT_FAILURE;
    }
    puts("Game files                               lines  file MB    CPU ms  peak MB");
    for (int i = 0; i < COUNT_OF(trials); i++) {
        /* A process for each, since the peak is over all of a process's children. */
        fflush(stdout);
        if (fork() == 0)
            exit(run_trial(argv[1], &trials[i]) ? EXIT_SUCCESS : EXIT_FAILURE);
        int status = 0;
        if (wait(&status) < 0 || status != 0) {
            fputs("that did not end as it should\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
