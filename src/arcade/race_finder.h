/*
 * These functions open a race, or find one to join. Those that return a string give NULL on
 * success, or else a translated sentence that says why not.
 */
#ifndef ARCADE_RACE_FINDER_H
#define ARCADE_RACE_FINDER_H

#include "play/player.h"
#include "store/arcade/races.h"

/* Deals afresh with these options, and opens a race under `id` with this guest in it. */
const char *race_open(struct player *player, struct deal deal, uint64_t id);

/* Opens a race as race_open() does, under a new id that it stores in `id`. */
const char *race_open_new(struct player *player, struct deal deal, uint64_t *id);

bool racer_is_here(const struct player *player, const struct racer *racer);

/*
 * Lists any race that this guest has yet to finish, and then those that can be joined. The caller
 * frees `races`.
 */
struct race_list race_offers(const struct player *player);

/* Returns the id of a race that this guest has yet to finish, or 0. */
uint64_t race_of_own(const struct player *player);

/* Finds the latest race that this guest finished or gave up. Returns false if none is kept. */
bool race_last_done(const struct player *player, struct listed_race *last);

/*
 * Returns the id of an offered race that has a racer of that name, or of the first offered race if
 * `nickname` is empty. Returns 0 if there is none.
 */
uint64_t race_with(const struct player *player, struct span nickname);

/* Adds an event to a race's log. Returns false if the write has had to be left pending. */
bool race_log(struct player *player, uint64_t id, int64_t at_ms, enum race_event event, int number,
              const struct nickname *nickname);

/* Gives up every race of this guest's except `id`. */
void race_leave_others(struct player *player, uint64_t id);

#endif
