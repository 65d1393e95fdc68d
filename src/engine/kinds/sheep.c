#include "engine/kinds/kind.h"
#include "engine/sheep/dealing/pen.h"

static void choose_level(struct deal *deal, int preset)
{
    deal->sheep.level = preset + 1;
}

static int find_level(const struct deal *deal)
{
    return deal->sheep.level == SHEEP_NO_LEVEL ? NO_PRESET : deal->sheep.level - 1;
}

static enum refusal deal_setup(struct setup *setup)
{
    struct deal *deal = &setup->deal;
    if (deal->mode == MODE_DAILY)
        deal->sheep.level = SHEEP_NO_LEVEL;
    setup->sheep.limits = (struct sheep_limits){0};
    const struct sheep_options options = {deal->sheep.level, deal->mode};
    if (deal->origin == ORIGIN_FRESH)
        deal->seed =
            sheep_deal_fresh(&options, deal->seed, &setup->sheep.pile, &setup->sheep.solution);
    else
        sheep_deal(&options, deal->seed, &setup->sheep.pile, &setup->sheep.solution);
    setup->dealt = true;
    return ACCEPTED;
}

static void deal_pen(struct setup *setup, uint64_t seed)
{
    setup->deal.sheep.level = SHEEP_NO_LEVEL;
    setup->sheep.limits = (struct sheep_limits){0};
    sheep_deal_pen(setup->deal.recipe, seed, &setup->sheep);
}

static unsigned ideas_in(const struct setup *setup)
{
    unsigned ideas = setup->sheep.limits.closed_places > 0 ? IDEA_NARROW : 0;
    for (int card = 0; card < setup->sheep.pile.count; card++)
        ideas |= setup->sheep.limits.sleeps[card] > 0 ? IDEA_SLEEPERS : 0;
    return ideas;
}

static bool is_slow_to_deal(const struct deal *deal)
{
    return deal->mode == MODE_DAILY;
}

static int card_count(const struct setup *setup)
{
    return setup->sheep.pile.count;
}

static void begin(struct game *game)
{
    sheep_init(&game->sheep, &game->setup.sheep.pile);
    sheep_limit(&game->sheep, &game->setup.sheep.limits);
    game->sheep.limits.no_props = deal_is_puzzle(&game->setup.deal);
    game->guide.dealt = game->setup.sheep.solution;
}

static enum refusal apply(struct game *game, struct move move)
{
    switch (move.kind) {
    case MOVE_TAKE:
        return sheep_take(&game->sheep, move.target);
    case MOVE_ASIDE:
        return sheep_set_aside(&game->sheep);
    case MOVE_SHUFFLE:
        return move.kinds ? sheep_shuffle(&game->sheep, move.kinds) : REFUSED_OTHER_FACES;
    case MOVE_REVIVE:
        return sheep_revive(&game->sheep);
    default:
        return REFUSED_OTHER_GAME;
    }
}

static void undo(struct game *game)
{
    sheep_undo(&game->sheep);
}

static enum state state(const struct game *game)
{
    return game->sheep.state;
}

static bool can_revive(const struct game *game)
{
    return sheep_check_prop(&game->sheep, SHEEP_REVIVE) == ACCEPTED;
}

static struct progress progress(const struct game *game)
{
    return (struct progress){sheep_cards_cleared(&game->sheep), game->sheep.pile.count};
}

static int percent_shown(const struct game *game)
{
    return 100 * sheep_cards_cleared(&game->sheep) / game->sheep.pile.count;
}

/* clang-format off */
#define LEVEL(level) {"sheep-" #level, GAME_SHEEP, MODE_FAIR, (level) - 1, 0, \
    EARNS_STARS | ((level) <= SHEEP_HIDING_LEVELS ? ALWAYS_LISTED : 0), NULL}

static const struct category categories[] = {
    LEVEL(1), LEVEL(2), LEVEL(3), LEVEL(4), LEVEL(5),
    LEVEL(6), LEVEL(7), LEVEL(8), LEVEL(9), LEVEL(10),
    LEVEL(11), LEVEL(12), LEVEL(13), LEVEL(14), LEVEL(15),
    LEVEL(16), LEVEL(17), LEVEL(18), LEVEL(19), LEVEL(20),
    LEVEL(21), LEVEL(22), LEVEL(23), LEVEL(24), LEVEL(25),
    LEVEL(26), LEVEL(27), LEVEL(28), LEVEL(29), LEVEL(30),
    {"sheep-daily", GAME_SHEEP, MODE_DAILY, NO_PRESET, 0, ALWAYS_LISTED | RANKS_LOSSES, NULL},
    {"sheep-other", GAME_SHEEP, MODE_FAIR, NO_PRESET, 0, ALWAYS_LISTED, NULL},
    GRADE_CATEGORIES("sheep-pen", GAME_SHEEP),
};
/* clang-format on */

const struct game_rules sheep_rules = {
    .categories = categories,
    .category_count = COUNT_OF(categories),
    .preset_count = SHEEP_LEVELS,
    .has_levels = true,
    .hints_after_loss = true,
    .measure = "cards",
    .choose_preset = choose_level,
    .find_preset = find_level,
    .deal = deal_setup,
    .possible_ideas = PEN_IDEAS,
    .deal_puzzle = deal_pen,
    .ideas_in = ideas_in,
    .is_slow_to_deal = is_slow_to_deal,
    .target_count = card_count,
    .begin = begin,
    .apply = apply,
    .undo = undo,
    .state = state,
    .has_second_chance = can_revive,
    .percent_shown = percent_shown,
    .progress = progress,
};
