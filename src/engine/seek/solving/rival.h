/*
 * Looks for a rival board: one that fits every clue, yet differs from the real one at a given tile.
 * If there is none, the tile is proved. Rows, columns and patches cross, which no diagram can hold,
 * so this is a search that learns from each dead end by adding sums up (cutting planes).
 */
#ifndef ENGINE_SEEK_SOLVING_RIVAL_H
#define ENGINE_SEEK_SOLVING_RIVAL_H

#include "engine/seek/solving/deduction.h"
#include "engine/seek/solving/frontier.h"
#include "engine/seek/solving/quota.h"

struct seek_rival_search;

/* For one component, whose tiles `hides` tells. Its arguments must outlive it. */
struct seek_rival_search *seek_rival_search_new(const struct seek_deduction *deduction,
                                                struct seek_component component, const bool *hides,
                                                struct seek_quota *quota);
void seek_rival_search_free(struct seek_rival_search *search);

/*
 * For the component's tile at `index`. SEEK_NO_BOARD_FITS proves it, and SEEK_TOO_HARD says that
 * the dead ends or the quota ran out. With SEEK_SOLVED, sets `differs` for each tile where the
 * rival does.
 */
enum seek_odds_status seek_find_rival(struct seek_rival_search *search, int index, int dead_ends,
                                      bool *differs);

#endif
