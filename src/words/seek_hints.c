#include "words/seek.h"

#include "engine/seek/solving/odds.h"
#include "play/seek.h"
#include "text/language.h"

struct phrase say_sum(const struct seek_sum *sum)
{
    if (sum->kind == SUM_PATCH)
        return phrase(tr("patch %c"), SEEK_PATCH_LETTERS[sum->index]);
    return sum->kind == SUM_ROW ? phrase(tr("row %d"), sum->index + 1)
                                : phrase(tr("column %s"), seek_column_name(sum->index).text);
}

struct phrase say_sum_state(const struct seek *seek, int index)
{
    const struct seek_sum *sum = &seek->board.sums.all[index];
    return phrase(tr("Operators in %s: %d. Flags: %d."), say_sum(sum).text, sum->operators,
                  seek_count_in_sum(seek, index, SEEK_FLAGGED));
}

static struct phrase say_number(const struct seek_sight *sight, int clue)
{
    const struct seek_sum *sum = seek_sum_of(sight->grid, &sight->sums, clue);
    return sum ? phrase(tr("the %d of %s"), sum->operators, say_sum(sum).text)
               : phrase(tr("the %d at %s"), sight->numbers[clue],
                        seek_tile_name(sight->grid, clue).text);
}

struct phrase say_seek_place(const struct seek_sight *sight, int clue)
{
    const struct seek_sum *sum = seek_sum_of(sight->grid, &sight->sums, clue);
    return sum ? say_sum(sum) : phrase("%s", seek_tile_name(sight->grid, clue).text);
}

/* Names one side of a comparison, which is one number or two. */
static struct phrase say_group(const struct seek_sight *sight, const int *tiles, int count)
{
    const struct phrase first = say_number(sight, tiles[0]);
    return count == 1 ? first
                      : phrase(tr("%s and %s"), first.text, say_number(sight, tiles[1]).text);
}

static struct phrase say_tiles(const struct seek_sight *sight, struct seek_tile_list list)
{
    struct phrase names = say_seek_place(sight, list.tiles[0]);
    for (int i = 1; i < smaller(list.count, SEEK_MOST_LISTED); i++)
        names = phrase(i + 1 < list.count ? tr("%s, %s") : tr("%s and %s"), names.text,
                       say_seek_place(sight, list.tiles[i]).text);
    return list.count > SEEK_MOST_LISTED
               ? phrase(tr("%s and %d more"), names.text, list.count - SEEK_MOST_LISTED)
               : names;
}

bool seek_step_is_news(const struct seek *seek, const struct seek_proof_step *step)
{
    for (int i = 0; i < step->operators.count; i++)
        if (seek->marks[step->operators.tiles[i]] != SEEK_FLAGGED)
            return true;
    return step->safe.count > 0;
}

struct seek_tile_list seek_nudge_clues(const struct seek *seek, const struct seek_chain *chain)
{
    for (int i = 0; i < chain->count; i++)
        if (seek_step_is_news(seek, &chain->steps[i]))
            return chain->steps[i].numbers;
    return (struct seek_tile_list){NULL, 0};
}

struct phrase say_seek_nudge(const struct seek *seek, const struct seek_advice *advice)
{
    const struct seek_tile_list clues = seek_nudge_clues(seek, &advice->chain);
    if (clues.count == 0)
        return phrase("%s",
                      tr("A safe tile can be proved, from all the numbers together. Ask again."));
    if (clues.count > SEEK_MOST_LISTED)
        return phrase(tr("A safe tile can be proved. Look at these %d clues, or ask again."),
                      clues.count);
    return phrase(tr("A safe tile can be proved. Look at %s, or ask again."),
                  say_tiles(&advice->sight, clues).text);
}

static struct phrase say_amount(int operators)
{
    static const char *const amounts[] = {
        N_("no operator"),     N_("one operator"),    N_("two operators"),
        N_("three operators"), N_("four operators"),  N_("five operators"),
        N_("six operators"),   N_("seven operators"), N_("eight operators")};
    return operators < COUNT_OF(amounts) ? phrase("%s", tr(amounts[operators]))
                                         : phrase(tr("%d operators"), operators);
}

static struct phrase say_safe(const struct seek_sight *sight, struct seek_tile_list safe)
{
    return phrase(safe.count == 1 ? tr("%s is safe") : tr("%s are safe"),
                  say_tiles(sight, safe).text);
}

