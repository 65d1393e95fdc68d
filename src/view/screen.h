/*
 * A screen is private state and a table of functions. No screen knows of another: to leave, it
 * returns a route, which names a destination and carries what that destination needs.
 */
#ifndef VIEW_SCREEN_H
#define VIEW_SCREEN_H

#include "arcade/guests.h"
#include "view/event.h"
#include "view/widgets.h"
#include "words/places.h"

/* The context is all that a screen is told of the world. */
struct context {
    struct session *session;
    struct player *player; /* The current time is `player->now`. */
    struct look look;
    struct area window;
};

enum destination {
    GO_NOWHERE,
    GO_BACK,              /* Returns to the screen beneath, or quits if there is none. */
    GO_BACK_WITH_COMMAND, /* Returns to the screen beneath, and gives it `command`. */
    GO_OUT,
    GO_TITLE,
    GO_MENU,     /* Returns to the menu page that was left, and shows `objection`. */
    GO_GAME,     /* Shows the session's game. */
    GO_DEAL,     /* Deals `deal`, and then shows the game. */
    GO_HELP,     /* Shows the help for the game of this `kind`, after any `preface`. */
    GO_SHARE,    /* Shares the result of `game`, or of the journey if `game` is NULL. */
    GO_DETAILS,  /* Shows the figures and seed of `game`. */
    GO_REPLAY,   /* Shows `replay`. */
    GO_LESSON,   /* Opens the lesson whose number is `lesson`. */
    GO_NICKNAME, /* Asks for a new nickname. */
    GO_FRIEND,   /* Asks for a deal that a friend has shared. */
    GO_WATCH,    /* Watches the guest with this `nickname`. */
    GO_RACE,     /* Joins the race whose id is `race`. */

    GO_JOURNEY, /* Opens the journey's map at `category`, or at the next puzzle for NULL. */
    GO_CHAPTER, /* Shows the end of the chapter that the puzzle `category` has finished. */
    GO_PARTY,   /* Shows the party that ends the journey, after the puzzle `category`. */
    GO_FIELD,
    GO_LAST_FIELD, /* Shows the last field's picture, unless the guest has been in the new one. */
    GO_CALENDAR,
    GO_ALBUM,
};

struct replay {
    struct game *recording; /* The replay screen takes the recording over, and frees it. */
    struct nickname owner;  /* The owner is empty for the player's own game. */
    bool is_result;         /* The replay opens at its end, and may be shared or tried again. */
};

/* A route says where to go next. Its destination decides which member of the union is used. */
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
    const struct place_help *place; /* The help opens on this place, unless it is NULL. */
    /* The help lists only the keys that this policy allows. With NULL, it lists them all. */
    const struct session_policy *policy;
};

static inline struct route route_to(enum destination to)
{
    return (struct route){.to = to};
}

/* A screen reports what it is doing, so that the main loop knows when to draw and to wake. */
struct activity {
    const struct session *session; /* The screen is for this session, unless it is NULL. */
    bool shows_game; /* The session's game is on show, so its clock may run and others may watch. */
    bool animating;  /* Another frame will soon replace one that is drawn now. */
    bool slow_work;  /* A frame should announce the work before it is done. */
    bool is_waiting; /* The player is waiting for other guests, and so is not idle. */
    bool is_asking;  /* The screen is asking a question, which ACTION_YES answers. */
    bool frees_mouse;  /* The mouse is left to the terminal, so that text can be selected. */
    int64_t change_at; /* The picture next changes by itself at this time, animation aside. */
    int64_t think_at;  /* The next think() is due at this time. Either time may be NEVER. */
};

struct screen_type {
    /* Draws without changing anything: the same state and context always give the same picture. */
    void (*draw)(const void *state, const struct context *context, struct painter painter);
    struct route (*handle_command)(void *state, const struct context *context,
                                   struct command command);

    bool is_for_text; /* The screen takes typed text, so no letter is a command. */

    /* A screen leaves NULL any of the functions below that it has no use for. */

    /* Catches up with the time and the window. It is called before every frame. */
    void (*update)(void *state, const struct context *context);

    /* Cuts any animation short. */
    void (*settle)(void *state);

    /* Offers the screen a key as text. Returns true if it was taken, and so is no command. */
    bool (*type)(void *state, const struct context *context, struct event event);

    /* Reports that the mouse was dragged or released over `target`, which may be NO_TARGET. */
    void (*drag)(void *state, const struct context *context, int target, bool released);

    /* Does the one job that the screen exists for, such as dealing, before any input is taken. */
    struct route (*work)(void *state, const struct context *context);

    /*
     * Does a slice of a long task, or looks for news, between events. Returns whether the picture
     * has changed.
     */
    bool (*think)(void *state, const struct context *context);

    struct activity (*activity)(const void *state, const struct context *context);

    /* Frees whatever the state owns. The app frees the state itself. */
    void (*release)(void *state);
};

struct screen {
    const struct screen_type *type;
    void *state;
};

#endif
