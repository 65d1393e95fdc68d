/* An arcade's races: a folder for each, with its board, its log and a game for every racer. */
#ifndef STORE_RACES_H
#define STORE_RACES_H

#include "engine/category.h"
#include "store/arcade.h"
#include "store/race_log.h"

enum { RACES_MOST_KEPT = 32 }; /* that are over, for their replays */

struct path races_board_file(const struct arcade *arcade, uint64_t id);
struct path races_log_file(const struct arcade *arcade, uint64_t id);
struct path races_game_stem(const struct arcade *arcade, uint64_t id, int racer);

/* The race appears whole, with this guest in it, or not at all. Fails if the id is in use. */
bool races_create(const struct arcade *arcade, uint64_t id, const struct setup *setup,
                  int64_t now_ms);

/* A log that has grown too long takes only the events that bear on the result. */
bool races_log(const struct arcade *arcade, uint64_t id, int64_t now_ms, enum race_event event,
               int number, const struct nickname *nickname);

/* False if there is no such race. */
bool races_read(const struct arcade *arcade, uint64_t id, struct race *race);
bool races_read_deal(const struct arcade *arcade, uint64_t id, struct deal *deal);

void races_remove(const struct arcade *arcade, uint64_t id);

struct listed_race {
    uint64_t id;
    struct race race;
    bool is_over;
};

struct race_list {
    struct listed_race *races; /* for the caller to free */
    int count;
};

/* Those that are not over. It removes the old ones on the way, so the host need not. */
struct race_list races_list(const struct arcade *arcade, int64_t now_ms);

#endif
