/*
 * Looks for a *rival* board: one that fits every clue, yet denies a fact about one tile. If there
 * is none, the fact is proved. Rows, columns and patches cross, which makes a diagram too large, so
 * this search instead learns from each dead end by adding sums up (cutting planes).
 */
#ifndef ENGINE_SEEK_SOLVING_RIVAL_H
#define ENGINE_SEEK_SOLVING_RIVAL_H

#include "engine/seek/solving/deduction.h"
#include "engine/seek/solving/frontier.h"
#include "engine/seek/solving/quota.h"

struct seek_rival_search;

/*
 * Begins a search of one component, whose clues some board must fit. `hides` has an entry for each
 * tile of the grid, and is the board that the search works on. That board may hold anything, but
 * the search is quicker from one that nearly fits. The arguments must outlive the search.
 */
struct seek_rival_search *seek_rival_search_new(const struct seek_deduction *deduction,
                                                struct seek_component component, bool *hides,
                                                struct seek_quota *quota);
void seek_rival_search_free(struct seek_rival_search *search);

/* Adds the clue that the component's operators number within `total`. Call it before searching. */
void seek_rival_search_limit(struct seek_rival_search *search, struct seek_range total);

/*
 * Looks for a board that denies `fact` about the component's tile at `index`. SEEK_NO_BOARD_FITS
 * proves the fact, and with SEEK_SOLVED the rival is in `hides`. SEEK_TOO_HARD means that the
 * allowance of `dead_ends` or the quota ran out, and repeating the call resumes the search.
 */
enum seek_odds_status seek_find_rival(struct seek_rival_search *search, int index,
                                      enum seek_fact fact, int dead_ends);

/* Makes the search ready for another tile or fact. */
void seek_rival_search_restart(struct seek_rival_search *search);

#endif
