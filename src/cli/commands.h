/* The commands of plain mode. Each prints its reply, all but the closing line with the state. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "play/session.h"

struct plain {
    struct player *player;
    struct session *session; /* one of the next two, and always with a game */
    struct session *own, *lessons;
    int lesson;
    struct span line;  /* the whole command */
    struct span rest;  /* what follows its first word */
    struct span typed; /* the same, with any comment */
    int hints;         /* since the last move */
    bool quitting;
};

/* commands.c. `text` is one line as it was typed. */
void plain_obey(struct plain *plain, struct span text);
void plain_refuse(const char *reason);
bool plain_allow(const struct plain *plain, enum refusal refusal); /* false if it refused */

/* plain_game.c: the game in hand. */
void plain_introduce(struct plain *plain);
void command_move(struct plain *plain);
void command_hint(struct plain *plain);
void command_odds(struct plain *plain);
void command_look(struct plain *plain);
void command_review(struct plain *plain);
void command_share(struct plain *plain);

/* plain_deals.c: going to another game. */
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

static inline bool plain_is_in_lesson(const struct plain *plain)
{
    return plain->session == plain->lessons;
}

#endif
