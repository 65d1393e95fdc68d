/* An arcade keeps a folder for each race, with its board, its log and a game for every racer. */
#ifndef STORE_ARCADE_RACES_H
#define STORE_ARCADE_RACES_H

#include "engine/category.h"
#include "store/arcade/arcade.h"
#include "store/arcade/race_log.h"

enum { RACES_MOST_KEPT = 32 }; /* This many ended races are kept for their replays. */

struct path races_board_file(const struct arcade *arcade, uint64_t id);
struct path races_log_file(const struct arcade *arcade, uint64_t id);
struct path races_game_stem(const struct arcade *arcade, uint64_t id, int racer);

/* The race appears whole, with this guest in it, or not at all. Fails if the id is in use. */
bool races_create(const struct arcade *arcade, uint64_t id, const struct setup *setup,
                  int64_t now_ms);

/*
 * A guest who enters a lobby announces it, which changes the number that races_announced() returns.
 * Other guests then need to watch only that number.
 */
void races_announce(const struct arcade *arcade);
uint64_t races_announced(const struct arcade *arcade);

/* Appends a line from race_write_event(). A log that has grown too long takes only vital lines. */
bool races_log(const char *log, struct span line, bool is_vital);

/* Returns false if there is no such race. */
bool races_read(const struct arcade *arcade, uint64_t id, struct race *race);

void races_remove(const struct arcade *arcade, uint64_t id);

struct listed_race {
    uint64_t id;
    struct race race;
    struct deal deal; /* Only race_offers() and race_last_done() fill in the deal. */
    bool is_over;
};

struct race_list {
    struct listed_race *races; /* The caller frees the array. */
    int count;                 /* The first `count` races are not over. */
    int total;                 /* The rest, up to `total`, are over, and the latest comes first. */
};

/*
 * Lists the races. It also removes old ones, once the event log has their entries, so that the host
 * need not.
 */
struct race_list races_list(const struct arcade *arcade, int64_t now_ms);

/* Appends to `out` the event log's lines for the races that have yet to be removed. */
void races_write_entries(struct buffer *out, const struct arcade *arcade, int64_t now_ms,
                         const struct roster *roster);

#endif
