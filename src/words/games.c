#include "words/games.h"

#include "engine/file/format.h"
#include "text/language.h"
#include "words/seek.h"
#include "words/sheep.h"
#include "words/times.h"

#include <inttypes.h>

const struct game_words *words_of(enum game_kind kind)
{
    static const struct game_words *const words[] = {&seek_words, &sheep_words};
    _Static_assert(COUNT_OF(words) == GAME_KINDS, "every game needs its words");
    return words[kind];
}

const char *say_game(enum game_kind kind)
{
    return tr(words_of(kind)->name);
}

struct phrase say_deal(const struct deal *deal)
{
    if (deal_modes[deal->mode].is_dated)
        return phrase("%s %s", tr("Daily"), say_date(deal->seed).text);
    if (deal_modes[deal->mode].is_puzzle)
        return say_category(category_of(deal));
    const struct phrase name = words_of(deal->kind)->deal(deal);
    return deal_modes[deal->mode].is_unfair ? phrase(tr("%s, classic"), name.text) : name;
}

struct phrase say_category(const struct category *category)
{
    if (deal_modes[category->mode].is_puzzle)
        return phrase(tr(words_of(category->kind)->puzzle), category->variant);
    if (category->preset == NO_PRESET)
        return phrase("%s", deal_modes[category->mode].is_dated ? tr("Daily") : tr("Other"));
    const struct phrase preset = words_of(category->kind)->preset(category->preset);
    const enum seek_logic logic = (enum seek_logic)category->variant;
    return logic == SEEK_LOGIC_ANY ? preset : phrase("%s %s", preset.text, say_logic(logic));
}

struct phrase say_heading(const struct category *category)
{
    return phrase(tr("%s: %s"), say_game(category->kind), say_category(category).text);
}

struct phrase say_title(const struct deal *deal)
{
    return phrase(tr("%s: %s"), say_game(deal->kind), say_deal(deal).text);
}

struct phrase say_command(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    const char *word = deal_modes[deal->mode].word;
    struct phrase options = {""};
    if (deal_modes[deal->mode].is_puzzle)
        return phrase("peekabaa %s --%s %d", game_kind_names[deal->kind],
                      board_format_of(deal->kind)->puzzle, deal->journey_number);
    if (!deal->seeded ||
        (!deal_modes[deal->mode].is_dated && !words_of(deal->kind)->options(setup, &options)))
        return (struct phrase){""};
    return phrase("peekabaa %s%s%s --seed %" PRIu64, game_kind_names[deal->kind], options.text,
                  word ? phrase(" --%s", word).text : "", deal->seed);
}

const char *say_rule(enum game_kind kind, int paragraph)
{
    if (paragraph < RULE_PARAGRAPHS)
        return tr(words_of(kind)->rules[paragraph]);
    return paragraph == RULE_PARAGRAPHS ? tr(words_of(kind)->fair) : NULL;
}

struct ending say_ending(const struct game *game)
{
    struct ending ending = {.verdict =
                                game_state(game) == STATE_WON ? tr("You win!") : tr("You lose."),
                            .first_extra = MOST_FIGURES};
    ending_add(&ending, tr("Time"), say_time(game_time_ms(game)));
    words_of(game->setup.deal.kind)->ending(game, &ending);
    ending.first_extra = smaller(ending.first_extra, ending.figure_count);
    return ending;
}
