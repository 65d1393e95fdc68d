#include "play/scores.h"

#include "text/language.h"
#include "text/phrases.h"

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
    const struct tally *tally = &results->tallies[category];
    const struct phrase figures[FIGURES] = {
        phrase("%" PRIu64, tally->played),
        phrase("%" PRIu64, tally->won),
        phrase("%" PRIu64, tally->streak),
        phrase("%" PRIu64, tally->longest),
        tally->best_ms ? say_time((uint32_t)tally->best_ms) : phrase("-"),
        phrase("%" PRIu64 "/%" PRIu64, tally->apart_won, tally->apart_played)};
    return lay_out(category_name(category).text, figures);
}

const char *scores_footnote(void)
{
    return tr("Apart: won/played with help, on a retry, or from a seed or file.");
}

struct phrase scores_leader_row(const struct leaderboard *board, int place)
{
    const struct leader *leader = &board->leaders[place];
    return phrase("%3d  %9s  %s  %s", place + 1, say_time(leader->time_ms).text, leader->date,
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
    return phrase("%s: %s", say_game(category_game(category)), category_name(category).text);
}

void scores_print_leaders(const struct arcade *arcade, uint64_t day)
{
    enum { SHOWN = 10 };
    struct leaderboard *board = allocate(1, sizeof *board);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        leaderboard_read(board, &arcade->folder, (enum category)category, day);
        if (board->count > 0)
            printf("\n%s\n", scores_board_name((enum category)category).text);
        for (int place = 0; place < smaller(board->count, SHOWN); place++)
            puts(scores_leader_row(board, place).text);
    }
    free(board);
}
