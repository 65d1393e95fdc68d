/* An arcade's races: a folder for each, with its board, its log and a game for every racer. */
#ifndef STORE_ARCADE_RACES_H
#define STORE_ARCADE_RACES_H

#include "engine/category.h"
#include "store/arcade/arcade.h"
#include "store/arcade/race_log.h"

enum { RACES_MOST_KEPT = 32 }; /* that are over, for their replays */

struct path races_board_file(const struct arcade *arcade, uint64_t id);
struct path races_log_file(const struct arcade *arcade, uint64_t id);
struct path races_game_stem(const struct arcade *arcade, uint64_t id, int racer);

/* The race appears whole, with this guest in it, or not at all. Fails if the id is in use. */
bool races_create(const struct arcade *arcade, uint64_t id, const struct setup *setup,
                  int64_t now_ms);

/* Whoever enters a lobby changes a number, so that the others need look only at that. */
void races_announce(const struct arcade *arcade);
uint64_t races_announced(const struct arcade *arcade);

/* Adds a line from race_write_event(). A log that has grown too long takes only the vital ones. */
bool races_log(const char *log, struct span line, bool is_vital);

/* False if there is no such race. */
bool races_read(const struct arcade *arcade, uint64_t id, struct race *race);

void races_remove(const struct arcade *arcade, uint64_t id);

struct listed_race {
    uint64_t id;
    struct race race;
    struct deal deal; /* only in race_offers() and race_last_done() */
    bool is_over;
};

struct race_list {
    struct listed_race *races; /* for the caller to free */
    int count;                 /* that are not over */
    int total;                 /* with those that follow them, which are, from the latest */
};

/* It removes the old ones on the way, so the host need not, once the event log has their entries.
 */
struct race_list races_list(const struct arcade *arcade, int64_t now_ms);

/* Adds the event log's lines for the races that have yet to be removed. */
void races_write_entries(struct buffer *out, const struct arcade *arcade, int64_t now_ms,
                         const struct roster *roster);

#endif
