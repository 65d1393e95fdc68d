#include "engine/seek/cast.h"

#include "engine/random.h"

static const struct seek_operator operators[SEEK_CAST_SIZE] = {
    {U'🦊', N_("Fennel")},   {U'🐼', N_("Dumpling")}, {U'🐸', N_("Puddle")},
    {U'🐯', N_("Ginger")},      {U'🐨', N_("Snooze")},   {U'🐷', N_("Truffle")},
    {U'🐵', N_("Mango")},       {U'🐰', N_("Clover")},   {U'🐻', N_("Honey")},
    {U'🦁', N_("Sunny")},    {U'🐮', N_("Cocoa")},    {U'🐱', N_("Mochi")},
    {U'🐶', N_("Biscuit")},     {U'🐹', N_("Peanut")},   {U'🐧', N_("Waddle")},
    {U'🦉', N_("Midnight")}, {U'🐙', N_("Noodle")},   {U'🦄', N_("Sparkle")},
};

struct seek_cast seek_cast(const struct seek_board *board)
{
    uint64_t seed = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (board->hides[tile])
            seed = random_mix(seed + (uint64_t)tile + 1);

    struct seek_cast cast;
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        cast.order[i] = &operators[i];
    struct random random = random_from(seed);
    random_shuffle(&random, cast.order, SEEK_CAST_SIZE, sizeof cast.order / SEEK_CAST_SIZE);
    return cast;
}

const struct seek_operator *seek_cast_member(const struct seek_cast *cast, int nth)
{
    return cast->order[nth % SEEK_CAST_SIZE];
}

const struct seek_operator *seek_operator_at(const struct seek_board *board, int tile)
{
    int nth = 0;
    for (int before = 0; before < tile; before++)
        nth += board->hides[before];
    const struct seek_cast cast = seek_cast(board);
    return seek_cast_member(&cast, nth);
}
