/* Opening a race, and finding one to join. An objection is a translated sentence, or NULL. */
#ifndef ARCADE_RACE_FINDER_H
#define ARCADE_RACE_FINDER_H

#include "play/player.h"
#include "store/arcade/races.h"

/* Deals afresh with these options, and opens a race under `id` with this guest in it. */
const char *race_open(struct player *player, struct deal deal, uint64_t id);

/* The same under a new id. */
const char *race_open_new(struct player *player, struct deal deal, uint64_t *id);

bool racer_is_here(const struct player *player, const struct racer *racer);

/* Any race that this guest has yet to finish, then those that can be joined. Free its `races`. */
struct race_list race_offers(const struct player *player);

/* The id of a race that this guest has yet to finish, or 0. */
uint64_t race_of_own(const struct player *player);

/* The latest race that this guest has finished or given up, while it is kept. */
bool race_last_done(const struct player *player, struct listed_race *last);

/* Of an offered race with a racer of that name, or of the first if it is empty. Else 0. */
uint64_t race_with(const struct player *player, struct span nickname);

/* Adds an event to a race's log, now or as soon as it can be written. Returns whether it has been.
 */
bool race_log(struct player *player, uint64_t id, int64_t at_ms, enum race_event event, int number,
              const struct nickname *nickname);

/* Gives up every race but this one. */
void race_leave_others(struct player *player, uint64_t id);

#endif
