/* A save's writes that cannot be made at once: the sync, and another try after a failure. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "store/pending.h"
#include "store/save.h"

/* Like save_update(). The save and the game must last until autosave_close(). */
void autosave_update(struct pending *pending, struct save *save, const struct game *game,
                     int64_t now_ms);

/* Like save_close(). A game that cannot be written yet is copied, to be written later. */
void autosave_close(struct pending *pending, struct save *save, const struct game *game,
                    enum save_fate fate, int64_t now_ms);

/* Takes such a copy back, for the caller to free. NULL if there is none. */
struct game *autosave_reclaim(struct pending *pending, const char *stem);

#endif
