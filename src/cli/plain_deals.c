#include "cli/commands.h"

#include "cli/input.h"
#include "cli/options.h"
#include "play/friend_deal.h"
#include "play/keeper.h"
#include "text/language.h"

#include <stdio.h>
#include <string.h>

void plain_come_home(struct plain *plain)
{
    plain_stop_watching(plain);
    plain_leave_race(plain);
    plain_leave_lessons(plain);
}

/* The own session has just been given another game. */
static void arrive(struct plain *plain)
{
    plain_come_home(plain);
    plain_introduce(plain);
}

void plain_deal(struct plain *plain, struct deal deal)
{
    if (plain_allow(plain, keeper_deal(plain->own, deal)))
        arrive(plain);
}

void plain_mention_displaced(const struct plain *plain)
{
    const struct game *displaced = keeper_displaced(plain->session);
    if (displaced && displaced->move_count > 0 && !game_is_over(displaced))
        puts(tr("Your unfinished game is kept among your saves. Type back, before any move here, "
                "to return to it."));
}

void command_back(struct plain *plain)
{
    struct session *own = plain->own;
    const bool is_away = plain_is_in_lesson(plain) || plain->watch || plain->racing;
    if (plain->watch && plain->racing) {
        plain_stop_watching(plain);
        plain_describe_race(plain);
        return;
    }
    if (!is_away && !keeper_return(own))
        plain_refuse(tr("There is no game to go back to. That works only before the first move."));
    else if (own->game || keeper_resume(own))
        arrive(plain);
    else
        plain_deal(plain, deal_default(GAME_SEEK));
}

void command_new(struct plain *plain)
{
    if (plain_is_in_lesson(plain))
        command_next(plain);
    else
        plain_deal(plain, keeper_next_deal(plain->own));
}

void command_retry(struct plain *plain)
{
    if (plain_is_in_lesson(plain)) {
        plain_start_lesson(plain, plain->lesson);
    } else if (plain_is_racing(plain)) {
        racing_start_over(plain->racing);
        plain_introduce(plain);
    } else {
        keeper_retry(plain->own);
        arrive(plain);
    }
}

static void deal_as_asked(struct plain *plain, const struct options *options)
{
    if (!plain_allow(plain, keeper_deal(plain->own, options_deal_for(options, plain->player))))
        return;
    options_warn_of_unused(options, OUTPUT_PLAIN_GAME);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (options->settings.choices[setting] != UNCHOSEN)
            player_override(plain->player, (enum setting)setting,
                            options->settings.choices[setting]);
    arrive(plain);
}

void command_game(struct plain *plain)
{
    char text[INPUT_MAX_LINE + 1] = "";
    for (size_t i = 0; i < plain->line.length; i++)
        text[i] = (char)ascii_lower(plain->line.start[i]);
    char *words[INPUT_MAX_LINE / 2];
    int count = 0;
    for (char *word = strtok(text, " \t"); word; word = strtok(NULL, " \t"))
        words[count++] = word;

    struct options options;
    struct fault fault;
    if (!options_parse(&options, count, words, &fault))
        plain_refuse(fault.cause);
    else if (task_deals_game(options.task))
        deal_as_asked(plain, &options);
    else
        plain_refuse(tr("Type help for the commands."));
}

void command_friend(struct plain *plain)
{
    struct deal deal;
    struct fault fault;
    if (friend_deal_find(plain->typed, &deal, &fault))
        plain_deal(plain, deal);
    else
        plain_refuse(fault.cause);
}
