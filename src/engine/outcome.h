/* The rules of both games answer with these states and refusals. */
#ifndef ENGINE_OUTCOME_H
#define ENGINE_OUTCOME_H

#include <stdbool.h>

enum state { STATE_PLAYING, STATE_WON, STATE_LOST };

/* A refusal says why a move, a deal or a request for help was denied. It changes nothing. */
enum refusal {
    ACCEPTED,
    REFUSED_OVER,
    REFUSED_OTHER_GAME,
    REFUSED_TOO_LONG,
    REFUSED_NO_UNDO,
    REFUSED_NO_REDO,
    REFUSED_NO_HELP,
    REFUSED_NO_PROPS,
    REFUSED_IN_LESSON,
    REFUSED_IN_RACE,
    REFUSED_RACE_NOT_ON,
    REFUSED_IN_FIELD,
    REFUSED_BEATEN,
    REFUSED_WOKE,
    REFUSED_PLOT_CLEARED,
    REFUSED_OTHERS_FLAG,
    REFUSED_NOT_STORED,
    REFUSED_WATCHING,
    REFUSED_FIRST_LEVEL,
    REFUSED_LAST_LEVEL,
    REFUSED_LAST_LESSON,
    REFUSED_FATAL,
    REFUSED_WAITING,
    REFUSED_BY_JUDGE,
    REFUSED_FUTURE_DAY,
    REFUSED_DAILY_FIRST,
    REFUSED_NO_GHOST,
    REFUSED_NO_ROOM,
    REFUSED_TOO_DENSE,
    REFUSED_TOO_CRAMPED,
    REFUSED_NO_SUCH_LOGIC,
    REFUSED_ODDS_TOO_HARD,
    REFUSED_NO_TILE,
    REFUSED_FLAGGED,
    REFUSED_TURNED,
    REFUSED_SHY,
    REFUSED_CHORD_FLAGS,
    REFUSED_CHORD_DONE,
    REFUSED_COUNT_FLAGS,
    REFUSED_COUNT_DONE,
    REFUSED_NO_FAIR_BOARD,
    REFUSED_NO_CARD,
    REFUSED_COVERED,
    REFUSED_ASLEEP,
    REFUSED_TAKEN,
    REFUSED_PROP_USED,
    REFUSED_SLOT_EMPTY,
    REFUSED_PILE_EMPTY,
    REFUSED_OTHER_FACES,
    REFUSED_SLOT_NOT_FULL,
};

/* Returns whether the move was aimed at a real tile of a game in play, but did nothing there. */
bool refusal_wastes_a_click(enum refusal refusal);

/* Returns an English sentence, which the translation catalogue also holds. */
const char *refusal_text(enum refusal refusal);

#endif
