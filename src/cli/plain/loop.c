#include "cli/plain/loop.h"

#include "cli/describe.h"
#include "cli/plain/commands.h"
#include "cli/plain/input.h"
#include "store/clock.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/session.h"

#include <stdio.h>
#include <unistd.h>

void plain_print_warnings(struct player *player)
{
    for (struct warning warning; player_take_warning(player, &warning);)
        fprintf(stderr, "%s\n", say_warning(player, &warning).text);
}

const char *plain_idle_goodbye(void)
{
    return tr("You were away for a while, so your game is saved. Come back any time!");
}

/* Runs the clock of the game in view, stops that of any other, and tells the other guests. */
static void note_what_is_in_view(struct plain *plain)
{
    const struct session *session = plain_session(plain);
    session_set_in_view(plain->own, session == plain->own);
    session_set_in_view(&plain->lessons, session == &plain->lessons);
    guests_tell(plain->player, session, true);
}

/* News that comes unasked has no state line, so that a script can still count its replies. */
static void follow_others(struct plain *plain)
{
    if (plain->racing.id != 0)
        plain_follow_race(plain);
    if (plain->watch)
        plain_follow_watch(plain);
    if (plain->field)
        plain_follow_field(plain);
    plain_follow_invitation(plain);
    plain_follow_reactions(plain);
    note_what_is_in_view(plain);
    if (player_take_bell(plain->player) && isatty(STDOUT_FILENO))
        putchar('\a');
    fflush(stdout);
}

static void tell_of_audience(struct plain *plain)
{
    const int audience = guests_audience(plain->player);
    if (audience != plain->audience)
        puts(say_audience(audience).text);
    plain->audience = audience;
}

static void finish_reply(struct plain *plain)
{
    if (plain->field)
        plain->field->seen_until = plain->player->now.ms;
    plain->player->now = clock_now();
    follow_others(plain);
    tell_of_audience(plain);
    session_bookmark(plain->own);
    plain_print_warnings(plain->player);
    const struct game *game = plain_game(plain);
    describe_state(game ? game_state(game) : STATE_PLAYING);
}

/* Returns when to give up on input. The alarm ends a guest who blocks output by not reading it. */
static int64_t limit_idleness(const struct arcade *arcade)
{
    enum { GRACE_SECONDS = 2 };
    alarm((unsigned)arcade->limits.idle_seconds + GRACE_SECONDS);
    return now_ms() + (int64_t)arcade->limits.idle_seconds * 1000;
}

/* Waits for a line, and meanwhile makes pending writes and prints news of the other guests. */
static enum reading await_line(struct plain *plain, struct input *input, int64_t deadline,
                               struct span *line)
{
    for (;;) {
        player_tend(plain->player);
        const int64_t poll_at = plain->watch || plain->field || plain->racing.id != 0
                                    ? now_ms() + ARCADE_POLL_MS
                                    : plain->invitation.next_poll_at;
        const int64_t until =
            sooner(sooner(deadline, poll_at), pending_due_at(&plain->player->pending));
        const enum reading reading = input_read_line(input, until, line);
        plain->player->now = clock_now();
        if (poll_at != NEVER)
            follow_others(plain);
        if (reading != READ_TIMEOUT || until == deadline)
            return reading;
    }
}

/* Whoever watches a game, or stands on a starting line, is not idle. */
static enum reading await_guest(struct plain *plain, struct input *input, struct span *line)
{
    const struct arcade *arcade = plain->player->arcade;
    for (;;) {
        const int64_t deadline = limit_idleness(arcade);
        const enum reading reading =
            await_line(plain, input, deadline - arcade_idle_warning_ms(arcade), line);
        if (reading != READ_TIMEOUT)
            return reading;
        if ((plain->watch && plain_game(plain)) || plain_is_racing(plain, PHASE_LOBBY))
            continue;
        puts(tr("Still there? Type anything to stay."));
        fflush(stdout);
        return await_line(plain, input, deadline, line);
    }
}

static void greet(struct plain *plain)
{
    const struct arcade *arcade = plain->player->arcade;
    const uint64_t race = arcade ? race_of_own(plain->player) : 0;
    const bool is_new = plain->player->history.count == 0;
    plain->headlines = headlines_for(plain->player);
    if (race != 0) {
        plain_join_race(plain, race);
    } else if (plain->own->game) {
        plain_introduce(plain);
        /* Somebody who is still learning the rules has enough to hear. */
        if (!is_new)
            plain_mention_today(plain->player);
    } else {
        plain_open_lessons(plain);
    }
    if (is_new && !player_setting(plain->player, SETTING_BRIEF))
        puts(tr(
            "For short replies, as with --brief, type brief. To learn both games, type journey."));
    if (arcade)
        plain_greet_guest(plain);
    if (arcade && !arcade->nickname.text[0])
        puts(tr("To be on the leaderboards, pick a nickname: type name NICKNAME."));
}

static void converse(struct plain *plain)
{
    const struct arcade *arcade = plain->player->arcade;
    struct input input = {0};
    while (!plain->quitting && !ferror(stdout)) {
        struct span text;
        const enum reading reading =
            arcade ? await_guest(plain, &input, &text) : await_line(plain, &input, NEVER, &text);
        plain->quitting = reading == READ_END;
        if (plain->quitting)
            return;
        if (reading == READ_TIMEOUT) {
            puts(plain_idle_goodbye());
            plain->quitting = true;
        } else if (reading == READ_OVERLONG) {
            plain_refuse(tr("That line is too long."));
        } else {
            plain_await_countdown(plain);
            plain_run_line(plain, text);
        }
        finish_reply(plain);
    }
}

void plain_play(struct session *session)
{
    struct plain plain = {.player = session->player,
                          .own = session,
                          .lessons = session_of(session->player, SESSION_LESSON)};
    if (plain.player->arcade)
        limit_idleness(plain.player->arcade);
    greet(&plain);
    finish_reply(&plain);
    converse(&plain);
    plain_return_to_own_game(&plain);
}
