#include "cli/scores.h"

#include "engine/file/format.h"
#include "play/progress.h"
#include "play/records.h"
#include "store/moment.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/times.h"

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

static struct phrase heading_row(const char *title)
{
    const struct phrase labels[FIGURES] = {
        phrase("%s", tr("Played")),  phrase("%s", tr("Won")),  phrase("%s", tr("Streak")),
        phrase("%s", tr("Longest")), phrase("%s", tr("Best")), phrase("%s", tr("Practice"))};
    return lay_out(title, labels);
}

static struct phrase category_row(const struct player *player, const struct category *category)
{
    const struct tally *tally = records_tally(player, category);
    const struct phrase figures[FIGURES] = {
        phrase("%" PRIu64, tally->played),
        phrase("%" PRIu64, tally->won),
        phrase("%" PRIu64, records_streak(player, category)),
        phrase("%" PRIu64, history_longest_streak(&player->history, category)),
        tally->best_ms ? say_time((uint32_t)tally->best_ms) : phrase("-"),
        phrase("%" PRIu64 "/%" PRIu64, tally->practice_won, tally->practice_played)};
    return lay_out(say_category(category).text, figures);
}

void scores_print(const struct player *player)
{
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        puts(heading_row(say_game((enum game_kind)kind)).text);
        FOR_EACH_CATEGORY (category)
            if (category_is_of(category, (enum game_kind)kind) && !category->puzzle &&
                records_lists(player, category))
                puts(category_row(player, category).text);
        putchar('\n');
    }
    const struct category *puzzle = category_of_daily(DAILY_PUZZLE);
    if (records_lists(player, puzzle))
        printf("%s\n%s\n\n", heading_row(tr("Both games")).text, category_row(player, puzzle).text);
    if (journey_progress(player, WHOLE_JOURNEY).won > 0)
        printf("%s\n\n",
               phrase(tr("%s: %s"), tr("Journey"), say_journey_progress(player, true).text).text);
    puts(tr("Practice: won/played with help, on a retry, or from a seed or file."));
}

void scores_print_leaders(const struct arcade *arcade, uint64_t day)
{
    enum { SHOWN = 10 };
    FOR_EACH_CATEGORY (category) {
        const struct leaderboard board = leaderboard_read(arcade->folder.text, category, day);
        if (board.count > 0)
            printf("\n%s%s%s\n",
                   category_is_of(category, category->kind) ? say_game(category->kind) : "",
                   category_is_of(category, category->kind) ? ": " : "",
                   say_category(category).text);
        for (int index = 0; index < smaller(board.count, SHOWN); index++)
            printf("%3d  %9s  %s  %s\n", index + 1, say_leader_score(&board.leaders[index]).text,
                   board.leaders[index].date, board.leaders[index].nickname.text);
    }
}

static struct phrase conditions_of(const struct finish *finish)
{
    if (finish->origin == ORIGIN_FRESH)
        return phrase("%s", finish->assisted ? "assisted" : "clean");
    return phrase("%s%s", origin_names[finish->origin], finish->assisted ? " assisted" : "");
}

static void print_csv_line(const struct finish *finish)
{
    const enum game_kind game = finish->category->mode == MODE_DAILY_PUZZLE
                                    ? deal_of_day(DAILY_PUZZLE, finish->seed).kind
                                    : finish->category->kind;
    const int second = (int)(finish->ended_at % SECONDS_A_DAY);
    printf("%sT%02d:%02d:%02dZ,%s,%s,", stored_date_of(finish->ended_at / SECONDS_A_DAY).text,
           second / 3600, second / 60 % 60, second % 60, game_kind_names[game],
           strchr(finish->category->key, '-') + 1);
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
