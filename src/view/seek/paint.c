#include "view/seek/paint.h"

#include "engine/basics.h"

static const struct seek_paint paints[] = {
    /* Wheat. */
    {223, 230, 180, 137},
    {180, 187, 137, 94},
    {222, 229, 179, 136},
    {179, 186, 136, 94},
    {137, 137, 94, 94},
    /* Turned, on a dark page and on a light one. */
    {237, 239, 236, 236},
    {236, 238, 235, 235},
    {253, 231, 251, 251},
    {254, 231, 252, 252},
    /* The cursor. */
    {214, 214, 172, 130},
    {208, 208, 166, 130},
    {26, 26, 25, 18},
    /* Proofs and endings. */
    {117, 117, 74, 31},
    {114, 114, 71, 28},
    {81, 81, 38, 24},
    {160, 160, 124, 88},
    {181, 181, 138, 95},
    {231, 231, 250, 245},
};

const struct seek_paint *seek_paint_of(int top)
{
    for (int i = 0; i < COUNT_OF(paints); i++)
        if (paints[i].top == top || paints[i].near == top)
            return &paints[i];
    return paints;
}
