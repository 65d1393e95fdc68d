/* What the menu remembers between visits. */
#ifndef STORE_CHOICES_H
#define STORE_CHOICES_H

#include "engine/seek/dealing/deal.h"
#include "store/pending.h"

struct choices {
    int preset;                 /* or NO_PRESET for the custom board */
    struct seek_request custom; /* its logic holds for the presets too */
    uint32_t lessons;           /* a bit for each that has been finished */
    uint32_t ideas;             /* These are the ideas of all the puzzles that have been won. */
};

/* A missing or damaged file gives the usual ones. */
struct choices choices_read(const char *file);
void choices_store(struct pending *pending, const char *file, const struct choices *choices,
                   int64_t now_ms);

#endif
