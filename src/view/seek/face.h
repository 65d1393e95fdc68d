/* What a tile shows, whatever its size and shape. */
#ifndef VIEW_SEEK_FACE_H
#define VIEW_SEEK_FACE_H

#include "engine/seek/rules/cast.h"
#include "view/seek/state.h"

struct seek_face {
    struct style style;
    uint32_t fill;
    char label[8];
    const char *portrait; /* an operator's name, in English, or NULL */
    int number;           /* that the label is, or 0 */
    bool flagged;         /* the label is a flag */
    bool raised;
    bool has_cursor;
    bool bracketed; /* its colour does not show that it has the cursor */
};

/* A tile about to be drawn. */
struct seek_tile {
    int index;
    struct area slot;
    int left, right;                   /* where it and the next begin, in eighths */
    const struct seek_operator *hider; /* whoever is under it, or would be if it hid anyone */
};

/* The smallest tiles have no room for a gap between them. */
static inline bool seek_is_gapless(const struct seek_layout *layout, struct area slot)
{
    return !layout->tilted && slot.width < 4;
}

struct seek_face seek_face_of(const struct seek_drawing *drawing, const struct seek_tile *tile,
                              enum seek_side side);

/* The label in the middle of `row`, if it fits, and the cursor's brackets if they do too. */
void seek_draw_label(struct canvas *canvas, struct area row, const struct seek_face *face);

/* Two columns. */
struct phrase seek_operator_glyph(const struct look *look, const struct seek_operator *hider);

#endif
