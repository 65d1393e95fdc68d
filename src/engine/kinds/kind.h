/* What each game gives the engine, so that setups, moves and history need not know which it is. */
#ifndef ENGINE_KINDS_KIND_H
#define ENGINE_KINDS_KIND_H

#include "engine/category.h"
#include "engine/game.h"

struct game_rules {
    const struct category *categories; /* the one for all other deals is among them */
    int category_count;
    int preset_count;
    bool has_levels;
    bool hints_after_loss; /* a hint can show the way back */
    const char *measure;   /* of progress, as it heads a column of data */

    unsigned possible_ideas; /* of its puzzles */

    /* These touch only the game's own part of `deal`. */
    void (*choose_preset)(struct deal *deal, int preset);
    int (*find_preset)(const struct deal *deal);

    /* Fills in the rest of a setup from its `deal`. */
    enum refusal (*deal)(struct setup *setup);
    void (*deal_puzzle)(struct setup *setup, uint64_t seed); /* by its recipe */
    unsigned (*ideas_in)(const struct setup *setup);
    bool (*is_slow_to_deal)(const struct deal *deal);
    int (*target_count)(const struct setup *setup);

    /* Sets up the position from the game's setup. */
    void (*begin)(struct game *game);

    /* Any move but an undo or a redo. A refused move changes nothing. */
    enum refusal (*apply)(struct game *game, struct move move);
    void (*undo)(struct game *game);

    enum state (*state)(const struct game *game);
    struct progress (*progress)(const struct game *game);
    int (*percent_shown)(const struct game *game);

    /* A game that has no use for one of these leaves it NULL. */
    int (*variant)(const struct deal *deal); /* of its category */
    void (*generalize)(struct deal *deal);   /* drops what ties the options to one board */
    void (*complete)(struct deal *deal);     /* so that it needs no first move */
    void (*prepare_retry)(struct setup *setup);
    void (*release)(struct game *game);
    bool (*is_blank)(const struct game *game);          /* there is nothing to think about yet */
    bool (*has_second_chance)(const struct game *game); /* lost, but a prop can save it */
    int (*start_target)(const struct setup *setup);
    int (*first_guess)(const struct game *game); /* Gives the target, or NO_TARGET. */
    int (*faces)(const struct game *game, uint32_t faces[GAME_MAX_FACES]);
};

/* A game's rows for its dealt puzzles. */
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
