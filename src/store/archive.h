/* A player's folder of saves and replays, as a list. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "engine/game.h"
#include "store/disk.h"

#include <time.h>

struct archived {
    char stem[64]; /* the name without its .save or .replay */
    enum game_kind kind;
    bool finished;
    struct timespec played;
    size_t size;
};

/* Most recently played first. */
struct archive {
    struct archived *games;
    int count;
};

struct archive archive_list(const struct path *folder);
void archive_free(struct archive *archive);

struct path archive_stem(const struct path *folder, const struct archived *game);
struct path archive_file(const struct path *folder, const struct archived *game);

/* A game for the caller to free, or NULL. */
struct game *archive_load(const struct path *folder, const struct archived *game);

/* The game of this kind that was played last, if it is unfinished; else NULL. */
const struct archived *archive_in_progress(const struct archive *archive, enum game_kind kind);

/* Counted apart for finished and unfinished games, so that new replays push out no save. */
enum { ARCHIVE_KEPT_GAMES = 30 };

/*
 * Removes the oldest games beyond that many or beyond `kept_bytes`, but none in progress, and what
 * a killed program left half made. Call it with no save open.
 */
void archive_prune(const struct path *folder, size_t kept_bytes);

#endif
