/* The choices are what the menu remembers between visits, with the lessons and ideas learnt. */
#ifndef STORE_CHOICES_H
#define STORE_CHOICES_H

#include "engine/seek/dealing/deal.h"
#include "store/pending.h"

struct choices {
    int preset;                 /* NO_PRESET selects the custom board. */
    struct seek_request custom; /* The level of logic here applies to the presets too. */
    uint32_t lessons;           /* Each finished lesson sets one bit. */
    uint32_t ideas;             /* Each idea in a puzzle that has been won sets one bit. */
};

/* Returns the default choices if the file is missing or damaged. */
struct choices choices_read(const char *file);
void choices_store(struct pending *pending, const char *file, const struct choices *choices,
                   int64_t now_ms);

#endif
