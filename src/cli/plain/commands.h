/*
 * Each command of plain mode prints its reply, except for the closing line with the state. Only the
 * table in commands.c and the loop call these functions, so none of their files needs another.
 */
#ifndef CLI_PLAIN_COMMANDS_H
#define CLI_PLAIN_COMMANDS_H

#include "cli/plain/state.h"

/* Runs the command in `text`, which is one line as it was typed. */
void plain_run_line(struct plain *plain, struct span text);

typedef void plain_command(struct plain *plain);

/* game.c has the commands that act on the game in view. */
plain_command command_move, command_hint, command_odds, command_pencil, command_share_daily,
    command_look, command_review, command_share;

/* deals.c has the commands that go to another game or lesson. */
plain_command command_back, command_new, command_another, command_next, command_retry, command_game,
    command_friend, command_learn;
void plain_open_lessons(struct plain *plain);

/* dailies.c lists and starts the dailies. */
plain_command command_today, command_calendar, command_daily;
void plain_mention_today(const struct player *player);

/* journey.c lists and starts the journey's puzzles. */
plain_command command_journey;

/* records.c prints the player's results. */
plain_command command_records, command_stars, command_album, command_scores;

/* guests.c deals with the other guests of an arcade. */
plain_command command_name, command_who, command_watch, command_ghost, command_private,
    command_week, command_say;
void plain_follow_reactions(struct plain *plain);
void plain_greet_guest(const struct plain *plain);
void plain_follow_invitation(struct plain *plain);
void plain_follow_watch(struct plain *plain);

/* field.c enters, follows and describes the field. */
plain_command command_field, plain_find_work, plain_follow_field;
void plain_describe_field(const struct plain *plain, bool with_people);

/* races.c opens, joins and follows races. */
plain_command command_race, command_join, command_start, command_resign, command_rematch,
    command_replay;
void plain_join_race(struct plain *plain, uint64_t id);
void plain_follow_race(struct plain *plain);
void plain_await_countdown(struct plain *plain);

#endif
