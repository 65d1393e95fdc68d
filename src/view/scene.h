/* A scene is what a game needs to draw one frame. The parts that all games draw are here too. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "engine/seek/dealing/plots.h"
#include "play/session.h"
#include "view/widgets.h"
#include "words/game_words.h"

/* From this width up, a game with no sidebar shows its figures in the title bar and message. */
enum { ROOM_FOR_FIGURES = 60 };

struct message {
    struct phrase text; /* Empty text means that there is no message. */
    enum role role;
    enum action offer; /* A click on the message gives this action. */
};

/* A frame depends on nothing but the scene and the game's own view state. */
struct scene {
    const struct session *session;
    const struct game *game;     /* The game belongs to the session. */
    const struct player *player; /* The player supplies the settings and the sheep's gifts. */
    const struct look *look;
    const struct ending *ending; /* The ending is valid once the game is won or lost. */
    struct area viewport;        /* The game draws here, from its title bar to its key bar. */
    struct seek_part part; /* Only these tiles of Seek's board are shown, unless it has no size. */
    bool has_own_panel;    /* The screen draws a panel of its own, so the game has no sidebar. */
    bool part_is_cleared;  /* The operators in `part` are shown, as after a win. */
    int found;             /* This many operators are shown in cleared parts, and need no flag. */
    struct phrase title;
    struct phrase status; /* The title bar shows the status before the clock. */
    struct phrase awards; /* The awards tell what a finished game earned. */
    /* The introduction may be empty, and is shown only where it hides nothing. */
    const char *introduction;
    struct message message;
    struct phrase clock; /* The clock is empty while it is hidden. */
    uint32_t best_ms;
    int cursor;
    bool pointed; /* The last command was a click on the board. */
    bool moving;
    int elapsed_ms;    /* While `moving`, this time has passed since the last move. */
    int celebrated_ms; /* Confetti has been falling for this long. It is 0 when none falls. */
};

static inline bool scene_allows(const struct scene *scene, enum ability ability)
{
    return session_check(scene->session, ability) == ACCEPTED;
}

/* Draws how the game ended and what it earned, and takes the rows used off the top of `area`. */
void scene_append_result(const struct scene *scene, struct painter painter, struct area *area);

/* Appends a paragraph and a gap, or nothing if the whole paragraph does not fit. */
void scene_append_note(struct painter painter, struct area *area, const char *note, enum role role);

/*
 * Returns the scene's message. If that is empty and the game has ended, `brief` asks for the result
 * as a message instead, which suits a layout with no other place for the result.
 */
struct message scene_message(const struct scene *scene, bool brief);

#endif
