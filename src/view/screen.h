/* What every screen is: private state, and a table of functions. No screen knows of another. */
#ifndef VIEW_SCREEN_H
#define VIEW_SCREEN_H

#include "arcade/guests.h"
#include "view/event.h"
#include "view/widgets.h"
#include "words/places.h"

/* All that a screen is told of the world. */
struct context {
    struct session *session;
    struct player *player; /* whose `now` is the time */
    struct look look;
    struct area window;
};

enum destination {
    GO_NOWHERE,
    GO_BACK,              /* to the screen beneath, or out if there is none */
    GO_BACK_WITH_COMMAND, /* to the screen beneath, which is given the `command` */
    GO_OUT,
    GO_TITLE,
    GO_MENU,     /* to the page that was left, with an `objection` */
    GO_GAME,     /* the session's */
    GO_DEAL,     /* and then to the game, with `deal` */
    GO_HELP,     /* for the game of this `kind`, after any `preface` about the place */
    GO_SHARE,    /* the result of this `game`, or for NULL the journey's */
    GO_DETAILS,  /* of this `game` */
    GO_REPLAY,   /* with this `replay` */
    GO_LESSON,   /* whose number is `lesson` */
    GO_NICKNAME, /* to change it */
    GO_FRIEND,   /* to ask for a friend's deal */
    GO_WATCH,    /* the guest with this `nickname` */
    GO_RACE,     /* whose id is `race` */

    GO_JOURNEY, /* at this `category`, or for NULL at the next */
    GO_CHAPTER, /* to the end of the chapter that this `category` has finished */
    GO_PARTY,   /* after this `category` */
    GO_FIELD,
    GO_LAST_FIELD, /* to its picture, unless the guest has been in the next already */
    GO_CALENDAR,
    GO_ALBUM,
};

struct replay {
    struct game *recording; /* which is handed over */
    struct nickname owner;  /* empty for the player's own */
    bool is_result;         /* it opens at its end, and may be shared or tried again */
};

/* Where to go next. */
struct route {
    enum destination to;
    union {
        const char *objection;
        struct command command;
        struct deal deal;
        enum game_kind kind;
        const struct game *game;
        struct replay replay;
        const struct category *category;
        int lesson;
        struct nickname nickname;
        uint64_t race;
    };
    struct phrase preface;
    const struct place_help *place;      /* The help opens on this, unless it is NULL. */
    const struct session_policy *policy; /* that the keys in the help are kept to, or NULL */
};

static inline struct route route_to(enum destination to)
{
    return (struct route){.to = to};
}

struct activity {
    const struct session *session; /* that the screen is for, or NULL */
    bool shows_game;               /* that game, so its clock may run and others may watch */
    bool animating;                /* another frame will soon replace one drawn now */
    bool slow_work;                /* a frame should announce the work before it is done */
    bool is_waiting;               /* on other guests, and so is not idle */
    bool is_asking;                /* a question, which ACTION_YES answers */
    bool frees_mouse;              /* so that the terminal can select text */
    int64_t change_at;             /* when the picture next changes by itself, animation aside */
    int64_t think_at;              /* when think() next has work to do */
};

struct screen_type {
    /* Changes nothing: the same state and context always give the same picture. */
    void (*draw)(const void *state, const struct context *context, struct painter painter);
    struct route (*handle_command)(void *state, const struct context *context,
                                   struct command command);

    bool is_for_text; /* so no letter is a command */

    /* A screen that has no use for one of these leaves it NULL. */

    /* Catches up with the time and the window. It is called before every frame. */
    void (*update)(void *state, const struct context *context);

    /* Cuts any animation short. */
    void (*settle)(void *state);

    /* Returns whether the key was taken as text, and so is no command. */
    bool (*type)(void *state, const struct context *context, struct event event);

    /* After a press, the mouse has moved or been let go over this target, or NO_TARGET. */
    void (*drag)(void *state, const struct context *context, int target, bool released);

    /* What the screen exists to do, before it takes any input. */
    struct route (*work)(void *state, const struct context *context);

    /* A slice of a long task, or a look for news, between events. Returns whether the picture has
     * changed. */
    bool (*think)(void *state, const struct context *context);

    struct activity (*activity)(const void *state, const struct context *context);

    /* Whatever the state owns. The state itself is freed by the app. */
    void (*release)(void *state);
};

struct screen {
    const struct screen_type *type;
    void *state;
};

#endif
