#include "text/phrases.h"

#include "engine/seek/cast.h"
#include "text/language.h"

#include <inttypes.h>
#include <time.h>

const char *say_game(enum game_kind kind)
{
    return kind == GAME_SEEK ? tr("Hide and Seek") : tr("Sheep");
}

const char *say_preset(int preset)
{
    static const char *const names[SEEK_PRESET_COUNT] = {N_("Secret"), N_("Beginner"),
                                                         N_("Intermediate"), N_("Expert")};
    return tr(names[preset]);
}

const char *say_prop(enum sheep_prop prop)
{
    static const char *const names[SHEEP_PROP_COUNT] = {N_("set aside"), N_("shuffle"),
                                                        N_("revive")};
    return tr(names[prop]);
}

struct phrase say_deal(const struct deal *deal)
{
    if (deal->daily)
        return phrase("%s %s", tr("Daily"), say_date(deal->seed).text);
    struct phrase name = phrase("%s", tr("Custom"));
    if (deal->kind == GAME_SEEK) {
        const int preset = deal_preset(deal);
        name = phrase("%s %dx%d", preset == NO_PRESET ? name.text : say_preset(preset),
                      deal->grid.width, deal->grid.height);
    } else if (deal->level > 0) {
        name = phrase(tr("Level %d"), deal->level);
    }
    return deal->classic ? phrase(tr("%s, classic"), name.text) : name;
}

