#include "engine/seek/rules/cast.h"

#include "engine/random.h"

const struct seek_operator seek_operators[SEEK_CAST_SIZE] = {
    {U'🦊', N_("Fennel"), N_("Guards the henhouse, to everyone's surprise.")},
    {U'🐼', N_("Dumpling"), N_("Welcomes every newcomer with something warm.")},
    {U'🐸', N_("Puddle"), N_("Keeps the pond full, and the flies few.")},
    {U'🐯', N_("Ginger"), N_("Minds the gate, with very soft paws.")},
    {U'🐨', N_("Snooze"), N_("Calms heated arguments by suggesting a nap.")},
    {U'🐷', N_("Truffle"), N_("Digs the fields, and finds wonders in them.")},
    {U'🐵', N_("Mango"), N_("Picks the orchard, and tastes every fruit first.")},
    {U'🐰', N_("Clover"), N_("Listens for rain. The ears help.")},
    {U'🐻', N_("Honey"), N_("Remembers every birthday and brings the cake.")},
    {U'🦁', N_("Sunny"), N_("Stands in for the rooster, rather loudly.")},
    {U'🐮', N_("Cocoa"), N_("Chews over every quarrel until the answer is fair.")},
    {U'🐱', N_("Mochi"), N_("Paints the signposts, mostly with cats.")},
    {U'🐶', N_("Biscuit"), N_("Fetches lost lambs, and is thrilled every time.")},
    {U'🐹', N_("Peanut"), N_("Keeps the mill turning, one lap at a time.")},
    {U'🐧', N_("Waddle"), N_("Breaks the ice on the trough, always dressed for it.")},
    {U'🦉', N_("Midnight"), N_("Takes the night shift, so nobody is up alone.")},
    {U'🐙', N_("Noodle"), N_("Waters eight flower beds at once.")},
    {U'🦄', N_("Sparkle"), N_("Hands out badges, and finds a reason for everyone.")},
};

const struct seek_operator *seek_operator_with(uint32_t face)
{
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        if (seek_operators[i].face == face)
            return &seek_operators[i];
    return NULL;
}

struct seek_cast seek_cast(const struct seek_board *board)
{
    uint64_t seed = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (board->hides[tile])
            seed = random_mix(seed + (uint64_t)tile + 1);

    struct seek_cast cast;
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        cast.order[i] = &seek_operators[i];
    struct random random = random_from(seed);
    random_shuffle(&random, cast.order, SEEK_CAST_SIZE, sizeof cast.order / SEEK_CAST_SIZE);
    for (int i = 1; i < SEEK_CAST_SIZE; i++) {
        const struct seek_operator *member = cast.order[i];
        if (member->face == board->host) {
            cast.order[i] = cast.order[0];
            cast.order[0] = member;
        }
    }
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