static struct phrase say_conclusion(const struct seek_sight *sight,
                                    const struct seek_proof_step *step)
{
    if (step->operators.count == 0)
        return say_safe(sight, step->safe);
    const struct phrase hiding =
        phrase(step->operators.count == 1 ? tr("%s hides an operator") : tr("%s hide operators"),
               say_tiles(sight, step->operators).text);
    return step->safe.count == 0
               ? hiding
               : phrase(tr("%s, and %s"), hiding.text, say_safe(sight, step->safe).text);
}

static struct phrase say_one_number(const struct seek_sight *sight,
                                    const struct seek_proof_step *step, const char *conclusion)
{
    const struct seek_sum *sum = seek_sum_of(sight->grid, &sight->sums, step->numbers.tiles[0]);
    if (sum && sum->operators == 0)
        return phrase(tr("Nobody hides in %s, so %s."), say_sum(sum).text, conclusion);
    if (sum)
        return phrase(step->kind == SEEK_PROOF_SATISFIED
                          ? tr("The %d of %s is met already, so %s.")
                          : tr("The %d of %s needs every tile that is left, so %s."),
                      sum->operators, say_sum(sum).text, conclusion);

    const struct seek_name tile = seek_tile_name(sight->grid, step->numbers.tiles[0]);
    const int number = (uint8_t)sight->numbers[step->numbers.tiles[0]];
    if (number == 0)
        return phrase(tr("The blank at %s touches no operator, so %s."), tile.text, conclusion);
    if (step->kind == SEEK_PROOF_SATISFIED)
        return phrase(tr("The %d at %s already touches %s, so %s."), number, tile.text,
                      say_amount(number).text, conclusion);
    return phrase(tr("The %d at %s has only just room for %s, so %s."), number, tile.text,
                  say_amount(number).text, conclusion);
}

/*
 * Names the pattern from the lessons that two adjacent numbers form, once known operators are left
 * out. Returns an empty string if they form none.
 */
static const char *say_pattern(const struct seek_sight *sight, const struct seek_proof_step *step)
{
    const int *numbers = step->numbers.tiles;
    if (step->numbers.count > 2 || larger(numbers[0], numbers[1]) >= seek_tile_count(sight->grid) ||
        seek_distance_squared(sight->grid, numbers[0], numbers[1]) > 1 || step->lacks[1] != 1 ||
        step->lacks[0] > 2)
        return "";
    if (step->known_operators.count > 0)
        return step->lacks[0] == 1 ? tr("Without the operators found, it is the 1-1 pattern.")
                                   : tr("Without the operators found, it is the 1-2 pattern.");
    return step->lacks[0] == 1 ? tr("It is the 1-1 pattern.") : tr("It is the 1-2 pattern.");
}

static struct phrase say_comparison(const struct seek_sight *sight,
                                    const struct seek_proof_step *step, const char *tinted,
                                    const char *conclusion)
{
    const struct phrase first = say_group(sight, step->numbers.tiles, step->first_group);
    const struct phrase second = say_group(sight, step->numbers.tiles + step->first_group,
                                           step->numbers.count - step->first_group);
    const struct phrase shared =
        tinted ? phrase("%s", tinted)
               : phrase(tr("the tiles %s"), say_tiles(sight, step->shared).text);
    const struct phrase amount = say_amount(step->lacks[1]);
    if (step->operators.count > 0 && step->lacks[1] == 0)
        return phrase(tr("Because of %s, %s. That leaves %s only just room, so %s."), second.text,
                      say_safe(sight, step->shared).text, first.text, conclusion);
    const struct phrase reason =
        step->operators.count > 0
            ? phrase(tr("Because of %s, %s hold at most %s. That is too few for %s, so %s."),
                     second.text, shared.text, amount.text, first.text, conclusion)
            : phrase(tr("Because of %s, %s hold at least %s. That is enough for %s, so %s."),
                     first.text, shared.text, amount.text, second.text, conclusion);
    return sentences(say_pattern(sight, step), reason.text);
}

struct phrase say_seek_step(const struct seek_sight *sight, const struct seek_proof_step *step,
                            const char *tinted)
{
    const struct phrase conclusion = say_conclusion(sight, step);
    switch (step->kind) {
    case SEEK_PROOF_FULL:
    case SEEK_PROOF_SATISFIED:
        return say_one_number(sight, step, conclusion.text);
    case SEEK_PROOF_COMPARISON:
        return say_comparison(sight, step, tinted, conclusion.text);
    case SEEK_PROOF_CASES:
        if (step->numbers.count > SEEK_MOST_LISTED)
            return phrase(tr("However these %d clues are satisfied, %s."), step->numbers.count,
                          conclusion.text);
        return phrase(tr("However the numbers at %s are satisfied, %s."),
                      say_tiles(sight, step->numbers).text, conclusion.text);
    default:
        return phrase(
            tr("Count the operators that are left: only then do the numbers show that %s."),
            conclusion.text);
    }
}

