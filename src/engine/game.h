/*
 * A game holds a position of Seek or Sheep, and the history of its moves. Play, loading and replays
 * all go through game_move().
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/seek/rules/rules.h"
#include "engine/setup.h"
#include "engine/sheep/solving/advice.h"

enum { GAME_MAX_MOVES = 200000, MOVE_MAX_KINDS = SHEEP_MAX_CARDS };

enum move_kind {
    MOVE_TURN,
    MOVE_FLAG,
    MOVE_TAKE,
    MOVE_ASIDE,
    MOVE_SHUFFLE,
    MOVE_REVIVE,
    MOVE_UNDO,
    MOVE_REDO,
};

enum { MOVE_KINDS = MOVE_REDO + 1 };

/* Files and plain mode use these names for the moves. */
extern const char *const move_names[MOVE_KINDS];

static inline bool move_has_target(enum move_kind kind)
{
    return kind == MOVE_TURN || kind == MOVE_FLAG || kind == MOVE_TAKE;
}

/* Returns true for a prop, an undo or a redo, any of which makes a game assisted. */
static inline bool move_is_help(enum move_kind kind)
{
    return !move_has_target(kind);
}

struct move {
    enum move_kind kind;
    int target;       /* The target is a tile or a card. */
    uint32_t time_ms; /* The time is read from the game's clock. */
    int wasted;       /* The game had wasted this many clicks by then. A replay counts them too. */
    uint8_t *kinds;   /* A shuffle lists the new face of every card here. */
};

/* Annotations are the player's own notes. No rule reads them, and undo leaves them alone. */
struct annotations {
    bool flag_mode; /* A click sets a flag instead of turning a tile. */
    bool pencilled[SEEK_MAX_TILES];
};

/* A game is large, so keep it on the heap. Any code may read its fields. */
struct game {
    struct setup setup;
    uint64_t id; /* The id names the game's save, and is 0 if there is none. */

    /* Undo does not restore the five fields from `assisted` to `wasted`. */
    bool assisted;
    bool hinted;          /* Taking a hint also sets `assisted`. */
    bool came_ended;      /* The game had ended before it was opened, so it gives no new result. */
    enum state first_end; /* The first ending is kept, so a loss that is undone stays a loss. */
    int wasted;           /* Clicks that the rules refused count against efficiency. */

    bool cannot_be_lost; /* A race refuses a losing move, so a revive has no use there. */
    struct annotations annotations;

    struct move *log; /* The log holds every accepted move, including undos and redos. */
    int move_count;
    /*
     * The history holds indexes into the log: first the `applied` moves that are in effect, then
     * the `redoable` moves that were undone.
     */
    int *history;
    int applied, redoable;
    size_t log_capacity, history_capacity;

    union {
        struct seek seek;
        struct {
            struct sheep sheep;
            struct sheep_guide guide;
        };
    };
};

/*
 * Each game has its own measure of progress. Sheep counts the cards cleared. Seek counts the solved
 * part of the 3BV, which is the fewest clicks that clear the board.
 */
struct progress {
    int done, total;
};

enum { GAME_MAX_FACES = 32 };

/* Starts a game from a copy of `setup`. Release it with game_free(), which accepts NULL. */
struct game *game_new(const struct setup *setup);
void game_free(struct game *game);

/* Returns a new game with the setup and the first `move_count` moves of `game`. */
struct game *game_copy(const struct game *game, int move_count);

/* Makes the move and logs it, or refuses it and changes nothing. `move.kinds` is copied. */
enum refusal game_move(struct game *game, struct move move);

/* Finds the state that a move would lead to, and leaves no trace. The game must have been dealt. */
enum refusal game_try(struct game *game, struct move move, enum state *outcome);

/* Returns true if there are cards to take, and taking any of them would lose. */
bool game_is_cornered(struct game *game);

/* Returns progress from 0 to 99, by a measure that tells a rival nothing about the deal. */
int game_percent_shown(const struct game *game);

enum state game_state(const struct game *game);

/*
 * Returns whether the game is won, or lost beyond the help of any prop. Only such a game is filed
 * as finished.
 */
bool game_is_over(const struct game *game);

/* Returns whether a hint or the odds could still tell the player anything. */
bool game_can_use_help(const struct game *game);

/* Returns whether the player has anything to think about yet, which is when the clock starts. */
bool game_has_begun(const struct game *game);

struct progress game_progress(const struct game *game);

/* Returns the unit of game_progress(), as the heading for a column of data. */
const char *game_measure(enum game_kind kind);

enum { MOST_STARS = 3 };

struct stars {
    int count; /* The count is 0 if the game's category earns no stars. */
    int guess; /* Turning this tile cost the third star. It is NO_TARGET if no guess did. */
};

/*
 * Awards one star for a win, two for a win with no undo, and three for a win with no help and no
 * guess. Before a win, the count is the most that can still be earned. After a win, the search for
 * guesses is too slow to run for every frame.
 */
struct stars game_stars(const struct game *game);

static inline int game_stars_won(const struct game *game)
{
    return game_state(game) == STATE_WON ? game_stars(game).count : 0;
}

/* Lists the faces, as code points, that a win could add to the album. Returns how many. */
int game_faces(const struct game *game, uint32_t faces[GAME_MAX_FACES]);

/* Returns the time on the clock at the last move. */
uint32_t game_time_ms(const struct game *game);

/* Returns the tile or card that the last move, undo or redo was about, or NO_TARGET. */
int game_last_target(const struct game *game);

/* Returns the target that was played for the player as the game began, or NO_TARGET. */
int game_start_target(const struct game *game);

static inline bool game_is_untouched(const struct game *game)
{
    return game->move_count == 0 && !game->assisted;
}

/* Returns where a cursor belongs: on the last move's target, or on the start before any move. */
static inline int game_focus(const struct game *game)
{
    return game->move_count > 0 ? game_last_target(game) : game_start_target(game);
}

#endif
