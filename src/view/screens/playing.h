/* What the screens on which a game is played have in common: its commands, buttons and marks. */
#ifndef VIEW_SCREENS_PLAYING_H
#define VIEW_SCREENS_PLAYING_H

#include "view/game_view.h"

struct playing {
    struct game_view view;
    bool paused;            /* it takes no input, and does no work */
    enum action confirming; /* what the question on the screen is about */
    bool is_just_back;      /* the last key brought this game back from behind another */
    int audience;
    int64_t recount_at; /* the audience is counted at the first frame after this */
};

/* Shows the session's game, as it stands. Begin with a zeroed one. */
void playing_open(struct playing *playing, struct session *session);

void playing_update(struct playing *playing, const struct scene *scene);

/* Adds the game's own buttons, as far as the session allows them. */
void playing_list_keys(const struct playing *playing, const struct scene *scene,
                       struct button_list *keys);

/* Draws the game, and a key bar of `keys` that is so wide. */
void playing_draw(const struct playing *playing, const struct scene *scene, struct painter painter,
                  const struct button_list *keys, int bar_width);

/* The answer is ACTION_YES and not a second press, so that a key which is held cannot give it. */
void playing_ask(struct playing *playing, enum action action, const char *question);

/* Puts the question away. Returns what it was about if `command` says yes, and else ACTION_NONE. */
enum action playing_take_answer(struct playing *playing, struct command command);

/* Help, sharing, undo, and whatever the game itself obeys. */
struct route playing_handle_command(struct playing *playing, const struct context *context,
                                    struct command command);

/* These serve as they are in the table of a screen whose state begins with a struct playing. */
bool playing_type(void *state, const struct context *context, struct event event);
void playing_drag(void *state, const struct context *context, int target, bool released);
void playing_settle(void *state);
bool playing_think(void *state, const struct context *context);
struct activity playing_activity(const void *state, const struct context *context);
void playing_release(void *state);

/* The three of them that every such screen takes. */
#define PLAYING_INPUT .type = playing_type, .drag = playing_drag, .settle = playing_settle

#endif
