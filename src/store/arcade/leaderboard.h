/* An arcade's best times under one heading: a folder with a list, and a replay for each entry. */
#ifndef STORE_ARCADE_LEADERBOARD_H
#define STORE_ARCADE_LEADERBOARD_H

#include "store/history.h"
#include "text/nickname.h"

enum { LEADERBOARD_SIZE = 100 };

struct leader {
    uint32_t time_ms;
    bool lost;
    struct progress progress; /* of a loss */
    char date[11];
    uint64_t replay; /* the game's id, which names its file */
    struct nickname nickname;
    int line; /* of the list */
};

/* Wins, fastest first, and then any losses, furthest first. It has each player once, as now named.
 */
struct leaderboard {
    struct path folder;
    int count;
    struct leader leaders[LEADERBOARD_SIZE + 1]; /* the spare holds whoever is pushed out */
};

/* `day` matters only for a daily. Removed players and lines that make no sense are passed over. */
struct leaderboard leaderboard_read(const char *arcade, const struct category *category,
                                    uint64_t day);

struct path leaderboard_replay(const struct leaderboard *board, const struct leader *leader);

/* A game that has ended, to go on the board of its category, and of its day if it is a daily. */
struct entry {
    const struct finish *finish;
    uint32_t real_ms;
    struct span replay; /* the text of the game */
    const struct nickname *nickname;
};

/*
 * `rank` counts from 1, and is 0 unless the entry made the board. Fails, leaving the list as it is,
 * if that cannot be read or written, or is locked. If it is locked, `rank` is the one to expect.
 */
bool leaderboard_enter(const char *arcade, const struct entry *entry, int *rank);

#endif
