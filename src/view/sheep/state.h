/* What the view keeps of a game of Sheep. Undo restores none of it. */
#ifndef VIEW_SHEEP_STATE_H
#define VIEW_SHEEP_STATE_H

#include "engine/sheep/rules/showing.h"
#include "view/scene.h"
#include "view/sheep/cursor.h"
#include "view/sheep/layout.h"
#include "view/sheep/shortcuts.h"

enum advice_purpose {
    ADVICE_HINT,
    ADVICE_REWIND,     /* go back to where the game could be won, without being asked again */
    ADVICE_AFTER_LOSS, /* nobody asked, so it shows no sign of life and takes no key */
};

struct sheep_advice {
    struct sheep_advisor *search; /* NULL unless one is under way */
    enum advice_purpose purpose;
    struct sheep_hint hint; /* the last found for this position; its card is NO_CARD if none was */
};

struct sheep_view_state {
    struct sheep_screen_layout layout; /* as last arranged */
    struct point scroll;               /* cells */
    bool panned;                       /* by its scroll marks, so the cursor may be out of view */
    struct sheep_motion motion;
    struct cursor_trail trail;
    struct shortcuts shortcuts;

    /* These two are for a game in play, and are first set when it opens. */
    struct sheep_advice advice;
    int inspected; /* a covered card whose holders are lit, or NO_CARD */
};

static inline bool sheep_is_open_pile(const struct game *game)
{
    return deal_is_puzzle(&game->setup.deal) || game->setup.deal.sheep.level > SHEEP_HIDING_LEVELS;
}

/* An open pile is read at a glance, for which the farm's shapes are better. */
static inline enum deck sheep_deck(const struct look *look, const struct session *session)
{
    return deck_chosen(player_setting(session->player, SETTING_DECK),
                       look->deck == DECK_FARM || sheep_is_open_pile(session->game));
}

/* What every part of the drawing is handed. */
struct sheep_drawing {
    const struct scene *scene;
    const struct sheep_view_state *state;
    const struct sheep_showing *showing;
    struct painter painter;
    int chosen;      /* the free card at the cursor, or NO_CARD */
    int marked_kind; /* that of the chosen card, or -1 */
};

#endif