static struct phrase say_no_proof(const struct seek_sight *sight, const struct seek_hint *hint)
{
    if (hint->reason == SEEK_OPENING)
        return phrase("%s", tr("There are no numbers to go by yet. Turn any tile."));
    if (hint->reason != SEEK_BEST_GUESS)
        return phrase("%s", tr("No simple proof is left, and the odds are too hard to work out."));
    return phrase(
        tr("Nothing is certain. The safest tile is %s, with a %.1f%% chance of an operator."),
        seek_tile_name(sight->grid, hint->tile).text, 100 * hint->chance);
}

/* Scripts take the tile from the end of the last sentence. */
struct seek_proof_step seek_step_as_told(const struct seek_advice *advice, int index)
{
    struct seek_proof_step step = advice->chain.steps[index];
    if (index + 1 < advice->chain.count)
        return step;
    step.operators.count = 0;
    while (step.safe.count > 1 && step.safe.tiles[0] != advice->hint.tile)
        step.safe = (struct seek_tile_list){step.safe.tiles + 1, step.safe.count - 1};
    step.safe.count = 1;
    return step;
}

struct phrase say_seek_advice(const struct seek_advice *advice, int index, const char *tinted)
{
    const struct seek_sight *sight = &advice->sight;
    if (advice->chain.count == 0)
        return say_no_proof(sight, &advice->hint);
    const struct seek_proof_step step = seek_step_as_told(advice, index);
    const struct phrase proof = say_seek_step(sight, &step, tinted);
    const int tile = advice->hint.tile;
    return advice->hint.wrong_flag && index + 1 == advice->chain.count
               ? phrase(tr("The flag at %s is wrong. %s"), seek_tile_name(sight->grid, tile).text,
                        proof.text)
               : proof;
}

struct phrase say_seek_guess(const struct seek_sight *sight, const struct seek_judgement *judgement)
{
    const struct seek_name tile = seek_tile_name(sight->grid, judgement->tile);
    if (judgement->ruling == SEEK_MOVE_OPENING)
        return phrase(tr("%s was a guess, with no number to go by."), tile.text);
    if (judgement->ruling == SEEK_MOVE_MISTAKE)
        return phrase(tr("The numbers showed that %s hid an operator."), tile.text);
    const struct phrase risk = judgement->ruling == SEEK_MOVE_TOO_HARD
                                   ? phrase(tr("%s had no simple proof."), tile.text)
                                   : phrase(tr("%s was a guess, with a %d%% risk."), tile.text,
                                            seek_percent(judgement->chance));
    if (judgement->safe_tile == NO_TILE)
        return sentences(risk.text, tr("No tile was sure to be safe."));
    return phrase(tr("%s %s was sure to be safe."), risk.text,
                  seek_tile_name(sight->grid, judgement->safe_tile).text);
}

struct phrase say_seek_guess_count(int count)
{
    if (count == 0)
        return phrase("%s", tr("No guesses: every turn could be proved."));
    return count == 1 ? phrase("%s", tr("One turn was a guess."))
                      : phrase(tr("%d turns were guesses."), count);
}

static struct phrase say_unproved(const struct seek_sight *sight,
                                  const struct seek_judgement *judgement)
{
    const struct seek_chain *chain = &judgement->chain;
    const struct seek_name tile = seek_tile_name(sight->grid, judgement->tile);
    if (judgement->ruling == SEEK_MOVE_MISTAKE && chain->count == 1)
        return say_seek_step(sight, chain->steps, NULL);
    struct phrase verdict = phrase(tr("%s would be a guess."), tile.text);
    if (judgement->ruling == SEEK_MOVE_MISTAKE)
        verdict = phrase(chain->fact == FACT_SAFE ? tr("%s can be proved safe.")
                                                  : tr("%s can be proved to hide an operator."),
                         tile.text);
    if (chain->count == 0 || chain->steps[0].numbers.count == 0)
        return verdict;
    return phrase(tr("%s Start from %s."), verdict.text,
                  say_tiles(sight, chain->steps[0].numbers).text);
}

struct phrase say_seek_objection(const struct game *game, struct move move)
{
    struct seek_sight sight;
    struct seek_judgement judgement = seek_judge_move(game, move, &sight);
    const struct phrase objection = say_unproved(&sight, &judgement);
    seek_chain_free(&judgement.chain);
    return objection;
}
