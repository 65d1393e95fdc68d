#include "cli/plain/commands.h"

#include "cli/game_cli.h"
#include "cli/listing.h"
#include "cli/scores.h"
#include "play/progress.h"
#include "text/language.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/records.h"
#include "words/times.h"

#include <inttypes.h>
#include <stdio.h>

void command_scores(struct plain *plain)
{
    const struct player *player = plain->player;
    const bool is_yesterday = span_is(plain->rest, "yesterday");
    if (plain->rest.length > 0 && !is_yesterday) {
        plain_refuse(tr("Type scores, or scores yesterday."));
        return;
    }
    scores_print(player);
    if (player->arcade)
        scores_print_leaders(player->arcade, moment_day(player->now) - is_yesterday);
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

static void print_recent(const struct recent_results *form)
{
    enum { READ_OUT = 5 };
    const struct phrase label = phrase("  %s", tr("Lately, newest first:"));
    struct listing games = {.label = label.text};
    for (int i = form->recent_count - 1; i >= 0 && games.count < READ_OUT; i--)
        listing_add(&games, say_finish(form->recent[i]));
    listing_end(&games, "\n");
}

static void print_record(const struct player *player, const struct category *category)
{
    const struct tally *tally = records_tally(player, category);
    const struct recent_results form = records_form(player, category);
    const enum game_kind kind = category->kind;
    puts(say_heading(category).text);
    struct listing figures = {.label = " "};
    add_wins(&figures, tr("Won"), tally->won, tally->played);
    add_time(&figures, tr("Best"), tally->best_ms);
    add_time(&figures, tr("Median"), form.median_ms);
    if (form.recent_count > 0)
        listing_add(&figures,
                    phrase("%s %s", tr(merit_of(kind)->label), merit_of(kind)->say(&form).text));
    add_wins(&figures, tr("Practice"), tally->practice_won, tally->practice_played);
    listing_end(&figures, "\n");
    if (*say_star_without_win(tally))
        printf("  %s\n", say_star_without_win(tally));
    print_recent(&form);
}

void command_records(struct plain *plain)
{
    bool any = false;
    FOR_EACH_CATEGORY (category) {
        if (!category->puzzle && !tally_is_empty(records_tally(plain->player, category))) {
            print_record(plain->player, category);
            any = true;
        }
    }
    if (journey_progress(plain->player, WHOLE_JOURNEY).won > 0)
        puts(phrase(tr("%s: %s"), tr("Journey"), say_journey_progress(plain->player, true).text)
                 .text);
    else if (!any)
        puts(tr("You have not finished a game yet."));
}

void command_album(struct plain *plain)
{
    for (int kind = 0; kind < GAME_KINDS; kind++)
        if (game_cli_of((enum game_kind)kind)->album)
            game_cli_of((enum game_kind)kind)->album(plain->player);
}

void command_stars(struct plain *plain)
{
    const struct player *player = plain->player;
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const int reached = records_level_reached(player, (enum game_kind)kind);
        FOR_EACH_CATEGORY (category) {
            const int stars = records_stars(player, category);
            const bool is_next =
                category->puzzle ? category == journey_next(player) : category->preset == reached;
            if ((int)category->kind == kind && category->traits & EARNS_STARS &&
                (stars > 0 || is_next))
                puts(phrase(tr("%s: %d of 3 stars."), say_heading(category).text, stars).text);
        }
    }
}
