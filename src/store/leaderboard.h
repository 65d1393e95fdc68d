/* An arcade's best times under one heading: a folder with a list, and a replay for each entry. */
#ifndef STORE_LEADERBOARD_H
#define STORE_LEADERBOARD_H

#include "engine/category.h"
#include "engine/game.h"
#include "store/disk.h"
#include "text/nickname.h"

enum { LEADERBOARD_SIZE = 100 };

struct leader {
    uint32_t time_ms;
    char date[11];
    uint64_t replay; /* the game's id, which names its file */
    struct nickname nickname;
    int line; /* of the list */
};

/* Fastest first, with each player once. */
struct leaderboard {
    struct path folder;
    int count;
    struct leader leaders[LEADERBOARD_SIZE + 1]; /* the spare holds whoever is pushed out */
};

/* `day` matters only for a daily. Lines that make no sense are passed over. */
void leaderboard_read(struct leaderboard *board, const struct path *arcade, enum category category,
                      uint64_t day);

struct path leaderboard_replay(const struct leaderboard *board, const struct leader *leader);

/*
 * Enters a won game. `rank` counts from 1, and is 0 unless it made the board. Fails, leaving the
 * list as it is, if that cannot be read or written.
 */
bool leaderboard_enter(const struct path *arcade, const struct game *game,
                       const struct nickname *nickname, uint64_t today, int *rank);

#endif
