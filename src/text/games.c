#include "text/games.h"

#include "text/language.h"
#include "text/seek.h"
#include "text/sheep.h"
#include "text/times.h"

#include <inttypes.h>

static const struct game_words *words_of(enum game_kind kind)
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
    if (deal->daily)
        return phrase("%s %s", tr("Daily"), say_date(deal->seed).text);
    const struct phrase name = words_of(deal->kind)->deal(deal);
    return deal->classic ? phrase(tr("%s, classic"), name.text) : name;
}

struct phrase say_category(enum category category)
{
    if (category_preset(category) == NO_PRESET)
        return phrase("%s", category_is_daily(category) ? tr("Daily") : tr("Other"));
    const struct phrase preset =
        words_of(category_game(category))->preset(category_preset(category));
    const enum seek_logic logic = (enum seek_logic)category_logic(category);
    return logic == SEEK_LOGIC_ANY ? preset : phrase("%s %s", preset.text, say_logic(logic));
}

struct phrase say_command(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    struct phrase options = {" --daily"};
    if (!deal->seeded || (!deal->daily && !words_of(deal->kind)->options(setup, &options)))
        return (struct phrase){""};
    return phrase("peekabaa %s%s%s --seed %" PRIu64, game_kind_names[deal->kind], options.text,
                  deal->classic ? " --classic" : "", deal->seed);
}

const char *say_how_to_play(enum game_kind kind)
{
    return tr(words_of(kind)->how_to_play);
}

const char *say_rule(enum game_kind kind, int paragraph)
{
    if (paragraph < RULE_PARAGRAPHS)
        return tr(words_of(kind)->rules[paragraph]);
    return paragraph == RULE_PARAGRAPHS ? say_fair(kind) : NULL;
}

const char *say_fair(enum game_kind kind)
{
    return tr(words_of(kind)->fair);
}

const char *say_classic(enum game_kind kind)
{
    return tr(words_of(kind)->classic);
}

struct ending say_ending(const struct game *game)
{
    struct ending ending = {.verdict =
                                game_state(game) == STATE_WON ? tr("You win!") : tr("You lose.")};
    ending_add(&ending, tr("Time"), say_time(game_time_ms(game)));
    words_of(game->setup.deal.kind)->ending(game, &ending);
    return ending;
}

struct phrase say_figures_in_line(const struct ending *ending)
{
    struct phrase line = {""};
    for (int i = 0; i < ending->figure_count; i++)
        line = phrase("%s%s%s %s", line.text, i > 0 ? ", " : "", ending->figures[i].label,
                      ending->figures[i].value);
    return line;
}

struct phrase say_picture(const struct game *game, bool ascii)
{
    return words_of(game->setup.deal.kind)->picture(game, ascii);
}
