/*
 * Autosave writes a game at once, and queues what must wait: the sync to disk, and another try
 * after a failure.
 */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "store/pending.h"
#include "store/save.h"

/* Calls save_update() and queues the rest. `save` and `game` must last until autosave_close(). */
void autosave_update(struct pending *pending, struct save *save, const struct game *game,
                     int64_t now_ms);

/* Calls save_close(). A game that cannot be written yet is copied, to be written later. */
void autosave_close(struct pending *pending, struct save *save, const struct game *game,
                    enum save_fate fate, int64_t now_ms);

/*
 * Cancels the queued writes for `stem`. Returns the unwritten game that autosave_close() copied,
 * for the caller to free, or NULL if there is none.
 */
struct game *autosave_reclaim(struct pending *pending, const char *stem);

#endif
