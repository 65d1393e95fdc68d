#include "cli/plain.h"

#include "cli/commands.h"
#include "cli/describe.h"
#include "cli/input.h"
#include "play/clock.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void plain_print_warnings(struct player *player)
{
    for (struct phrase warning; player_take_warning(player, &warning);)
        fprintf(stderr, "%s\n", warning.text);
}

const char *plain_idle_goodbye(void)
{
    return tr("You were away for a while, so your game is saved. Come back any time!");
}

static void finish_reply(struct session *session)
{
    session->player->now = clock_now();
    session_watch(session, true);
    session_bookmark(session);
    plain_print_warnings(session->player);
    describe_state(session->game);
}

/* Returns when to give up on input. The alarm is for a guest who blocks us by not reading. */
static int64_t limit_idleness(const struct arcade *arcade)
{
    enum { GRACE_SECONDS = 2 };
    alarm((unsigned)arcade->limits.idle_seconds + GRACE_SECONDS);
    return now_ms() + (int64_t)arcade->limits.idle_seconds * 1000;
}

/* Does the housekeeping while it waits. */
static enum reading await_line(struct session *session, struct input *input, int64_t deadline,
                               struct span *line)
{
    for (;;) {
        session_tend(session);
        const int64_t until = sooner(deadline, session_tend_at(session));
        const enum reading reading = input_read_line(input, until, line);
        session->player->now = clock_now();
        if (reading != READ_TIMEOUT || until == deadline)
            return reading;
    }
}

static void greet(struct plain *plain)
{
    const struct arcade *arcade = plain->player->arcade;
    if (plain->own->game) {
        plain_introduce(plain);
        plain_mention_today(plain->player);
    } else {
        plain_list_lessons();
        plain_start_lesson(plain, 0);
    }
    if (!player_setting(plain->player, SETTING_BRIEF))
        puts(tr("For short replies, as with --brief, type brief."));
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
            await_line(plain->own, &input, arcade ? limit_idleness(arcade) : NEVER, &text);
        if (reading == READ_END)
            return;
        if (reading == READ_TIMEOUT) {
            puts(plain_idle_goodbye());
            plain->quitting = true;
        } else if (reading == READ_OVERLONG) {
            plain_refuse(tr("That line is too long."));
        } else {
            plain_obey(plain, text);
        }
        finish_reply(plain->session);
    }
}

void plain_play(struct session *session)
{
    struct plain plain = {.player = session->player,
                          .session = session,
                          .own = session,
                          .lessons = allocate(1, sizeof *plain.lessons)};
    plain.lessons->player = plain.player;
    if (plain.player->arcade)
        limit_idleness(plain.player->arcade);
    greet(&plain);
    finish_reply(plain.session);
    converse(&plain);
    session_end(plain.lessons, SAVE_KEEP);
    free(plain.lessons);
}

void plain_replay(const struct player *player, const struct game *recording)
{
    struct game *shown = game_copy(recording, 0);
    describe_opening(shown, player);
    describe_state(shown);
    for (int i = 0; i < recording->move_count && !ferror(stdout); i++) {
        uint8_t *before = describe_glance(shown, player);
        game_move(shown, recording->log[i]);
        describe_move(shown, recording->log[i]);
        describe_outcome(shown, player, before);
        describe_state(shown);
        free(before);
    }
    game_free(shown);
}
