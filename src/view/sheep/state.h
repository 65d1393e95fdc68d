/* The view keeps this state for a game of Sheep, apart from the game. Undo restores none of it. */
#ifndef VIEW_SHEEP_STATE_H
#define VIEW_SHEEP_STATE_H

#include "engine/sheep/rules/showing.h"
#include "view/scene.h"
#include "view/sheep/cursor.h"
#include "view/sheep/layout.h"
#include "view/sheep/shortcuts.h"

enum advice_purpose {
    ADVICE_HINT,
    ADVICE_REWIND,     /* The game goes back to where it could be won, without asking again. */
    ADVICE_AFTER_LOSS, /* Nobody asked for the search, so it shows no progress and takes no key. */
};

struct sheep_advice {
    /* The advice owns the search, which is NULL unless one is under way. */
    struct sheep_advisor *search;
    enum advice_purpose purpose;
    /* This hint was the last found for the position. Its card is NO_CARD if none was found. */
    struct sheep_hint hint;
};

struct sheep_view_state {
    struct sheep_screen_layout layout; /* sheep_arrange() sets the layout before each frame. */
    struct point scroll;               /* The pile is scrolled by this many cells. */
    bool panned; /* The player has scrolled the pile, so the cursor may be out of view. */
    struct sheep_motion motion;
    struct cursor_trail trail;
    struct shortcuts shortcuts;

    /* `advice` and `inspected` are only for a game in play, and are first set when it opens. */
    struct sheep_advice advice;
    int inspected; /* The cards that hold down this covered card are lit. NO_CARD lights none. */
};

static inline bool sheep_is_open_pile(const struct game *game)
{
    return deal_is_puzzle(&game->setup.deal) || game->setup.deal.sheep.level > SHEEP_HIDING_LEVELS;
}

/* An open pile is read at a glance, so it defaults to the farm deck, whose shapes are clearer. */
static inline enum deck sheep_deck(const struct look *look, const struct session *session)
{
    return deck_chosen(player_setting(session->player, SETTING_DECK),
                       look->deck == DECK_FARM || sheep_is_open_pile(session->game));
}

/* Every function that draws a part of Sheep is handed this struct. */
struct sheep_drawing {
    const struct scene *scene;
    const struct sheep_view_state *state;
    const struct sheep_showing *showing;
    struct painter painter;
    int chosen;      /* The chosen card is the free card at the cursor, or NO_CARD. */
    int marked_kind; /* Cards of this kind are marked. -1 marks none. */
};

#endif
