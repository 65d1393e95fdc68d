/*
 * A beam is a search that advances one triple at a time, and keeps only the most promising
 * positions after each.
 */
#ifndef ENGINE_SHEEP_SOLVING_BEAM_H
#define ENGINE_SHEEP_SOLVING_BEAM_H

#include "engine/sheep/solving/problem.h"

/*
 * A position is promising if it has little weight left in the pile, and room in the slot. Costs are
 * in sixteenths of the mean weight of a card.
 */
struct sheep_heuristic {
    int32_t weights[SHEEP_MAX_CARDS];
    int card_cost; /* Each card in the slot costs this much. */
    int kind_cost; /* Each kind in the slot costs this much. */
    /*
     * A position pays `crowd_cost` for each one already kept with the same slot. Otherwise near
     * copies of the best position would fill the beam, and all meet the same dead end.
     */
    int crowd_cost;
    int noise; /* Up to this much is added to the cost at random. */
    uint64_t seed;
};

/* The problem and the heuristic must outlive the beam. */
struct sheep_beam_options {
    const struct sheep_problem *problem;
    const struct sheep_heuristic *heuristic;
    int width;   /* The beam keeps this many positions after each triple. */
    int triples; /* The beam looks this many triples ahead. */
};

enum sheep_beam_status {
    SHEEP_BEAM_PAUSED,  /* The steps ran out. The beam can be run again. */
    SHEEP_BEAM_ARRIVED, /* The beam cleared as many triples as were asked for. */
    SHEEP_BEAM_REFUTED, /* The beam tried every position, so the triples cannot be cleared. */
    SHEEP_BEAM_STUCK,   /* The positions kept are all dead ends, but others were dropped. */
};

struct sheep_beam;

/* Returns the greatest width at which a beam allocates at most about `bytes`, on any pile. */
int sheep_beam_widest(int triples, size_t bytes);

/* The caller frees the beam with sheep_beam_free(), which accepts NULL. */
struct sheep_beam *sheep_beam_new(struct sheep_beam_options options,
                                  const struct sheep_position *start);
void sheep_beam_free(struct sheep_beam *beam);

/* Continues the search, and subtracts its work from `steps`. Pauses do not affect the result. */
enum sheep_beam_status sheep_beam_run(struct sheep_beam *beam, int64_t *steps);

/* Fills `line` with the moves to the best of the furthest positions reached. */
void sheep_beam_best_line(const struct sheep_beam *beam, struct sheep_line *line);

/* Runs a new beam to its end, and fills `line` with its best line. */
void sheep_beam_plan(struct sheep_beam_options options, const struct sheep_position *start,
                     struct sheep_line *line);

#endif