struct phrase say_clock(uint32_t time_ms)
{
    const int seconds = (int)(time_ms / 1000);
    if (seconds >= 3600)
        return phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

struct phrase say_time(uint32_t time_ms)
{
    return phrase("%s.%d", say_clock(time_ms).text, (int)(time_ms / 100 % 10));
}

struct phrase say_date(uint64_t day)
{
    const uint64_t last_day_of_9999 = 2932896;
    const time_t start = (time_t)(day * SECONDS_A_DAY);
    struct tm date;
    if (day > last_day_of_9999 || !gmtime_r(&start, &date))
        return phrase("%" PRIu64, day);
    return phrase("%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

struct phrase say_operators(struct seek_range told)
{
    const struct seek_name range = seek_range_name(told);
    return told.least == told.most ? phrase("%s", range.text)
                                   : phrase(tr("a secret, %s"), range.text);
}

struct phrase say_cards_left(const struct sheep *sheep)
{
    const int left = sheep_cards_left(sheep);
    return left == 1 ? phrase("%s", tr("1 card left")) : phrase(tr("%d cards left"), left);
}

static struct phrase seek_options_text(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    const int preset = deal_preset(deal);
    struct phrase options = {""};
    if (preset == NO_PRESET)
        options = phrase(" --size %dx%d --operators %s", deal->grid.width, deal->grid.height,
                         seek_range_name(deal->operators).text);
    else if (preset > 0)
        options = phrase(" --preset %s", seek_presets[preset].name);
    const int start = setup_opening_tile(setup);
    if (start == NO_TILE)
        return options;
    return phrase("%s --start %s", options.text, seek_tile_name(deal->grid, start).text);
}

struct phrase say_command(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    struct phrase options = {""};
    if (deal->daily)
        options = phrase(" --daily");
    else if (deal->kind == GAME_SEEK)
        options = seek_options_text(setup);
    else if (deal->level > 0)
        options = phrase(" --level %d", deal->level);
    if (!deal->seeded || (deal->kind == GAME_SHEEP && !options.text[0]))
        return (struct phrase){""};
    return phrase("peekabaa %s%s%s --seed %" PRIu64, game_kind_names[deal->kind], options.text,
                  deal->classic ? " --classic" : "", deal->seed);
}

const char *say_undealt(enum seek_dealing dealing)
{
    if (dealing == SEEK_NO_ROOM)
        return tr("That many operators leave no tile safe, even with --classic.");
    if (dealing == SEEK_TOO_DENSE)
        return tr("A guess-free board has operators under at most a third of its tiles. "
                  "Use fewer, or --classic.");
    return tr("This board is too cramped to be dealt free of guesses. "
              "Use fewer operators, another start, or --classic.");
}

const char *say_how_to_play(enum game_kind kind)
{
    if (kind == GAME_SEEK)
        return tr("A number counts the operators around it. Turn all the safe tiles, or flag all "
                  "the operators.");
    return tr("Take bright cards. Three alike clear; a full slot loses.");
}

const char *say_rule(enum game_kind kind, int paragraph)
{
    static const char *const rules[GAME_KINDS][3] = {
        [GAME_SEEK] =
            {N_("Operators hide under some of the tiles, and turning one loses. Any other "
                "tile shows how many of its eight neighbours hide one."),
             N_("You win when every safe tile is turned, or when your flags stand on "
                "exactly the operators. Turning a number that has all its flags turns "
                "its other neighbours."),
             N_("Unless the deal is classic, you never have to guess.")},
        [GAME_SHEEP] = {N_("Take a free card, and it slides into the slot. Three of a kind there "
                           "vanish. A card is covered while another lies on it."),
                        N_("Clear every card to win. Seven cards in the slot lose. Each prop works "
                           "once a game, and cards that are set aside must still be cleared."),
                        N_("Unless the deal is classic, a careful player has won it.")}};
    return paragraph < COUNT_OF(rules[kind]) ? tr(rules[kind][paragraph]) : NULL;
}

const char *say_classic(enum game_kind kind)
{
    if (kind == GAME_SEEK)
        return tr("Classic deal: it may need a guess, even at the first turn.");
    return tr("Classic deal: it may be unwinnable.");
}

bool seek_hint_has_nudge(const struct seek_hint *hint)
{
    return hint->tile != NO_TILE && !hint->wrong_flag && hint->reason != SEEK_BEST_GUESS;
}

struct phrase say_seek_nudge(const struct seek_sight *sight, const struct seek_hint *hint)
{
    if (hint->numbers[0] == NO_TILE)
        return phrase("%s",
                      tr("A safe tile can be proved, from all the numbers together. Ask again."));
    const struct seek_name first = seek_tile_name(sight->grid, hint->numbers[0]);
    if (hint->numbers[1] == NO_TILE)
        return phrase(tr("A safe tile can be proved. Look at %s, or ask again."), first.text);
    return phrase(tr("A safe tile can be proved. Look at %s and %s, or ask again."), first.text,
                  seek_tile_name(sight->grid, hint->numbers[1]).text);
}

static struct phrase say_proof(const struct seek_sight *sight, const struct seek_hint *hint)
{
    static const char *const amounts[] = {
        N_("one operator"),   N_("two operators"), N_("three operators"), N_("four operators"),
        N_("five operators"), N_("six operators"), N_("seven operators"), N_("eight operators")};
    const struct seek_name safe = seek_tile_name(sight->grid, hint->tile);
    if (hint->reason == SEEK_ALL_NUMBERS)
        return phrase(
            tr("No board that fits all you can see has an operator at %s, so it is safe."),
            safe.text);
    const struct seek_name first = seek_tile_name(sight->grid, hint->numbers[0]);
    const int number = (uint8_t)sight->numbers[hint->numbers[0]];
    if (hint->reason == SEEK_SHARED)
        return phrase(
            tr("To satisfy the %d at %s, the tiles it shares with the %d at %s must hold all "
               "that the latter lacks, so %s is safe."),
            number, first.text, sight->numbers[hint->numbers[1]],
            seek_tile_name(sight->grid, hint->numbers[1]).text, safe.text);
    if (number == 0)
        return phrase(tr("The blank at %s touches no operator, so %s is safe."), first.text,
                      safe.text);
    return phrase(tr("The %d at %s already touches %s, so %s is safe."), number, first.text,
                  tr(amounts[number - 1]), safe.text);
}

struct phrase say_seek_hint(const struct seek_sight *sight, const struct seek_hint *hint)
{
    if (hint->reason == SEEK_OPENING)
        return phrase("%s", tr("There are no numbers to go by yet. Turn any tile."));
    if (hint->reason == SEEK_BEYOND_BUDGET)
        return phrase("%s", tr("No simple proof is left, and the odds are too hard to work out."));
    const struct seek_name tile = seek_tile_name(sight->grid, hint->tile);
    if (hint->reason == SEEK_BEST_GUESS)
        return phrase(
            tr("Nothing is certain. The safest tile is %s, with a %.1f%% chance of an operator."),
            tile.text, 100 * hint->chance);
    const struct phrase proof = say_proof(sight, hint);
    return hint->wrong_flag ? phrase(tr("The flag at %s is wrong. %s"), tile.text, proof.text)
                            : proof;
}

const char *say_no_odds(void)
{
    return tr("The odds are too hard to work out here.");
}

const char *say_sheep_stuck(const struct sheep_hint *hint)
{
    if (hint->verdict == SHEEP_UNKNOWN)
        return tr("The search ran out, and does not know if this can be won.");
    return tr("No line wins from here without a prop.");
}

const char *say_shuffled(bool winnable)
{
    return winnable ? tr("Shuffled, and it can be won from here.")
                    : tr("Shuffled, but no line was found that wins without a prop.");
}

int percent_of(double chance)
{
    return clamp((int)(100 * chance + 0.5), chance > 0, chance < 1 ? 99 : 100);
}

const char *say_idle_goodbye(void)
{
    return tr("You were away for a while, so your game is saved. Come back any time!");
}

const char *say_verdict(const struct game *game)
{
    return game_state(game) == STATE_WON ? tr("You win!") : tr("You lose.");
}

static struct phrase say_seek_loss(const struct seek *seek)
{
    struct seek_sight sight;
    seek_look(seek, &sight);
    const int fatal = seek_fatal_tile(seek);
    const struct seek_review review = seek_review(&sight, fatal);
    const char *verdict = tr("That could not have been known.");
    if (review.knowable)
        verdict = tr("That could have been known.");
    else if (!review.decided)
        verdict = tr("It is too hard to say whether that could have been known.");
    const struct phrase safe =
        review.safe_tile == NO_TILE
            ? phrase("%s", tr("No tile was proved safe."))
            : phrase(tr("%s was safe."), seek_tile_name(sight.grid, review.safe_tile).text);
    return phrase(tr("%s was under %s. %s %s"), tr(seek_operator_at(&seek->board, fatal)->name),
                  seek_tile_name(sight.grid, fatal).text, verdict, safe.text);
}

struct phrase say_ending(const struct game *game)
{
    const bool won = game_state(game) == STATE_WON;
    if (game->setup.deal.kind == GAME_SEEK)
        return won ? phrase("%s", tr("You found everyone!")) : say_seek_loss(&game->seek);
    if (won)
        return phrase("%s", tr("Every card is cleared!"));
    return phrase("%s", game->sheep.hand.slot_count == SHEEP_SLOT_SIZE
                            ? tr("The slot is full.")
                            : tr("No card is left to match those in the slot."));
}

int say_figures(const struct game *game, struct figure figures[MOST_FIGURES])
{
    const uint32_t time_ms = game_time_ms(game);
    int count = 0;
    figures[count++] = (struct figure){tr("Time"), say_time(time_ms)};
    if (game->setup.deal.kind == GAME_SHEEP) {
        figures[count++] = (struct figure){tr("Moves"), phrase("%d", game->move_count)};
        return count;
    }
    const int least = seek_least_clicks(&game->seek.board);
    const int clicks = game->move_count + (game->setup.deal.start != NO_TILE);
    figures[count++] = (struct figure){tr("Operators"), phrase("%d", game->seek.operators)};
    figures[count++] = (struct figure){"3BV", phrase("%d", least)};
    /* The rates are of the whole board, which a lost game did not clear. */
    if (game_state(game) == STATE_WON) {
        figures[count++] = (struct figure){
            "3BV/s", time_ms > 0 ? phrase("%.2f", least * 1000.0 / time_ms) : phrase("-")};
        figures[count++] =
            (struct figure){tr("Efficiency"), phrase("%d%%", (100 * least + clicks / 2) / clicks)};
    }
    return count;
}

struct phrase say_figures_in_line(const struct game *game)
{
    struct figure figures[MOST_FIGURES];
    const int count = say_figures(game, figures);
    struct phrase line = {""};
    for (int i = 0; i < count; i++)
        line = phrase("%s%s%s %s", line.text, i > 0 ? ", " : "", figures[i].label,
                      figures[i].value.text);
    return line;
}
