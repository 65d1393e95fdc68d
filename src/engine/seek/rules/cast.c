#include "engine/seek/rules/cast.h"

#include "engine/random.h"

const struct seek_operator seek_operators[SEEK_CAST_SIZE] = {
    {U'🦊', N_("Fennel"), N_("Sniffs out spam before anyone else has to see it.")},
    {U'🐼', N_("Dumpling"), N_("Welcomes every newcomer with something warm.")},
    {U'🐸', N_("Puddle"), N_("Hops into quiet threads so no question goes unanswered.")},
    {U'🐯', N_("Ginger"), N_("Guards the house rules, with very soft paws.")},
    {U'🐨', N_("Snooze"), N_("Calms heated arguments by suggesting a nap.")},
    {U'🐷', N_("Truffle"), N_("Digs up wonderful old posts for the front page.")},
    {U'🐵', N_("Mango"), N_("Dreams up the contests, and tries every game first.")},
    {U'🐰', N_("Clover"), N_("Listens to all the feedback. The ears help.")},
    {U'🐻', N_("Honey"), N_("Remembers every birthday and brings the cake.")},
    {U'🦁', N_("Sunny"), N_("Roars the good news in the morning announcements.")},
    {U'🐮', N_("Cocoa"), N_("Chews over every appeal until the answer is fair.")},
    {U'🐱', N_("Mochi"), N_("Draws the stickers, mostly of cats.")},
    {U'🐶', N_("Biscuit"), N_("Fetches lost passwords and is thrilled every time.")},
    {U'🐹', N_("Peanut"), N_("Keeps the servers running, one lap at a time.")},
    {U'🐧', N_("Waddle"), N_("Breaks the ice at meetups, always dressed for it.")},
    {U'🦉', N_("Midnight"), N_("Takes the night shift, so nobody is up alone.")},
    {U'🐙', N_("Noodle"), N_("Answers eight help requests at once, all kindly.")},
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
