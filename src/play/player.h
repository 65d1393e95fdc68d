/* Whoever is playing: their folders, settings and results, and the warnings that await them. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "play/moment.h"
#include "store/arcade.h"
#include "store/results.h"
#include "store/settings.h"
#include "text/text.h"

struct player {
    struct arcade *arcade; /* NULL at home. A guest is never shown a file name. */
    struct moment now;     /* kept up to date by the screen or plain mode: play reads no clock */
    struct path games, records, results_file, settings_file;
    struct settings stored;
    struct settings overriding; /* from options, else from the environment */
    struct results results;
    struct buffer warnings; /* a line each */
    bool warned_of_disk;
};

/* Never fails: without a home the player is warned once, and plays on. `arcade` may be NULL. */
void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now);
void player_close(struct player *player);

int player_setting(const struct player *player, enum setting setting);

/* Whether to draw with ASCII, by choice or because the locale says so. */
bool player_wants_ascii(const struct player *player);

/* Both take effect at once, whatever the options said. Only the second is stored. */
void player_override(struct player *player, enum setting setting, int choice);
void player_choose(struct player *player, enum setting setting, int choice);

void player_warn(struct player *player, const char *warning);

/* Reports errno, the first time only. */
void player_warn_of_disk(struct player *player);

/* Takes the oldest warning that has not been shown. */
bool player_take_warning(struct player *player, struct phrase *warning);

/* What finishing a game earned. */
struct honours {
    bool best_time;
    int rank; /* on the arcade's leaderboard, or 0 */
};

/* Counts a game that has ended, unless it has been counted, and notes a cleared level. */
struct honours player_count(struct player *player, const struct game *game);

/* Notes that this day's daily has been opened. Returns whether this is the first try. */
bool player_begin_daily(struct player *player, enum game_kind kind, uint64_t day);

struct path player_record_file(const struct player *player, enum category category);

/* For a game with levels, a fresh deal of the first that is not cleared. Else `deal` itself. */
struct deal player_at_level_reached(const struct player *player, struct deal deal);

#endif
