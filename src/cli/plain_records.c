#include "cli/commands.h"

#include "cli/game_cli.h"
#include "cli/listing.h"
#include "play/record_words.h"
#include "play/scores.h"
#include "text/language.h"
#include "text/times.h"

#include <inttypes.h>
#include <stdio.h>

void command_scores(struct plain *plain)
{
    const struct player *player = plain->player;
    scores_print(player);
    if (player->arcade)
        scores_print_leaders(player->arcade, moment_day(player->now));
}

static void add_wins(struct listing *figures, const char *label, uint64_t won, uint64_t played)
{
    if (played > 0)
        listing_add(figures, phrase("%s %" PRIu64 "/%" PRIu64, label, won, played));
}

static void add_time(struct listing *figures, const char *label, uint64_t time_ms)
{
    if (time_ms > 0)
        listing_add(figures, phrase("%s %s", label, say_time((uint32_t)time_ms).text));
}

static void print_recent(const struct form *form)
{
    enum { READ_OUT = 5 };
    const struct phrase label = phrase("  %s", tr("Lately, newest first:"));
    struct listing games = {.label = label.text};
    for (int i = form->recent_count - 1; i >= 0 && games.count < READ_OUT; i--)
        listing_add(&games, say_finish(form->recent[i]));
    listing_end(&games, "\n");
}

static void print_record(const struct player *player, enum category category)
{
    const struct counts *counts = &player->results.counts[category];
    const struct form form = history_form(&player->history, category);
    const enum game_kind kind = category_game(category);
    puts(scores_board_name(category).text);
    struct listing figures = {.label = " "};
    add_wins(&figures, tr("Won"), counts->won, counts->played);
    add_time(&figures, tr("Best"), counts->best_ms);
    add_time(&figures, tr("Median"), form.median_ms);
    if (form.recent_count > 0)
        listing_add(&figures,
                    phrase("%s %s", form_merit_label(kind), form_say_merit(kind, &form).text));
    add_wins(&figures, tr("Practice"), counts->apart_won, counts->apart_played);
    listing_end(&figures, "\n");
    print_recent(&form);
}

void command_records(struct plain *plain)
{
    bool any = false;
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        for (int category = 0; category < CATEGORY_COUNT; category++) {
            const struct counts *counts = &plain->player->results.counts[category];
            if ((int)category_game((enum category)category) == kind &&
                (counts->played > 0 || counts->apart_played > 0)) {
                print_record(plain->player, (enum category)category);
                any = true;
            }
        }
    }
    if (!any)
        puts(tr("You have not finished a game yet."));
}

void command_album(struct plain *plain)
{
    for (int kind = 0; kind < GAME_KINDS; kind++)
        if (game_cli_of((enum game_kind)kind)->album)
            game_cli_of((enum game_kind)kind)->album(plain->player);
}

void command_name(struct plain *plain)
{
    struct arcade *arcade = plain->player->arcade;
    const char *objection = N_("Only a new guest of an arcade picks a nickname.");
    /* A nickname with a # in it is to be refused, not cut short. */
    if (arcade && !arcade->nickname.text[0])
        objection = arcade_choose_nickname(arcade, plain->typed);
    if (objection)
        plain_refuse(tr(objection));
    else
        puts(phrase(tr("Welcome, %s!"), arcade->nickname.text).text);
}
