#include "words/seek.h"

#include "engine/kinds/seek.h"
#include "engine/seek/rules/cast.h"
#include "text/language.h"

struct phrase say_operators(struct seek_range told)
{
    const struct seek_name range = seek_range_name(told);
    return told.least == told.most ? phrase("%s", range.text)
                                   : phrase(tr("a secret, %s"), range.text);
}

const char *say_logic(enum seek_logic logic)
{
    static const char *const names[SEEK_LOGIC_COUNT] = {N_("any"), N_("easy"), N_("medium"),
                                                        N_("hard")};
    return tr(names[logic]);
}

static struct phrase say_preset(int preset)
{
    static const char *const names[SEEK_PRESET_COUNT] = {N_("Secret"), N_("Beginner"),
                                                         N_("Intermediate"), N_("Expert")};
    return phrase("%s", tr(names[preset]));
}

static struct phrase say_board(const struct deal *deal)
{
    const int preset = deal_preset(deal);
    const struct phrase board =
        phrase("%s %dx%d", preset == NO_PRESET ? tr("Custom") : say_preset(preset).text,
               deal->seek.grid.width, deal->seek.grid.height);
    return deal->seek.logic == SEEK_LOGIC_ANY
               ? board
               : phrase(tr("%s, %s logic"), board.text, say_logic(deal->seek.logic));
}

static bool say_options(const struct setup *setup, struct phrase *options)
{
    const struct seek_request *request = &setup->deal.seek;
    const int preset = deal_preset(&setup->deal);
    const int start = seek_opening_tile(setup);
    *options = (struct phrase){""};
    if (preset == NO_PRESET)
        *options = phrase(" --size %dx%d --operators %s", request->grid.width, request->grid.height,
                          seek_range_name(request->operators).text);
    else if (preset > 0)
        *options = phrase(" --preset %s", seek_presets[preset].name);
    if (start != NO_TILE)
        *options =
            phrase("%s --start %s", options->text, seek_tile_name(request->grid, start).text);
    if (request->logic != SEEK_LOGIC_ANY)
        *options = phrase("%s --logic %s", options->text, seek_logic_names[request->logic]);
    return true;
}

static struct phrase say_loss(const struct seek *seek)
{
    struct seek_sight sight;
    seek_look(seek, &sight);
    int fatal = seek_fatal_tile(seek);
    struct seek_judgement judgement = seek_judge_turn(&sight, (struct seek_tile_list){&fatal, 1});
    seek_chain_free(&judgement.chain);

    struct phrase story =
        phrase(tr("You woke %s at %s."), tr(seek_operator_at(&seek->board, fatal)->name),
               seek_tile_name(sight.grid, fatal).text);
    if (judgement.ruling != SEEK_MOVE_TOO_HARD)
        story = sentences(story.text, judgement.ruling == SEEK_MOVE_MISTAKE
                                          ? tr("The numbers showed it.")
                                          : tr("That was a guess."));
    return sentences(story.text, judgement.safe_tile == NO_TILE
                                     ? tr("No tile was sure to be safe.")
                                     : phrase(tr("%s was sure to be safe."),
                                              seek_tile_name(sight.grid, judgement.safe_tile).text)
                                           .text);
}

static struct phrase say_win(const struct seek *seek)
{
    const struct seek_operator *host = seek_operator_with(seek->board.host);
    return host ? phrase(tr("You found %s, and everyone else!"), tr(host->name))
                : phrase("%s", tr("You found everyone!"));
}

static struct phrase say_cast(const struct seek *seek)
{
    const struct seek_cast cast = seek_cast(&seek->board);
    struct phrase names = {""};
    for (int i = 0; i < smaller(seek->operators, SEEK_CAST_SIZE); i++) {
        const char *name = tr(seek_cast_member(&cast, i)->name);
        names = i == 0 ? phrase("%s", name) : phrase(tr("%s, %s"), names.text, name);
    }
    return names;
}

static struct phrase say_rate(struct seek_statistics statistics)
{
    return statistics.clicks_a_second > 0 ? phrase("%.2f", statistics.clicks_a_second)
                                          : phrase("-");
}

static void add_ending(const struct game *game, struct ending *ending)
{
    const bool won = game_state(game) == STATE_WON;
    const struct seek_statistics statistics = seek_statistics(game);
    ending->story = won ? say_win(&game->seek) : say_loss(&game->seek);
    ending_add(ending, tr("Operators"), phrase("%d", game->seek.operators));
    ending_add(ending, "3BV", phrase("%d", statistics.least_clicks));
    if (won || !game->seek.keeps_secrets)
        ending->cast = say_cast(&game->seek);
    if (!won) {
        ending->first_extra = ending->figure_count;
        ending_add(ending, tr("3BV solved"), phrase("%d", statistics.solved_clicks));
    }
    ending_add(ending, "3BV/s", say_rate(statistics));
    if (won)
        ending_add(ending, tr("Efficiency"), phrase("%d%%", statistics.efficiency));
}

/* Progress is in percent, since a count of safe tiles would reveal the number of operators. */
static struct phrase say_cleared(const struct game *game)
{
    return game_state(game) == STATE_WON
               ? phrase("%s", tr("Cleared the whole board"))
               : phrase(tr("Cleared %d%% of the board"), game_percent_shown(game));
}

const struct game_words seek_words = {
    .name = N_("Hide and Seek"),
    .grades = {N_("Easy hideout"), N_("Medium hideout"), N_("Hard hideout"),
               N_("Fiendish hideout")},
    .how_to_play = N_("Operators nap under the tiles, and a number counts those next to it. Turn "
                      "every tile that hides none."),
    .rules = {N_("Operators, the animals who run the farm, nap under some tiles. Turning one wakes "
                 "them, and loses. Any "
                 "other tile counts those on its eight neighbours."),
              N_("You win when every safe tile is turned, or when your flags stand on "
                 "exactly the operators. Turning a number or a count that has all its flags turns "
                 "its other tiles.")},
    .fair = N_("Unless the deal is classic, you never have to guess."),
    .classic = N_("Classic deal: it may need a guess, even at the first turn."),
    .preset = say_preset,
    .deal = say_board,
    .options = say_options,
    .objection = say_seek_objection,
    .ending = add_ending,
    .cleared = say_cleared,
};
