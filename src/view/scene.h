/* What a game's drawing is handed, and the parts of the picture that all games share. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "engine/seek/dealing/plots.h"
#include "play/session.h"
#include "view/widgets.h"
#include "words/game_words.h"

/* With no sidebar, a viewport this wide shows its figures in the title and the message instead. */
enum { ROOM_FOR_FIGURES = 60 };

struct message {
    struct phrase text; /* empty for none */
    enum role role;
    enum action offer; /* what a click on it does */
};

/* With the game's own view state, everything that one frame depends on. */
struct scene {
    const struct session *session;
    const struct game *game;     /* the session's */
    const struct player *player; /* for the settings */
    const struct look *look;
    const struct ending *ending; /* once the game is won or lost */
    struct area viewport;        /* the whole window */
    struct seek_part part; /* Only these tiles of Seek's board are shown, unless it has no size. */
    bool has_own_panel;    /* The screen draws a panel of its own, so the game has no sidebar. */
    struct phrase title;
    struct phrase status;     /* for the title bar, before the clock */
    struct phrase awards;     /* what a finished game earned */
    const char *introduction; /* It is shown only where it hides nothing, and may be empty. */
    struct message message;
    struct phrase clock; /* empty while it is hidden */
    uint32_t best_ms;
    int cursor;
    bool pointed; /* the last command was a click on the board */
    bool moving;
    int elapsed_ms;    /* since the last move, while `moving` */
    int celebrated_ms; /* since a win came to rest, while the confetti falls; else 0 */
};

static inline bool scene_allows(const struct scene *scene, enum ability ability)
{
    return session_check(scene->session, ability) == ACCEPTED;
}

/* How the game ended, and what that earned. */
void scene_append_result(const struct scene *scene, struct painter painter, struct area *area);

/* A paragraph that is left out rather than cut short. */
void scene_append_note(struct painter painter, struct area *area, const char *note, enum role role);

/* The message; else, if `brief` says that no result is on show, the result. */
struct message scene_message(const struct scene *scene, bool brief);

#endif
