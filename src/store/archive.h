/* A player's folder of saves and replays, as a list. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "engine/category.h"
#include "store/disk.h"
#include "store/summary.h"

struct archived {
    char stem[64]; /* the name without its .save or .replay */
    enum game_kind kind;
    bool finished;
    struct summary summary;
    bool unsummarized;  /* no stored summary fits, so it was worked out or is all zeros */
    int64_t changed_ms; /* by its file, since 1970 */
};

/* Most recently played first. */
static inline bool archived_is_daily(const struct archived *game, enum daily daily, uint64_t day)
{
    return game->summary.daily && game->summary.seed == day &&
           daily_of(game->kind, game->summary.puzzle ? MODE_DAILY_PUZZLE : MODE_DAILY) == daily;
}

struct archive {
    struct archived *games;
    int count;
};

/* Plays through no game that has a summary, and writes nothing. */
struct archive archive_list(const char *folder);
void archive_free(struct archive *archive);

struct path archive_stem(const char *folder, const struct archived *game);
struct path archive_file(const char *folder, const struct archived *game);

/* The game of this kind that was played last, if it is unfinished; else NULL. */
const struct archived *archive_in_progress(const struct archive *archive, enum game_kind kind);

/* Of those, the one that was played last. NULL if neither game has one. */
const struct archived *archive_latest_in_progress(const struct archive *archive);

/*
 * The latest try at a puzzle of the journey, unless that try was won; else NULL. A lost try is
 * among the finished games.
 */
const struct archived *archive_begun_puzzle(const char *folder, const struct archive *archive,
                                            const struct category *puzzle);

/* Counted apart for finished and unfinished games, so that new replays push out no save. */
enum { ARCHIVE_KEPT_GAMES = 30 };

/*
 * Removes the oldest games beyond that many or beyond `kept_bytes`, and stray files. It spares
 * the games in progress, the journey's begun puzzles, and a daily's first try while that counts.
 * Call it with no save claimed.
 */
void archive_prune(const char *folder, size_t kept_bytes, uint64_t today);

#endif
