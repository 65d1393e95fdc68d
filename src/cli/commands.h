/* The commands of plain mode. Each prints its reply, all but the closing line with the state. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "play/racing.h"

struct plain {
    struct player *player;
    struct session *session; /* one of the next two or the race's, and always with a game */
    struct session *own, *lessons;
    int lesson;
    struct racing *racing; /* NULL unless in a race */
    struct watch *watch;   /* NULL unless watching */
    struct span line;      /* the whole command */
    struct span rest;      /* what follows its first word */
    struct span typed;     /* the same, with any comment */
    int hints;             /* since the last move */
    int audience;          /* as last told */
    bool quitting;
};

/* commands.c. `text` is one line as it was typed. */
void plain_obey(struct plain *plain, struct span text);
void plain_refuse(const char *reason);
bool plain_allow(const struct plain *plain, enum refusal refusal); /* false if it refused */

/* Turns the setting on, or as the operand says. False if it refused. */
bool plain_switch(struct plain *plain, enum setting setting);

/* plain_game.c: the game in hand. */
const struct game *plain_game_in_view(const struct plain *plain); /* may be NULL */
void plain_introduce(struct plain *plain);
void command_move(struct plain *plain);
void command_hint(struct plain *plain);
void command_odds(struct plain *plain);
void command_look(struct plain *plain);
void command_review(struct plain *plain);
void command_share(struct plain *plain);

/* plain_deals.c: going to another game. */
void plain_come_home(struct plain *plain); /* from any lesson, race or watching */
void plain_deal(struct plain *plain, struct deal deal);
void plain_mention_displaced(const struct plain *plain);
void command_back(struct plain *plain);
void command_new(struct plain *plain);
void command_retry(struct plain *plain);
void command_game(struct plain *plain);
void command_friend(struct plain *plain);

/* plain_lessons.c */
void plain_list_lessons(void);
void plain_start_lesson(struct plain *plain, int number);
void plain_leave_lessons(struct plain *plain); /* the own session must have a game */
void command_learn(struct plain *plain);
void command_next(struct plain *plain);

/* plain_dailies.c */
void plain_mention_today(const struct player *player);
void command_today(struct plain *plain);
void command_calendar(struct plain *plain);
void command_daily(struct plain *plain);

/* plain_records.c */
void command_records(struct plain *plain);
void command_album(struct plain *plain);
void command_scores(struct plain *plain);
void command_name(struct plain *plain);

/* plain_company.c */
bool plain_allow_in_arcade(const struct plain *plain); /* false if it refused */
void plain_mention_company(const struct player *player);
void plain_describe_watched(const struct plain *plain);
void plain_follow_watch(struct plain *plain);
void plain_stop_watching(struct plain *plain);
void command_who(struct plain *plain);
void command_watch(struct plain *plain);
void command_private(struct plain *plain);

/* plain_races.c */
void plain_join_race(struct plain *plain, uint64_t id);
void plain_describe_race(const struct plain *plain);
void plain_follow_race(struct plain *plain);
void plain_await_countdown(struct plain *plain);
void plain_leave_race(struct plain *plain);
void command_race(struct plain *plain);
void command_join(struct plain *plain);
void command_start(struct plain *plain);
void command_resign(struct plain *plain);
void command_rematch(struct plain *plain);
void command_replay(struct plain *plain);

static inline bool plain_is_racing(const struct plain *plain)
{
    return plain->racing && plain->racing->stage == STAGE_RUNNING;
}

static inline bool plain_is_in_lesson(const struct plain *plain)
{
    return plain->session == plain->lessons;
}

#endif
