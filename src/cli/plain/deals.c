#include "cli/plain/commands.h"

#include "cli/describe.h"
#include "cli/options.h"
#include "cli/plain/input.h"
#include "play/filing.h"
#include "play/lesson.h"
#include "play/next_deal.h"
#include "play/sent.h"
#include "play/start.h"
#include "text/language.h"
#include "words/games.h"

#include <stdio.h>
#include <string.h>

/* Goes to the player's own session, which has just been given another game. */
static void arrive(struct plain *plain)
{
    plain_return_to_own_game(plain);
    plain_introduce(plain);
}

void command_back(struct plain *plain)
{
    struct session *own = plain->own;
    const bool is_away = plain_session(plain) != own;
    if (plain->watch && plain->racing.id != 0) {
        plain_leave_all_but_race(plain);
        describe_race(&plain->racing);
        return;
    }
    if (!is_away && !filing_return(own))
        plain_refuse(tr("There is no game to go back to. That works only before the first move."));
    else if (own->game || filing_resume(own))
        arrive(plain);
    else
        plain_deal(plain, deal_default(GAME_SEEK));
}

static void list_lessons(const struct player *player)
{
    for (int number = 0; number < lesson_count(); number++) {
        if (lesson_is_first(number))
            printf("%s:\n", say_game(lesson_at(number)->kind));
        printf("  %d. %s", number + 1, tr(lesson_at(number)->name));
        puts(lesson_is_finished(player, number) ? phrase(" (%s)", tr("done")).text : "");
    }
    puts(tr("Type learn N for a lesson. A wrong move is explained, and nothing is recorded."));
}

static void introduce_lesson(struct plain *plain)
{
    const int number = plain->lessons.lesson;
    puts(phrase(tr("Lesson %d of %d: %s"), number + 1, lesson_count(), tr(lesson_at(number)->name))
             .text);
    puts(tr(lesson_at(number)->story));
    plain_introduce(plain);
}

static void start_lesson(struct plain *plain, int number)
{
    plain_return_to_own_game(plain);
    lesson_start(&plain->lessons, number);
    introduce_lesson(plain);
}

void plain_open_lessons(struct plain *plain)
{
    list_lessons(plain->player);
    start_lesson(plain, 0);
}

void command_learn(struct plain *plain)
{
    int number;
    if (plain->rest.length == 0)
        list_lessons(plain->player);
    else if (span_int(plain->rest, 1, lesson_count(), &number))
        start_lesson(plain, number - 1);
    else
        plain_refuse(phrase(tr("The lessons go from 1 to %d."), lesson_count()).text);
}

void command_next(struct plain *plain)
{
    if (plain->field) {
        (game_state(plain_game(plain)) == STATE_PLAYING ? plain_find_work : command_field)(plain);
    } else if (plain->lessons.game) {
        if (plain_allow(plain, lesson_next(&plain->lessons)))
            introduce_lesson(plain);
    } else if (plain_allow(plain, session_check(plain_session(plain), CAN_DEAL))) {
        if (game_state(plain->own->game) == STATE_WON)
            plain_deal(plain, deal_after_win(plain->own));
        else
            plain_refuse(tr("That comes after a win. Type new for another game."));
    }
}

void command_new(struct plain *plain)
{
    if (plain->lessons.game)
        command_next(plain);
    else
        plain_deal(plain, deal_for_new_game(plain->own));
}

void command_another(struct plain *plain)
{
    plain_deal(plain, similar_deal(plain_session(plain)));
}

void command_retry(struct plain *plain)
{
    if (plain->lessons.game) {
        start_lesson(plain, plain->lessons.lesson);
    } else if (plain_is_racing(plain, PHASE_RUNNING)) {
        racing_carry_out(&plain->racing, ORDER_START_OVER);
    } else {
        start_retry(plain->own);
        arrive(plain);
    }
}

static void deal_as_asked(struct plain *plain, const struct options *options)
{
    if (!plain_allow(plain, start_deal(plain->own, options_deal_for(options, plain->player))))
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
    struct sent sent;
    struct fault fault;
    if (!sent_find(plain->player, plain->typed, &sent, &fault)) {
        plain_refuse(tr(fault.cause));
    } else if (sent.board) {
        start_from_file(plain->own, sent.board);
        arrive(plain);
    } else {
        plain_deal(plain, sent.deal);
    }
}
