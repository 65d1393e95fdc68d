/*
 * The advisor probes one position after another: it tries the guide, and then searches with a
 * limited number of steps. Where several positions are in question it goes over them in rounds,
 * with more steps each round, so that a hard one does not starve the others.
 */
#include "engine/sheep/solving/advice.h"

#include "engine/basics.h"
#include "engine/sheep/solving/search.h"

#include <string.h>

enum {
    TOTAL_STEPS = 120000000,
    SLICE_STEPS = 100000,
    RETRACE_STEPS = TOTAL_STEPS / 20,
    HISTORY_STEPS = TOTAL_STEPS / 3, /* These steps are saved for earlier positions. */
    REASON_STEPS = TOTAL_STEPS / 3,
    FIRST_ROUND_STEPS = 200000, /* Each probe of the first round gets this many steps. */
    ROUND_GROWTH = 4,
    CARD_PAIRS_PER_STEP = 8, /* Setting up a search compares every two cards. */
    SEARCH_BYTES = 4 << 20,
};

enum phase {
    RETRACING,      /* The advisor undoes moves until a line of the guide wins. */
    PROBING_NOW,    /* The advisor asks whether the present position can be won. */
    PROBING_REASON, /* The position is winnable. The advisor seeks a win with a visible reason. */
    PROBING_PAST,   /* No win is known. The advisor seeks the last winnable position. */
    FINISHED,
};

/* The advisor identifies each position of the game by its step count. */
struct sheep_advisor {
    struct sheep game;
    struct sheep_guide guide; /* `guide.latest` wins from the position `winnable`. */
    enum phase phase;
    int64_t steps;       /* The whole search has this many steps left. */
    int64_t round_steps; /* Each probe of this round gets this many steps. */

    struct sheep trial; /* This position is being probed. */
    struct sheep_search *search;
    int64_t probe_steps;    /* The probe has this many steps left. */
    struct sheep_line line; /* A probe that succeeds leaves its winning line here. */

    int winnable; /* This position is the last known to be winnable. It is -1 if none is. */
    /*
     * No position from `refuted` on can be won. Until that is proved, it is one past the present.
     */
    int refuted;
    int bound; /* This round probes only the positions before `bound`. */

    struct sheep_suggestion suggestions[SHEEP_MAX_CARDS]; /* Refuted suggestions are removed. */
    int suggestion_count;
    int suggestion; /* The suggestion with this index is being probed. */
};

static void start_probe(struct sheep_advisor *advisor, enum phase phase, int64_t steps)
{
    advisor->phase = advisor->steps > 0 ? phase : FINISHED;
    advisor->probe_steps = steps;
}

static void probe_next_suggestion(struct sheep_advisor *advisor)
{
    if (advisor->suggestion_count == 0) {
        advisor->phase = FINISHED;
        return;
    }
    if (advisor->suggestion == advisor->suggestion_count) {
        advisor->suggestion = 0;
        advisor->round_steps *= ROUND_GROWTH;
    }
    advisor->trial = advisor->game;
    sheep_take(&advisor->trial, advisor->suggestions[advisor->suggestion].card);
    start_probe(advisor, PROBING_REASON, advisor->round_steps);
}

static void look_for_reason(struct sheep_advisor *advisor)
{
    advisor->suggestion_count = sheep_suggest(&advisor->game, advisor->suggestions);
    if (advisor->steps > REASON_STEPS)
        advisor->steps = REASON_STEPS;
    probe_next_suggestion(advisor);
}

static void judge_suggestion(struct sheep_advisor *advisor, enum sheep_verdict verdict)
{
    struct sheep_suggestion *tried = &advisor->suggestions[advisor->suggestion];
    if (verdict == SHEEP_WINNABLE) {
        struct sheep_line *latest = &advisor->guide.latest;
        latest->cards[0] = (int16_t)tried->card;
        memcpy(latest->cards + 1, advisor->line.cards,
               (size_t)advisor->line.length * sizeof *latest->cards);
        latest->length = 1 + advisor->line.length;
        advisor->phase = FINISHED;
        return;
    }
    if (verdict == SHEEP_UNWINNABLE) {
        const int later = --advisor->suggestion_count - advisor->suggestion;
        memmove(tried, tried + 1, (size_t)later * sizeof *tried);
    } else {
        advisor->suggestion++;
    }
    probe_next_suggestion(advisor);
}

/* Returns the last position strictly between `low` and `high` that follows a prop, or -1. */
static int last_after_prop(const struct sheep *game, int low, int high)
{
    for (int position = high - 1; position > larger(low, 0); position--) {
        const struct sheep_hand *before = &game->steps[position - 1].before;
        const struct sheep_hand *after =
            position < game->step_count ? &game->steps[position].before : &game->hand;
        if (memcmp(before->used, after->used, sizeof after->used) != 0)
            return position;
    }
    return -1;
}

/*
 * Bisects the past. Only a prop can make a lost position winnable, so the positions that follow
 * props are probed first.
 */
static void probe_next_past(struct sheep_advisor *advisor)
{
    if (advisor->bound - advisor->winnable <= 1) {
        advisor->bound = smaller(advisor->refuted, advisor->game.step_count);
        advisor->round_steps *= ROUND_GROWTH;
    }
    if (advisor->bound - advisor->winnable <= 1) {
        advisor->phase = FINISHED;
        return;
    }
    int position = last_after_prop(&advisor->game, advisor->winnable, advisor->bound);
    if (position < 0)
        position = (advisor->winnable + advisor->bound) / 2;
    advisor->trial = advisor->game;
    while (advisor->trial.step_count > position)
        sheep_undo(&advisor->trial);
    start_probe(advisor, PROBING_PAST, advisor->round_steps);
}

