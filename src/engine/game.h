/* A game of either kind with its history. Play, loading and replays all go through game_move(). */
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

/* As written in files and typed in plain mode. */
extern const char *const move_names[MOVE_KINDS];

static inline bool move_has_target(enum move_kind kind)
{
    return kind == MOVE_TURN || kind == MOVE_FLAG || kind == MOVE_TAKE;
}

/* A prop, an undo or a redo, any of which makes a game assisted. */
static inline bool move_is_help(enum move_kind kind)
{
    return !move_has_target(kind);
}

struct move {
    enum move_kind kind;
    int target;       /* a tile or a card */
    uint32_t time_ms; /* on the game's clock */
    int wasted;       /* as many as the game had by then, so that a replay counts them too */
    uint8_t *kinds;   /* for a shuffle: the face of every card after it */
};

/* What a player has noted for their own use. No rule reads it, and undo leaves it alone. */
struct annotations {
    bool flag_mode; /* a click flags */
    bool pencilled[SEEK_MAX_TILES];
};

/* Large: keep it on the heap. Read the fields freely. */
struct game {
    struct setup setup;
    uint64_t id; /* of its save, or 0 */

    /* Undo reaches none of these five. */ bool assisted;
    bool hinted;          /* which makes it assisted too */
    bool counted;         /* it came with its ending, which is no new result */
    enum state first_end; /* so a loss that was undone stays a loss */
    int wasted;           /* clicks that the rules refused, which count against efficiency */

    bool cannot_be_lost; /* A race refuses a losing move, so a revive has no use there. */
    struct annotations annotations;

    struct move *log; /* every accepted move, undos and redos too */
    int move_count;
    int *history; /* indexes into the log: the moves in effect, then those that can be redone */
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

/* How far a game has got, in its own measure: 3BV solved, or cards cleared. */
struct progress {
    int done, total;
};

enum { GAME_MAX_FACES = 32 };

/* `setup` is copied. Release the game with game_free(), which takes NULL too. */
struct game *game_new(const struct setup *setup);
void game_free(struct game *game);

/* A new game with the same setup and the first `move_count` moves of this one. */
struct game *game_copy(const struct game *game, int move_count);

/* Makes the move and logs it, or changes nothing. `move.kinds` is copied. */
enum refusal game_move(struct game *game, struct move move);

/* Tries the move, in a game that has been dealt, and leaves no trace of it. */
enum refusal game_try(struct game *game, struct move move, enum state *outcome);

/* There are cards to take, and every one of them would lose. */
bool game_is_cornered(struct game *game);

/* How far it has got, from 0 to 99, by a measure that tells a rival nothing of the deal. */
int game_percent_shown(const struct game *game);

enum state game_state(const struct game *game);

/* Won, or lost beyond the help of any prop. Only such a game is filed as finished. */
bool game_is_over(const struct game *game);

/* Whether a hint or the odds could still tell the player anything. */
bool game_can_use_help(const struct game *game);

/* Whether there is anything to think about yet, and so whether the clock should have started. */
bool game_has_begun(const struct game *game);

struct progress game_progress(const struct game *game);

/* What that counts, as it heads a column of data. */
const char *game_measure(enum game_kind kind);

enum { MOST_STARS = 3 };

struct stars {
    int count; /* This is 0 for a game of a kind that earns none. */
    int guess; /* The tile whose turning cost the third star, or NO_TARGET. */
};

/*
 * The one rule for stars: one for a win, two with no undo, and three with no help and no guess.
 * Before a win it gives the most that can still be earned. After one it is too slow for each frame.
 */
struct stars game_stars(const struct game *game);

static inline int game_stars_won(const struct game *game)
{
    return game_state(game) == STATE_WON ? game_stars(game).count : 0;
}

/* The faces, as code points, that winning this game could add to an album. Returns how many. */
int game_faces(const struct game *game, uint32_t faces[GAME_MAX_FACES]);

/* The clock at the last move. */
uint32_t game_time_ms(const struct game *game);

/* The tile or card that the last move, undo or redo was about, or NO_TARGET. */
int game_last_target(const struct game *game);

/* The target that was played as the game began, or NO_TARGET. */
int game_start_target(const struct game *game);

static inline bool game_is_untouched(const struct game *game)
{
    return game->move_count == 0 && !game->assisted;
}

/* Where a cursor belongs: on the last move's target, or on the start before any move. */
static inline int game_focus(const struct game *game)
{
    return game->move_count > 0 ? game_last_target(game) : game_start_target(game);
}

#endif
