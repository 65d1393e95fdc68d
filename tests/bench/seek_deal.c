/* seek_deal PEEKABAA: the CPU time of dealing a board, beside Simon Tatham's Mines. */
#include "bench/child.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

#define RIVAL "/usr/games/sgt-mines"

/* Each deals for about a second, which makes the time of starting up small. */
static const struct board {
    char *size, *operators;
    int our_count, rival_count;
    int target; /* times faster */
} boards[] = {{"10x10", "15", 40000, 2000, 10},
              {"16x16", "40", 20000, 1000, 10},
              {"30x16", "99", 3000, 200, 10},
              {"30x16", "160", 200, 30, 1},
              {"100x100", "2000", 100, 5, 1}};

static double ms_a_board(char *const words[], int count)
{
    const struct cost cost = child_run(words);
    if (cost.status != 0) {
        fprintf(stderr, "%s failed\n", words[0]);
        exit(EXIT_FAILURE);
    }
    return cost.cpu_ms / count;
}

static double time_ours(char *program, const struct board *board)
{
    struct phrase count = phrase("%d", board->our_count);
    return ms_a_board((char *[]){program, "deal", "seek", "--size", board->size, "--operators",
                                 board->operators, "--seed", "1", "--count", count.text, NULL},
                      board->our_count);
}

static double time_rival(const struct board *board)
{
    struct phrase count = phrase("%d", board->rival_count);
    struct phrase game = phrase("%sn%s#1", board->size, board->operators);
    return ms_a_board((char *[]){RIVAL, "--generate", count.text, game.text, NULL},
                      board->rival_count);
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: seek_deal PEEKABAA\n", stderr);
        return EXIT_FAILURE;
    }
    const bool has_rival = access(RIVAL, X_OK) == 0;
    puts("Seek deal, CPU ms a board   peekabaa  sgt-mines  times faster  target");
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const struct board *board = &boards[i];
        const double ours = time_ours(argv[1], board);
        printf("%-26s %9.4f", phrase("%s with %s", board->size, board->operators).text, ours);
        if (has_rival) {
            const double rivals = time_rival(board);
            printf(" %10.4f %13.1f %7d", rivals, rivals / ours, board->target);
        }
        putchar('\n');
    }
    if (!has_rival)
        puts(RIVAL " is absent, so there is nothing to compare with. It is in sgt-puzzles.");
    return EXIT_SUCCESS;
}
