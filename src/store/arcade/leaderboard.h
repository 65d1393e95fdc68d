/*
 * A leaderboard holds an arcade's best times in one category. Its folder has a list, and a replay
 * for each entry.
 */
#ifndef STORE_ARCADE_LEADERBOARD_H
#define STORE_ARCADE_LEADERBOARD_H

#include "store/history.h"
#include "text/nickname.h"

enum { LEADERBOARD_SIZE = 100 };

struct leader {
    uint32_t time_ms;
    bool lost;
    struct progress progress; /* Progress matters only for a loss. */
    char date[11];
    uint64_t replay; /* The game's id names its replay file. */
    struct nickname nickname;
    int line; /* The entry is on this line of the list. */
};

/*
 * Wins come first, fastest first, and then any losses, furthest first. Each player appears once,
 * under their present nickname.
 */
struct leaderboard {
    struct path folder;
    int count;
    struct leader leaders[LEADERBOARD_SIZE + 1]; /* The spare place holds whoever is pushed out. */
};

/* `day` matters only for a daily. Removed players and lines that make no sense are passed over. */
struct leaderboard leaderboard_read(const char *arcade, const struct category *category,
                                    uint64_t day);

struct path leaderboard_replay(const struct leaderboard *board, const struct leader *leader);

/* An entry offers an ended game to the board of its category, and of its day if it is a daily. */
struct leaderboard_entry {
    const struct finish *finish;
    uint32_t real_ms;
    struct span replay; /* `replay` holds the text of the game's file. */
    const struct nickname *nickname;
};

/*
 * Sets `rank`, which counts from 1, and is 0 unless the entry made the board. Fails and changes
 * nothing if the list cannot be read or written. If the list is locked, an entry that would make
 * the board fails too, with `rank` set to the rank to expect.
 */
bool leaderboard_enter(const char *arcade, const struct leaderboard_entry *entry, int *rank);

#endif
