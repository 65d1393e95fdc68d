#include "words/sheep.h"

#include "text/language.h"
#include "words/stories.h"

const char *say_prop(enum sheep_prop prop)
{
    static const char *const names[SHEEP_PROP_COUNT] = {N_("set aside"), N_("shuffle"),
                                                        N_("revive")};
    return tr(names[prop]);
}

struct phrase say_cards_left(const struct sheep *sheep)
{
    const int left = sheep_cards_left(sheep);
    return left == 1 ? phrase("%s", tr("1 card left")) : phrase(tr("%d cards left"), left);
}

const char *say_shuffled(bool winnable)
{
    return winnable ? tr("Shuffled, and it can be won from here.")
                    : tr("Shuffled, but no line was found that wins without a prop.");
}

static struct phrase say_level(int preset)
{
    return phrase(tr("Level %d"), preset + 1);
}

static struct phrase say_pile(const struct deal *deal)
{
    const int preset = deal_preset(deal);
    if (preset < SHEEP_HIDING_LEVELS)
        return preset == NO_PRESET ? phrase("%s", tr("Custom")) : say_level(preset);
    return phrase("%s %s", say_level(preset).text,
                  say_proper_name(category_of_preset(GAME_SHEEP, preset)));
}

static bool say_options(const struct setup *setup, struct phrase *options)
{
    *options = phrase(" --level %d", setup->deal.sheep.level);
    return setup->deal.sheep.level != SHEEP_NO_LEVEL;
}

static struct phrase say_dead_end(const struct game *game, struct move move)
{
    struct game *after = game_copy(game, game->move_count);
    game_move(after, move);
    const int waiting = after->sheep.hand.slot_count;
    game_free(after);
    if (waiting == SHEEP_SLOT_SIZE)
        return phrase("%s", tr("That card would fill the slot. Finish a triple first."));
    return phrase(tr("That would leave %d of 7 in the slot, and the cards that must "
                     "come next would fill it. Try another."),
                  waiting);
}

static void add_ending(const struct game *game, struct ending *ending)
{
    const char *story = tr("No card is left to match those in the slot.");
    if (game_state(game) == STATE_WON)
        story = tr("Every card is cleared!");
    else if (game->sheep.hand.slot_count == sheep_places(&game->sheep))
        story = tr("The slot is full.");
    else if (game->sheep.pile_count > 0)
        story = tr("Only sleepers are left on top.");
    ending->story = phrase("%s", story);
    if (game_state(game) == STATE_LOST)
        ending->detail = phrase(tr("Cleared %d of %d."), sheep_cards_cleared(&game->sheep),
                                game->sheep.pile.count);
    ending_add(ending, tr("Moves"), phrase("%d", game->move_count));
}

static struct phrase say_cleared(const struct game *game)
{
    return phrase(tr("Cleared %d of %d cards"), sheep_cards_cleared(&game->sheep),
                  game->sheep.pile.count);
}

const struct game_words sheep_words = {
    .name = N_("Sheep"),
    .grades = {N_("Easy pen"), N_("Medium pen"), N_("Hard pen"), N_("Fiendish pen")},
    .how_to_play =
        N_("Take cards that have none on top. Three alike vanish, and a full slot loses."),
    .rules = {N_("Take a free card, and it slides into the slot. Three of a kind there "
                 "vanish. A card is covered while another lies on it."),
              N_("Clear every card to win. A full slot loses. Each prop works once. A card marked "
                 "z2 sleeps until two more triples have gone.")},
    .fair = N_("Unless the deal is classic, it can be won."),
    .classic = N_("Classic deal: it may be unwinnable."),
    .preset = say_level,
    .deal = say_pile,
    .options = say_options,
    .objection = say_dead_end,
    .ending = add_ending,
    .cleared = say_cleared,
};

struct phrase say_sheep_reason(const struct sheep_reason *reason, const char *face)
{
    switch (reason->type) {
    case SHEEP_COMPLETES_TRIPLE:
        return phrase(tr("it completes three %s"), face);
    case SHEEP_TRIPLE_IS_FREE:
        return phrase(tr("it leads straight to three %s"), face);
    case SHEEP_FREES_THIRD:
        return phrase(tr("it frees the third %s"), face);
    case SHEEP_MAKES_PAIR:
        return phrase(tr("it makes a pair, and the third %s is in sight"), face);
    case SHEEP_STARTS_TRIPLE:
        return phrase(tr("two more %s are within reach"), face);
    case SHEEP_UNCOVERS_TRIPLE:
        return phrase(tr("it opens the way to three %s"), face);
    default:
        return phrase("%s", tr("it wins, though the reason lies deeper"));
    }
}

struct phrase say_sheep_stuck(const struct sheep_hint *hint, const struct sheep *sheep,
                              enum deck deck)
{
    if (hint->verdict == SHEEP_UNKNOWN)
        return phrase("%s", tr("The search ran out, and does not know if this can be won."));
    const bool has_props = !sheep->limits.no_props;
    if (hint->losing_move > 0 && has_props)
        return phrase(tr("After move %d it could not be won without a prop."), hint->losing_move);
    if (hint->losing_move > 0)
        return phrase(tr("After move %d, the %s, it could not be won."), hint->losing_move,
                      face_name(deck, sheep->pile.cards[hint->losing_card].kind));
    return phrase("%s", has_props ? tr("No line wins from here without a prop.")
                                  : tr("No line wins from here."));
}
