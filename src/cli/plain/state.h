/* Where a player is in plain mode, and what every command needs: to refuse, to leave and to arrive.
 */
#ifndef CLI_PLAIN_STATE_H
#define CLI_PLAIN_STATE_H

#include "arcade/field.h"
#include "arcade/headlines.h"
#include "arcade/invitation.h"
#include "arcade/racing.h"

struct plain {
    struct player *player;
    struct session *own;
    struct session lessons;
    struct racing racing;
    struct watch *watch; /* NULL unless watching */

    struct field *field; /* NULL unless in it */
    struct invitation invitation;
    struct headlines headlines; /* These greeted a guest at the start of this visit. */

    struct span line;  /* the whole command */
    struct span rest;  /* what follows its first word */
    struct span typed; /* the same, with any comment */

    int hints;                      /* since the last move */
    int audience;                   /* as last told */
    bool knows_queries[GAME_KINDS]; /* What can be asked of each game is said only once. */
    bool quitting;
};

/* The one that commands are about. */
struct session *plain_session(struct plain *plain);

/* Its game, or NULL while there is none to see. */
const struct game *plain_game(struct plain *plain);

void plain_refuse(const char *reason);

/* Each returns false if it refused. The second turns a setting on, or as the operand says. */
bool plain_allow(struct plain *plain, enum refusal refusal);
bool plain_switch(struct plain *plain, enum setting setting);

static inline bool plain_is_racing(const struct plain *plain, enum race_phase phase)
{
    return plain->racing.id != 0 && plain->racing.phase == phase;
}

void plain_leave_all_but_race(struct plain *plain);

/* From any lesson, race or watching. */
void plain_come_home(struct plain *plain);

/* Tells of a game that has just come into view, and of one that has just ended. */
void plain_introduce(struct plain *plain);
void plain_print_aftermath(struct plain *plain);
void plain_mention_displaced(struct plain *plain);

/* Deals the player's own next game, and goes to it. */
void plain_deal(struct plain *plain, struct deal deal);

#endif
