#include "play/scores.h"

#include "engine/file/format.h"
#include "store/date.h"
#include "text/games.h"
#include "text/language.h"
#include "text/times.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NAME_COLUMNS = 14, FIGURES = 6, FIGURE_COLUMNS = 9 };

/* A long name takes the room that the figure after it can spare. */
static struct phrase lay_out(const char *name, const struct phrase figures[FIGURES])
{
    struct phrase row = phrase("%s", name);
    for (int i = 0; i < FIGURES; i++) {
        const int room = NAME_COLUMNS + (i + 1) * FIGURE_COLUMNS - 1 - text_width(row.text);
        row = phrase("%s %s", row.text, text_pad(figures[i].text, -larger(room, 0)).text);
    }
    return row;
}

bool scores_shows(const struct player *player, enum category category)
{
    const struct counts *counts = &player->results.counts[category];
    return category_logic(category) == 0 || counts->played > 0 || counts->apart_played > 0;
}

struct phrase scores_heading(const char *title)
{
    const struct phrase labels[FIGURES] = {phrase("%s", tr("Played")), phrase("%s", tr("Won")),
                                           phrase("%s", tr("Streak")), phrase("%s", tr("Longest")),
                                           phrase("%s", tr("Best")),   phrase("%s", tr("Apart"))};
    return lay_out(title, labels);
}

struct phrase scores_row(const struct player *player, enum category category)
{
    const struct results *results = &player->results;
    const struct counts *counts = &results->counts[category];
    const struct phrase figures[FIGURES] = {
        phrase("%" PRIu64, counts->played),
        phrase("%" PRIu64, counts->won),
        phrase("%" PRIu64, results_streak(results, category, moment_day(player->now))),
        phrase("%" PRIu64, counts->longest),
        counts->best_ms ? say_time((uint32_t)counts->best_ms) : phrase("-"),
        phrase("%" PRIu64 "/%" PRIu64, counts->apart_won, counts->apart_played)};
    return lay_out(say_category(category).text, figures);
}

const char *scores_footnote(void)
{
    return tr("Apart: won/played with help, on a retry, or from a seed or file.");
}

struct phrase scores_leader_score(const struct leader *leader)
{
    return leader->lost ? phrase("%d/%d", leader->progress.done, leader->progress.total)
                        : say_time(leader->time_ms);
}

struct phrase scores_leader_row(const struct leaderboard *board, int index)
{
    const struct leader *leader = &board->leaders[index];
    return phrase("%3d  %9s  %s  %s", index + 1, scores_leader_score(leader).text, leader->date,
                  leader->nickname.text);
}

void scores_print(const struct player *player)
{
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        puts(scores_heading(say_game((enum game_kind)kind)).text);
        for (int category = 0; category < CATEGORY_COUNT; category++)
            if ((int)category_game((enum category)category) == kind &&
                scores_shows(player, (enum category)category))
                puts(scores_row(player, (enum category)category).text);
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

static struct phrase conditions_of(const struct finish *finish)
{
    if (finish->origin == ORIGIN_FRESH)
        return phrase("%s", finish->assisted ? "assisted" : "clean");
    return phrase("%s%s", origin_names[finish->origin], finish->assisted ? " assisted" : "");
}

static void print_csv_line(const struct finish *finish)
{
    const enum game_kind game = category_game(finish->category);
    const int second = (int)(finish->ended_at % SECONDS_A_DAY);
    printf("%sT%02d:%02d:%02dZ,%s,%s,", stored_date_of(finish->ended_at / SECONDS_A_DAY).text,
           second / 3600, second / 60 % 60, second % 60, game_kind_names[game],
           strchr(category_key(finish->category), '-') + 1);
    if (finish->seeded)
        printf("%" PRIu64, finish->seed);
    printf(",%s,%" PRIu32 ".%03" PRIu32 ",%s", finish->won ? "won" : "lost", finish->time_ms / 1000,
           finish->time_ms % 1000, conditions_of(finish).text);
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        if (kind == (int)game)
            printf(",%d,%d", finish->progress.total, finish->progress.done);
        else
            printf(",,");
    }
    putchar('\n');
}

void scores_print_csv(const struct player *player)
{
    printf("date,game,category,deal,result,seconds,conditions");
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const char *measure = game_measure((enum game_kind)kind);
        printf(",%s,%s_cleared", measure, measure);
    }
    putchar('\n');
    for (int i = 0; i < player->history.count; i++)
        print_csv_line(&player->history.finishes[i]);
}
