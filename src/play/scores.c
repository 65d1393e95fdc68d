#include "play/scores.h"

#include "text/games.h"
#include "text/language.h"
#include "text/times.h"

#include <inttypes.h>
#include <stdio.h>

enum { NAME_COLUMNS = 14, FIGURES = 6, FIGURE_COLUMNS = 9 };

static struct phrase lay_out(const char *name, const struct phrase figures[FIGURES])
{
    struct phrase row = text_pad(name, NAME_COLUMNS);
    for (int i = 0; i < FIGURES; i++)
        row = phrase("%s %s", row.text, text_pad(figures[i].text, 1 - FIGURE_COLUMNS).text);
    return row;
}

struct phrase scores_heading(const char *title)
{
    const struct phrase labels[FIGURES] = {phrase("%s", tr("Played")), phrase("%s", tr("Won")),
                                           phrase("%s", tr("Streak")), phrase("%s", tr("Longest")),
                                           phrase("%s", tr("Best")),   phrase("%s", tr("Apart"))};
    return lay_out(title, labels);
}

struct phrase scores_row(const struct results *results, enum category category)
{
    const struct counts *counts = &results->counts[category];
    const struct phrase figures[FIGURES] = {
        phrase("%" PRIu64, counts->played),
        phrase("%" PRIu64, counts->won),
        phrase("%" PRIu64, counts->streak),
        phrase("%" PRIu64, counts->longest),
        counts->best_ms ? say_time((uint32_t)counts->best_ms) : phrase("-"),
        phrase("%" PRIu64 "/%" PRIu64, counts->apart_won, counts->apart_played)};
    return lay_out(say_category(category).text, figures);
}

const char *scores_footnote(void)
{
    return tr("Apart: won/played with help, on a retry, or from a seed or file.");
}

struct phrase scores_leader_row(const struct leaderboard *board, int index)
{
    const struct leader *leader = &board->leaders[index];
    return phrase("%3d  %9s  %s  %s", index + 1, say_time(leader->time_ms).text, leader->date,
                  leader->nickname.text);
}

void scores_print(const struct results *results)
{
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        puts(scores_heading(say_game((enum game_kind)kind)).text);
        for (int category = 0; category < CATEGORY_COUNT; category++)
            if ((int)category_game((enum category)category) == kind)
                puts(scores_row(results, (enum category)category).text);
        putchar('\n');
    }
    puts(scores_footnote());
}

struct phrase scores_board_name(enum category category)
{
    return phrase("%s: %s", say_game(category_game(category)), say_category(category).text);
}

void scores_print_leaders(const struct arcade *arcade, uint64_t day)
{
    enum { SHOWN = 10 };
    struct leaderboard *board = allocate(1, sizeof *board);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        leaderboard_read(board, &arcade->folder, (enum category)category, day);
        if (board->count > 0)
            printf("\n%s\n", scores_board_name((enum category)category).text);
        for (int index = 0; index < smaller(board->count, SHOWN); index++)
            puts(scores_leader_row(board, index).text);
    }
    free(board);
}
