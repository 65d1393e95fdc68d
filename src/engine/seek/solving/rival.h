/*
 * Looks for a rival board: one that fits every clue, yet denies a fact about one tile. If there is
 * none, the fact is proved. Rows, columns and patches cross, which no diagram can hold, so this is
 * a search that learns from each dead end by adding sums up (cutting planes).
 */
#ifndef ENGINE_SEEK_SOLVING_RIVAL_H
#define ENGINE_SEEK_SOLVING_RIVAL_H

#include "engine/seek/solving/deduction.h"
#include "engine/seek/solving/frontier.h"
#include "engine/seek/solving/quota.h"

struct seek_rival_search;

/*
 * For one component, whose clues some board must fit. `hides` has an entry for each tile of the
 * grid, and is the board that the search works on. It may hold anything, but the search is quicker
 * from one that nearly fits. The arguments must outlive the search.
 */
struct seek_rival_search *seek_rival_search_new(const struct seek_deduction *deduction,
                                                struct seek_component component, bool *hides,
                                                struct seek_quota *quota);
void seek_rival_search_free(struct seek_rival_search *search);

/* Adds the clue that the whole component holds so many operators. Call it before any search. */
void seek_rival_search_limit(struct seek_rival_search *search, struct seek_range total);

/*
 * For the component's tile at `index`. SEEK_NO_BOARD_FITS proves `fact`, and with SEEK_SOLVED the
 * rival is in `hides`. SEEK_TOO_HARD says that the dead ends or the quota ran out, and the same
 * call again goes on from there.
 */
enum seek_odds_status seek_find_rival(struct seek_rival_search *search, int index,
                                      enum seek_fact fact, int dead_ends);

/* Makes ready for another tile or fact. */
void seek_rival_search_restart(struct seek_rival_search *search);

#endif
