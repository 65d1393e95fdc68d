/*
 * Each game gives the engine a table of rules, so that the code for setups, moves and history need
 * not know which game is being played.
 */
#ifndef ENGINE_KINDS_KIND_H
#define ENGINE_KINDS_KIND_H

#include "engine/category.h"
#include "engine/game.h"

struct game_rules {
    /* The categories must include a catch-all, which has MODE_FAIR and NO_PRESET. */
    const struct category *categories;
    int category_count;
    int preset_count;
    bool has_levels;
    bool hints_after_loss; /* After a loss, a hint can show the way back. */
    const char *measure;   /* The measure is the unit of progress, as a column's heading. */

    unsigned possible_ideas; /* The game's puzzles can have these ideas. */

    /* choose_preset() and find_preset() deal only with the game's own part of `deal`. */
    void (*choose_preset)(struct deal *deal, int preset);
    int (*find_preset)(const struct deal *deal);

    /* deal() fills in a setup from its deal. deal_puzzle() does so from the deal's recipe. */
    enum refusal (*deal)(struct setup *setup);
    void (*deal_puzzle)(struct setup *setup, uint64_t seed);
    unsigned (*ideas_in)(const struct setup *setup);
    bool (*is_slow_to_deal)(const struct deal *deal);
    int (*target_count)(const struct setup *setup);

    /* Sets up the position from the game's setup. */
    void (*begin)(struct game *game);

    /* Makes any move but an undo or a redo. A refused move changes nothing. */
    enum refusal (*apply)(struct game *game, struct move move);
    void (*undo)(struct game *game);

    enum state (*state)(const struct game *game);
    struct progress (*progress)(const struct game *game);
    int (*percent_shown)(const struct game *game);

    /* A game may leave any of the functions below NULL. */
    int (*variant)(const struct deal *deal); /* Returns the variant of the deal's category. */
    void (*generalize)(struct deal *deal);   /* Drops whatever ties the options to one board. */
    void (*complete)(struct deal *deal); /* Makes any choice that would wait for the first move. */
    void (*prepare_retry)(struct setup *setup);
    void (*release)(struct game *game);
    /* Returns true until there is anything to think about. */
    bool (*is_blank)(const struct game *game);
    /* Returns whether a prop can undo the loss. */
    bool (*has_second_chance)(const struct game *game);
    int (*start_target)(const struct setup *setup);
    int (*first_guess)(const struct game *game); /* Returns the guess's target, or NO_TARGET. */
    int (*faces)(const struct game *game, uint32_t faces[GAME_MAX_FACES]);
};

/* Expands to a game's categories for dealt puzzles, one for each grade. */
/* clang-format off */
#define GRADE_CATEGORIES(key, kind) \
    {key "-easy", kind, MODE_PUZZLE, NO_PRESET, GRADE_EASY, 0, NULL}, \
    {key "-medium", kind, MODE_PUZZLE, NO_PRESET, GRADE_MEDIUM, 0, NULL}, \
    {key "-hard", kind, MODE_PUZZLE, NO_PRESET, GRADE_HARD, 0, NULL}, \
    {key "-fiendish", kind, MODE_PUZZLE, NO_PRESET, GRADE_FIENDISH, 0, NULL}
/* clang-format on */

extern const struct game_rules seek_rules, sheep_rules;

static inline const struct game_rules *rules_of(enum game_kind kind)
{
    static const struct game_rules *const rules[] = {&seek_rules, &sheep_rules};
    _Static_assert(COUNT_OF(rules) == GAME_KINDS, "every game needs its rules");
    return rules[kind];
}

#endif
