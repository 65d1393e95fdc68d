/* What earlier versions stored in other ways, turned into today's text. Nothing else knows. */
#ifndef STORE_OLD_FORMATS_H
#define STORE_OLD_FORMATS_H

#include "engine/game.h"
#include "store/disk.h"
#include "store/tally.h"

/* Like read_game(). Version 1.1 kept the level of logic and the wasted clicks in comments. */
struct game *old_read_game(struct span text, struct fault *fault);
bool old_read_deal(struct span text, struct deal *deal);

/* These two change the text in place. Version 1.1 wrote some settings behind "#+". */
void old_upgrade_settings(struct buffer *text);
void old_upgrade_summary(struct buffer *text);

/* Up to version 1.2, a win's line had no stars, and totals left out those of a win with no help. */
void old_add_stars(struct finish *finish);
int old_stars_of_tally(const struct tally *tally);

/* Up to version 1.2, a label's last two lines were a file of their own. */
void old_add_bookmark(const char *stem, size_t most, struct buffer *label);

/* What lay beside a save, once its label has been written anew. */
void old_remove_files_beside(const char *stem);

/*
 * Adds a baseline for the history from the totals in `results` and `more-results`, which cover all
 * of its lines. Fails if a file cannot be read. Sets `damaged_line` if one makes no sense.
 */
bool old_read_results(const char *folder, struct buffer *baseline, int *damaged_line,
                      struct fault *fault);

#endif
