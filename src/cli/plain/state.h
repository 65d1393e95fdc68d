/*
 * A struct plain records where the player is in plain mode. The functions here are those that every
 * command needs, to refuse, to leave one game and to arrive at another.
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
    struct watch *watch; /* `watch` is NULL unless the player is watching a guest. */

    struct field *field; /* `field` is NULL unless the player is in the field. */
    struct invitation invitation;
    struct headlines headlines; /* These headlines greeted the guest on arrival. */

    struct span line;  /* `line` is the whole command. */
    struct span rest;  /* `rest` is what follows the command's first word. */
    struct span typed; /* `typed` is `rest` as it was typed, with any # comment. */

    int hints;                      /* This many hints were given since the last move. */
    int audience;                   /* The player was last told of this many watchers. */
    bool knows_queries[GAME_KINDS]; /* What can be asked of each game is said only once. */
    bool quitting;
};

/* Returns the session in view, to which commands apply. */
struct session *plain_session(struct plain *plain);

/* Returns the game in view, or NULL while there is none to see. */
const struct game *plain_game(struct plain *plain);

void plain_refuse(const char *reason);

/* Returns true for ACCEPTED. Otherwise it prints the refusal and returns false. */
bool plain_allow(struct plain *plain, enum refusal refusal);
/* Turns a setting on, or sets it as the operand says. Returns false if it refused the operand. */
bool plain_switch(struct plain *plain, enum setting setting);

static inline bool plain_is_racing(const struct plain *plain, enum race_phase phase)
{
    return plain->racing.id != 0 && plain->racing.phase == phase;
}

void plain_leave_all_but_race(struct plain *plain);

/* Leaves any lesson, race, field or watch, so that the player's own game is in view. */
void plain_return_to_own_game(struct plain *plain);

/* Describes a game that has just come into view. */
void plain_introduce(struct plain *plain);
/* Prints what follows a move: a ghost's pace, a walk-through's step, or what an ending earned. */
void plain_print_aftermath(struct plain *plain);
void plain_mention_displaced(struct plain *plain);

/* Deals the player's own next game, and goes to it. */
void plain_deal(struct plain *plain, struct deal deal);

#endif
