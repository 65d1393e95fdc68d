/*
 * Every screen on which a game is played uses this module for the commands, buttons and key bar
 * marks that they share.
 */
#ifndef VIEW_SCREENS_PLAYING_H
#define VIEW_SCREENS_PLAYING_H

#include "view/game_view.h"

struct playing {
    struct game_view view;
    bool paused;            /* While paused, the game takes no input and does no work. */
    enum action confirming; /* The question on the screen is about this action. */
    bool is_just_back; /* The last key brought this game back after another had displaced it. */
    int audience;
    int64_t recount_at; /* The audience is counted again at the first frame after this time. */
};

/* Shows the session's game as it stands. `playing` must be zeroed before its first use. */
void playing_open(struct playing *playing, struct session *session);

void playing_update(struct playing *playing, const struct scene *scene);

/* Adds the game's own buttons, as far as the session allows them. */
void playing_list_keys(const struct playing *playing, const struct scene *scene,
                       struct button_list *keys);

/* Draws the game, and a key bar of `keys` that is `bar_width` columns wide. */
void playing_draw(const struct playing *playing, const struct scene *scene, struct painter painter,
                  const struct button_list *keys, int bar_width);

/*
 * Asks the player to confirm `action`. The answer is ACTION_YES and not a second press, so that a
 * held key cannot give it.
 */
void playing_ask(struct playing *playing, enum action action, const char *question);

/*
 * Puts the question away. Returns the action that was asked about if `command` says yes, and
 * otherwise ACTION_NONE.
 */
enum action playing_take_answer(struct playing *playing, struct command command);

/* Handles help, sharing, details, undo and redo, and passes other commands to the game. */
struct route playing_handle_command(struct playing *playing, const struct context *context,
                                    struct command command);

/*
 * A screen whose state begins with a struct playing can put the functions below straight into its
 * struct screen_type.
 */
bool playing_type(void *state, const struct context *context, struct event event);
void playing_drag(void *state, const struct context *context, int target, bool released);
void playing_settle(void *state);
bool playing_think(void *state, const struct context *context);
struct activity playing_activity(const void *state, const struct context *context);
void playing_release(void *state);

/* PLAYING_INPUT fills the three members of struct screen_type that all playing screens share. */
#define PLAYING_INPUT .type = playing_type, .drag = playing_drag, .settle = playing_settle

#endif
