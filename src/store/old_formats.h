/* What versions 1.0 and 1.1 stored in other ways, turned into today's text. Nothing else knows. */
#ifndef STORE_OLD_FORMATS_H
#define STORE_OLD_FORMATS_H

#include "engine/game.h"
#include "store/disk.h"

/* Like read_game(). Version 1.1 kept the level of logic and the wasted clicks in comments. */
struct game *old_read_game(struct span text, struct fault *fault);
bool old_read_deal(struct span text, struct deal *deal);

/* These two change the text in place. Version 1.1 wrote some settings behind "#+". */
void old_upgrade_settings(struct buffer *text);
void old_upgrade_summary(struct buffer *text);

/*
 * Adds a baseline for the history from the totals in `results` and `more-results`, which cover all
 * of its lines. Fails if a file cannot be read. Sets `damaged_line` if one makes no sense.
 */
bool old_read_results(const struct path *folder, struct buffer *baseline, int *damaged_line,
                      struct fault *fault);

#endif
