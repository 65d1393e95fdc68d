/*
 * An archive lists the saves and replays in a player's folder. A save is an unfinished game, and a
 * replay is a finished one. A game's stem is the name of its file without the suffix.
 */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "engine/category.h"
#include "store/disk.h"
#include "store/summary.h"

struct archived {
    char stem[64];
    enum game_kind kind;
    bool finished;
    struct summary summary;
    /* No stored summary was up to date, so `summary` was worked out or is left blank. */
    bool unsummarized;
    int64_t changed_ms; /* The file was last modified at this time, in ms since 1970. */
};

static inline bool archived_is_daily(const struct archived *game, enum daily daily, uint64_t day)
{
    return game->summary.daily && game->summary.seed == day &&
           daily_of(game->kind, game->summary.puzzle ? MODE_DAILY_PUZZLE : MODE_DAILY) == daily;
}

/* An archive has the most recently played game first. */
struct archive {
    struct archived *games;
    int count;
};

/*
 * Lists the folder, for the caller to free with archive_free(). It writes nothing, and replays a
 * game's moves only if the game has no up-to-date summary.
 */
struct archive archive_list(const char *folder);
void archive_free(struct archive *archive);

struct path archive_stem(const char *folder, const struct archived *game);
struct path archive_file(const char *folder, const struct archived *game);

/* Returns the last-played game of this kind if that game is unfinished, or else NULL. */
const struct archived *archive_in_progress(const struct archive *archive, enum game_kind kind);

/* Returns the most recently played of the games that archive_in_progress() gives, or NULL. */
const struct archived *archive_latest_in_progress(const struct archive *archive);

/*
 * Returns the latest try at a puzzle of the journey, or NULL if there is none or it was won. The
 * try may be a finished game, if it was lost.
 */
const struct archived *archive_begun_puzzle(const char *folder, const struct archive *archive,
                                            const struct category *puzzle);

/* The limit applies to saves and replays separately, so that new replays push out no save. */
enum { ARCHIVE_KEPT_GAMES = 30 };

/*
 * Removes stray files, and the oldest games beyond ARCHIVE_KEPT_GAMES or `kept_bytes`. It spares
 * the games in progress, the journey's begun puzzles, and a daily's first try while that still
 * counts. The caller must hold no claim from save_claim().
 */
void archive_prune(const char *folder, size_t kept_bytes, uint64_t today);

#endif
