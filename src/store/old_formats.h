/*
 * This module converts what earlier versions stored into the present formats, so that other code
 * need not know the old ones.
 */
#ifndef STORE_OLD_FORMATS_H
#define STORE_OLD_FORMATS_H

#include "engine/game.h"
#include "store/disk.h"
#include "store/tally.h"

/*
 * These functions extend read_game() and read_deal() to version 1.1, which kept the level of logic
 * and the wasted clicks in comments.
 */
struct game *old_read_game(struct span text, struct fault *fault);
bool old_read_deal(struct span text, struct deal *deal);

/* Uncomments, in place, the settings that version 1.1 wrote behind "#+". */
void old_upgrade_settings(struct buffer *text);
/* Renames, in place, the summary's old field "uncounted" to "ended". */
void old_upgrade_summary(struct buffer *text);

/* Up to version 1.2, a win's line had no stars, and totals left out those of a win with no help. */
void old_add_stars(struct finish *finish);
int old_stars_of_tally(const struct tally *tally);

/* Appends a label's last two lines, which up to version 1.2 were in a .place file of their own. */
void old_add_bookmark(const char *stem, size_t most, struct buffer *label);

/* Removes a save's old .place and .spoiled files. Call it once the label has been written anew. */
void old_remove_files_beside(const char *stem);

/*
 * Adds to `baseline` the totals in the files `results` and `more-results`, which cover every line
 * of the history. Fails if a file cannot be read. Sets `damaged_line` if a line makes no sense.
 */
bool old_read_results(const char *folder, struct buffer *baseline, int *damaged_line,
                      struct fault *fault);

#endif