static void note_win(struct sheep_advisor *advisor)
{
    advisor->winnable = advisor->trial.step_count;
    advisor->guide.latest = advisor->line;
}

static void judge_position(struct sheep_advisor *advisor, enum sheep_verdict verdict)
{
    const int position = advisor->trial.step_count;
    if (verdict == SHEEP_WINNABLE)
        note_win(advisor);
    else
        advisor->bound = position;
    if (verdict == SHEEP_UNWINNABLE &&
        last_after_prop(&advisor->game, position, advisor->refuted) < 0)
        advisor->refuted = position;

    if (advisor->winnable == advisor->game.step_count)
        look_for_reason(advisor);
    else
        probe_next_past(advisor);
}

static void retrace(struct sheep_advisor *advisor)
{
    struct sheep *trial = &advisor->trial;
    if (sheep_guide_wins(&advisor->guide, trial, &advisor->steps, &advisor->line)) {
        if (trial->step_count == advisor->game.step_count) {
            judge_position(advisor, SHEEP_WINNABLE);
            return;
        }
        note_win(advisor);
    } else if (trial->step_count > 0 && advisor->steps > TOTAL_STEPS - RETRACE_STEPS) {
        sheep_undo(trial);
        return;
    }
    *trial = advisor->game;
    start_probe(advisor, PROBING_NOW, advisor->steps - (trial->step_count > 0 ? HISTORY_STEPS : 0));
}

static enum sheep_verdict search_slice(struct sheep_advisor *advisor)
{
    int64_t steps = SLICE_STEPS;
    const enum sheep_verdict verdict = sheep_search_run(advisor->search, &steps, &advisor->line);
    advisor->steps -= SLICE_STEPS - steps;
    advisor->probe_steps -= SLICE_STEPS - steps;
    return verdict;
}

static void start_search(struct sheep_advisor *advisor)
{
    static const struct sheep_line no_line;
    const struct sheep_line *reference = advisor->winnable >= 0 ? &advisor->guide.latest : &no_line;
    advisor->search = sheep_search_new(&advisor->trial, reference, SEARCH_BYTES);
    const int cards = advisor->game.pile.count;
    advisor->steps -= cards * cards / CARD_PAIRS_PER_STEP;
}

static void probe(struct sheep_advisor *advisor)
{
    enum sheep_verdict verdict = SHEEP_WINNABLE;
    if (advisor->search) {
        verdict = search_slice(advisor);
        if (verdict == SHEEP_UNKNOWN && advisor->probe_steps > 0 && advisor->steps > 0)
            return;
        sheep_search_free(advisor->search);
        advisor->search = NULL;
    } else if (!sheep_guide_wins(&advisor->guide, &advisor->trial, &advisor->steps,
                                 &advisor->line)) {
        start_search(advisor);
        return;
    }
    if (advisor->phase == PROBING_REASON)
        judge_suggestion(advisor, verdict);
    else
        judge_position(advisor, verdict);
}

struct sheep_advisor *sheep_advisor_new(const struct sheep *sheep, const struct sheep_guide *guide)
{
    struct sheep_advisor *advisor = allocate(1, sizeof *advisor);
    advisor->game = advisor->trial = *sheep;
    advisor->guide = *guide;
    advisor->phase = RETRACING;
    advisor->steps = TOTAL_STEPS;
    advisor->round_steps = FIRST_ROUND_STEPS;
    advisor->winnable = -1;
    advisor->refuted = sheep->step_count + 1;
    return advisor;
}

void sheep_advisor_free(struct sheep_advisor *advisor)
{
    if (advisor)
        sheep_search_free(advisor->search);
    free(advisor);
}

bool sheep_advisor_advance(struct sheep_advisor *advisor)
{
    const int64_t pause_at = advisor->steps - SLICE_STEPS;
    while (advisor->phase != FINISHED && advisor->steps > pause_at)
        if (advisor->phase == RETRACING)
            retrace(advisor);
        else
            probe(advisor);
    return advisor->phase == FINISHED;
}

static struct sheep_reason reason_for(const struct sheep_advisor *advisor, int card)
{
    for (int i = 0; i < advisor->suggestion_count; i++)
        if (advisor->suggestions[i].card == card)
            return advisor->suggestions[i].reason;
    return (struct sheep_reason){.type = SHEEP_RELIES_ON_HIDDEN};
}

struct sheep_hint sheep_advisor_hint(const struct sheep_advisor *advisor, struct sheep_guide *guide)
{
    const struct sheep *game = &advisor->game;
    struct sheep_hint hint = {.card = NO_CARD, .losing_card = NO_CARD};
    hint.verdict = advisor->refuted <= game->step_count ? SHEEP_UNWINNABLE : SHEEP_UNKNOWN;
    if (advisor->winnable < 0)
        return hint;
    guide->latest = advisor->guide.latest;
    hint.undos = game->step_count - advisor->winnable;
    if (hint.undos == 0) {
        hint.verdict = SHEEP_WINNABLE;
        hint.card = guide->latest.length > 0 ? guide->latest.cards[0] : NO_CARD;
        hint.reason = reason_for(advisor, hint.card);
    } else if (advisor->refuted == advisor->winnable + 1) {
        hint.losing_move = advisor->refuted;
        hint.losing_card = game->steps[advisor->winnable].lifted;
    }
    return hint;
}
