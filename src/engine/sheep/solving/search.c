#include "engine/sheep/solving/search.h"

#include "engine/basics.h"
#include "engine/sheep/dealing/test_players.h"
#include "engine/sheep/solving/heuristic.h"
#include "engine/sheep/solving/problem.h"

struct sheep_search {
    struct sheep_remainder rest;
    struct sheep_line reference; /* The reference uses the card numbers of `rest`. */
    struct sheep_heuristic heuristic;
    struct sheep_beam_options options;
    int widest;
    int attempts;
    struct sheep_beam *beam; /* There is no beam if the game is lost or lacks whole triples. */
};

static void renumber_reference(struct sheep_search *search, const struct sheep_line *reference)
{
    for (int i = 0; i < reference->length; i++)
        for (int card = 0; card < search->rest.problem.count; card++)
            if (search->rest.numbers[card] == reference->cards[i])
                search->reference.cards[search->reference.length++] = (int16_t)card;
}

/* A narrow beam wins most piles, but only a beam that drops no position can prove a loss. */
static void start_wider_beam(struct sheep_search *search)
{
    sheep_beam_free(search->beam);
    search->options.width = smaller(search->options.width * 3 / 2 + 1, search->widest);
    sheep_choose_heuristic(&search->rest.problem, &search->reference, search->attempts++,
                           &search->heuristic);
    search->beam = sheep_beam_new(search->options, &search->rest.start);
}

struct sheep_search *sheep_search_new(const struct sheep *sheep, const struct sheep_line *reference,
                                      size_t bytes)
{
    struct sheep_search *search = allocate(1, sizeof *search);
    if (sheep->state == STATE_LOST || !sheep_comes_in_triples(sheep))
        return search;
    struct sheep_remainder *rest = &search->rest;
    sheep_remainder_init(rest, sheep);
    renumber_reference(search, reference);
    search->options = (struct sheep_beam_options){
        .problem = &rest->problem,
        .heuristic = &search->heuristic,
        .triples = (rest->problem.count + rest->start.slot.count) / SHEEP_TRIPLE,
    };
    search->widest = sheep_beam_widest(search->options.triples, bytes);
    start_wider_beam(search);
    return search;
}

void sheep_search_free(struct sheep_search *search)
{
    if (search)
        sheep_beam_free(search->beam);
    free(search);
}

enum sheep_verdict sheep_search_run(struct sheep_search *search, int64_t *steps,
                                    struct sheep_line *line)
{
    line->length = 0;
    if (!search->beam)
        return SHEEP_UNWINNABLE;
    enum sheep_beam_status status;
    while ((status = sheep_beam_run(search->beam, steps)) == SHEEP_BEAM_STUCK)
        start_wider_beam(search);
    if (status != SHEEP_BEAM_ARRIVED)
        return status == SHEEP_BEAM_REFUTED ? SHEEP_UNWINNABLE : SHEEP_UNKNOWN;
    sheep_beam_best_line(search->beam, line);
    for (int i = 0; i < line->length; i++)
        line->cards[i] = search->rest.numbers[line->cards[i]];
    return SHEEP_WINNABLE;
}

/* The steps run out before a search has used 128 MB of what it may allocate. */
enum { SOLVE_STEPS = 350000000, SOLVE_BYTES = 160 << 20 };

static bool line_wins(const struct sheep *sheep, const struct sheep_line *line)
{
    struct sheep *trial = allocate(1, sizeof *trial);
    *trial = *sheep;
    for (int i = 0; i < line->length; i++)
        sheep_take(trial, line->cards[i]);
    const bool wins = trial->state == STATE_WON;
    free(trial);
    return wins;
}

enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line)
{
    /* The planner always plays a pile the same way, so it repeats any win from the dealing. */
    if (sheep->step_count == 0 && sheep_planner_wins(&sheep->pile, line) && line_wins(sheep, line))
        return SHEEP_WINNABLE;
    struct sheep_search *search = sheep_search_new(sheep, &(struct sheep_line){0}, SOLVE_BYTES);
    int64_t steps = SOLVE_STEPS;
    const enum sheep_verdict verdict = sheep_search_run(search, &steps, line);
    sheep_search_free(search);
    return verdict;
}
