/* The keys that take free cards. A card keeps its label for as long as it is free. */
#ifndef VIEW_SHEEP_LABELS_H
#define VIEW_SHEEP_LABELS_H

#include "engine/sheep/rules.h"

/* A zeroed one is ready. */
struct labels {
    int16_t numbers[SHEEP_MAX_CARDS]; /* of each card's label, from 1; 0 for none */
    bool asked;                       /* g has been pressed, so any key may be a label */
    char prefix;                      /* the first of two keys, or 0 */
};

struct card_label {
    char text[4];
};

void labels_update(struct labels *labels, const struct sheep *sheep);

/* The keys to press now, with a g first for a label that is also a command. May be empty. */
struct card_label labels_of(const struct labels *labels, int card);

enum label_match { LABEL_UNKNOWN, LABEL_BEGUN, LABEL_FOUND };

/* Takes one key, and on finding a label sets `card`. */
enum label_match labels_type(struct labels *labels, const struct sheep *sheep, uint32_t key,
                             int *card);

#endif
