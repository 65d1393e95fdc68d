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

const char *say_daily(enum daily daily)
{
    return daily == DAILY_PUZZLE ? tr("Puzzle") : say_game(category_of_daily(daily)->kind);
}

const char *say_grade(enum game_kind kind, enum grade grade)
{
    return tr(words_of(kind)->grades[grade - GRADE_EASY]);
}

struct phrase say_deal(const struct deal *deal)
{
    if (deal->title[0])
        return phrase("%s", deal->title);
    if (deal->mode == MODE_DAILY_PUZZLE)
        return phrase(tr("%s of %s"), say_grade(deal->kind, deal->recipe.grade),
                      say_date(deal->seed).text);
    if (deal_modes[deal->mode].is_dated)
        return phrase("%s %s", tr("Daily"), say_date(deal->seed).text);
    if (category_of(deal)->mode == MODE_PUZZLE)
        return say_category(category_of(deal));
    const struct phrase name = words_of(deal->kind)->deal(deal);
    return deal_modes[deal->mode].is_unfair ? phrase(tr("%s, classic"), name.text) : name;
}

struct phrase say_category(const struct category *category)
{
    if (category->puzzle)
        return phrase("%d %s", category_stop(category) + 1, tr(category->puzzle->name));
    if (category->mode == MODE_PUZZLE)
        return phrase("%s", say_grade(category->kind, (enum grade)category->variant));
    if (category->mode == MODE_DAILY_PUZZLE)
        return phrase("%s", tr("Daily puzzle"));
    if (category->preset == NO_PRESET)
        return phrase("%s", deal_modes[category->mode].is_dated ? tr("Daily") : tr("Other"));
    const struct phrase preset = words_of(category->kind)->preset(category->preset);
    const enum seek_logic logic = (enum seek_logic)category->variant;
    return logic == SEEK_LOGIC_ANY ? preset : phrase("%s %s", preset.text, say_logic(logic));
}

struct phrase say_heading(const struct category *category)
{
    if (!category_is_of(category, category->kind))
        return say_category(category);
    return phrase(tr("%s: %s"), say_game(category->kind), say_category(category).text);
}

struct phrase say_title(const struct deal *deal)
{
    return phrase(tr("%s: %s"), say_game(deal->kind), say_deal(deal).text);
}

static struct phrase say_puzzle_command(const struct deal *deal)
{
    const struct recipe recipe = deal->recipe;
    const struct phrase start = phrase("peekabaa %s --%s", game_kind_names[deal->kind],
                                       board_format_of(deal->kind)->puzzle);
    if (deal->journey_number > 0)
        return phrase("%s %d", start.text, deal->journey_number);
    if (!deal->seeded || recipe.grade == NO_GRADE)
        return (struct phrase){""};
    if (deal->mode == MODE_DAILY_PUZZLE)
        return phrase("peekabaa puzzle --seed %" PRIu64, deal->seed);
    return phrase("%s %s%s%s --seed %" PRIu64, start.text, grade_names[recipe.grade - GRADE_EASY],
                  recipe.names_ideas ? " --with " : "",
                  recipe.names_ideas ? ideas_name(recipe.ideas).text : "", deal->seed);
}

struct phrase say_command(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    const char *word = deal_modes[deal->mode].word;
    struct phrase options = {""};
    if (deal_is_puzzle(deal))
        return say_puzzle_command(deal);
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

static const char *say_verdict(const struct game *game, const struct ghost *ghost)
{
    if (game_state(game) != STATE_WON)
        return tr("You lose.");
    return ghost && ghost_has_won(ghost, game) ? tr("Cleared, but beaten.") : tr("You win!");
}

struct ending say_ending(const struct game *game, const struct ghost *ghost)
{
    const struct stars none = {0, NO_TARGET};
    struct ending ending = {.verdict = say_verdict(game, ghost),
                            .stars = game_state(game) == STATE_WON ? game_stars(game) : none,
                            .first_extra = MOST_FIGURES};
    ending_add(&ending, tr("Time"), say_time(game_time_ms(game)));
    words_of(game->setup.deal.kind)->ending(game, &ending);
    ending.first_extra = smaller(ending.first_extra, ending.figure_count);
    return ending;
}
