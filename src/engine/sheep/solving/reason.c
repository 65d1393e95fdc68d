#include "engine/sheep/solving/reason.h"

#include "engine/basics.h"
#include "engine/sheep/solving/matches.h"
#include "engine/sheep/solving/problem.h"

enum { OUT_OF_REACH = SHEEP_SLOT_SIZE + 1 };

/* Cards go by their numbers in `rest`, except within a suggestion. */
struct survey {
    struct sheep_remainder rest; /* The remainder holds only the faces that show. */
    int free_of_kind[SHEEP_KINDS];
    struct sheep_matches matches;
    /* Each card has its best suggestion here. `moves` is 0 for a card that has none. */
    struct sheep_suggestion best[SHEEP_MAX_CARDS];
};

static int compare_suggestions(const void *first, const void *second)
{
    const struct sheep_suggestion *a = first;
    const struct sheep_suggestion *b = second;
    if (a->moves != b->moves)
        return a->moves - b->moves;
    if (a->reason.type != b->reason.type)
        return (int)a->reason.type - (int)b->reason.type;
    return b->card - a->card;
}

static bool is_free(const struct survey *survey, int card)
{
    return cardset_has(&survey->rest.start.free, card) && survey->rest.problem.sleeps[card] == 0;
}

static int held(const struct survey *survey, int kind)
{
    return sheep_count_of(survey->rest.start.slot.counts, kind);
}

static void offer(struct survey *survey, int card, struct sheep_reason reason, int moves)
{
    const struct sheep_suggestion suggestion = {survey->rest.numbers[card], reason, moves};
    struct sheep_suggestion *best = &survey->best[card];
    if (best->moves == 0 || compare_suggestions(&suggestion, best) < 0)
        *best = suggestion;
}

/* `card` is a free card of the match, whose triple is of `kind`. */
static enum sheep_reason_type classify(const struct survey *survey, const struct sheep_match *match,
                                       int kind, int card)
{
    const struct sheep_problem *problem = &survey->rest.problem;
    int covered_count = 0;
    const struct sheep_links *above = NULL;
    for (int i = 0; i < match->length; i++)
        if (!is_free(survey, match->cards[i])) {
            covered_count++;
            above = &problem->above[match->cards[i]];
        }
    if (covered_count == 0)
        return match->length == 1 ? SHEEP_COMPLETES_TRIPLE : SHEEP_TRIPLE_IS_FREE;
    if (covered_count == 1 && above->count == 1 && above->cards[0] == card &&
        held(survey, kind) + survey->free_of_kind[kind] == SHEEP_TRIPLE - 1)
        return SHEEP_FREES_THIRD;
    if (problem->kinds[card] != kind)
        return SHEEP_UNCOVERS_TRIPLE;
    return held(survey, kind) > 0 ? SHEEP_MAKES_PAIR : SHEEP_STARTS_TRIPLE;
}

static void add_others(const struct survey *survey, const struct sheep_match *match, int card,
                       bool free_ones, struct sheep_reason *reason)
{
    for (int i = 0; i < match->length; i++) {
        const int other = match->cards[i];
        if (other != card && survey->rest.problem.kinds[other] == reason->kind &&
            is_free(survey, other) == free_ones)
            reason->cards[reason->count++] = survey->rest.numbers[other];
    }
}

static void offer_match(struct survey *survey, const struct sheep_match *match)
{
    const uint8_t *kinds = survey->rest.problem.kinds;
    for (int i = 0; i < match->length; i++)
        if (kinds[match->cards[i]] == SHEEP_UNSEEN)
            return;
    const int kind = kinds[match->cards[match->length - 1]];
    for (int i = 0; i < match->length; i++) {
        const int card = match->cards[i];
        if (!is_free(survey, card))
            continue;
        struct sheep_reason reason = {.type = classify(survey, match, kind, card), .kind = kind};
        add_others(survey, match, card, true, &reason);
        add_others(survey, match, card, false, &reason);
        offer(survey, card, reason, match->length);
    }
}

/* A pair is worth making even while the slot has no room to reach its third. */
static void offer_pair(struct survey *survey, int card)
{
    const struct sheep_remainder *rest = &survey->rest;
    const int kind = rest->problem.kinds[card];
    if (!is_free(survey, card) || held(survey, kind) != 1 ||
        rest->start.slot.count + 1 >= rest->problem.places)
        return;
    for (int third = rest->problem.count - 1; third >= 0; third--)
        if (rest->problem.kinds[third] == kind && !is_free(survey, third)) {
            const struct sheep_reason reason = {SHEEP_MAKES_PAIR, kind, 1, {rest->numbers[third]}};
            offer(survey, card, reason, OUT_OF_REACH);
            return;
        }
}

int sheep_suggest(const struct sheep *sheep, struct sheep_suggestion *list)
{
    struct survey *survey = allocate(1, sizeof *survey);
    struct sheep_remainder *rest = &survey->rest;
    sheep_remainder_init(rest, sheep);
    for (int card = 0; card < rest->problem.count; card++)
        if (is_free(survey, card))
            survey->free_of_kind[rest->problem.kinds[card]]++;
        else if (!sheep_face_shows(sheep, rest->numbers[card]))
            rest->problem.kinds[card] = SHEEP_UNSEEN;

    sheep_find_matches(&rest->problem, &rest->start, &survey->matches);
    for (int i = 0; i < survey->matches.count; i++)
        offer_match(survey, &survey->matches.choices[i].match);
    int count = 0;
    FOR_EACH_CARD (card, &rest->start.free) {
        offer_pair(survey, card);
        if (survey->best[card].moves > 0)
            list[count++] = survey->best[card];
    }
    free(survey);
    qsort(list, (size_t)count, sizeof *list, compare_suggestions);
    return count;
}
