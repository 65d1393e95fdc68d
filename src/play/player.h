/* Whoever is playing: their folders, settings and results, and the warnings that await them. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "play/moment.h"
#include "store/presence.h"
#include "store/results.h"
#include "store/settings.h"
#include "text/text.h"

struct player {
    struct arcade *arcade; /* NULL at home. A guest is never shown a file name. */
    struct moment now;     /* kept up to date by the screen or plain mode: play reads no clock */
    struct path state, games, settings_file;
    struct settings stored;
    struct settings overriding; /* from options, else from the environment */
    struct results results;     /* these two include what has yet to be written */
    struct history history;
    struct buffer warnings; /* a line each */
    bool warned_of_disk;
    bool lacks_utf8; /* by the locale */

    /* What has yet to be written: see ledger.h and backlog.h. */
    struct results stored_results;
    struct owed *owed;
    struct closed_game *closed_games;
    struct settings unstored;
    int64_t chores_at; /* or NEVER */
    int retry_ms;

    /* What the other guests have been told: see company.h. */
    struct presence presence;
    uint64_t linked_id, playing_id;
};

/* Never fails: without a home the player is warned once, and plays on. `arcade` may be NULL. */
void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now);

/* Makes a last try at whatever has yet to be written. */
void player_close(struct player *player);

int player_setting(const struct player *player, enum setting setting);

/* Whether to draw with ASCII, by choice or because the locale says so. */
bool player_wants_ascii(const struct player *player);

/* Both take effect at once, whatever the options said. Only the second is stored. */
void player_override(struct player *player, enum setting setting, int choice);
void player_choose(struct player *player, enum setting setting, int choice);

void player_warn(struct player *player, const char *warning);

/* Why some writing is left to do, as flags. */
enum chores { CHORES_DONE = 0, CHORES_LOCKED = 1, CHORES_FAILED = 2 };

/* Goes by errno. The player is warned of the first failure, but never of a lock. */
enum chores player_note_failure(struct player *player);

/* Takes the oldest warning that has not been shown. */
bool player_take_warning(struct player *player, struct phrase *warning);

struct path player_record_file(const struct player *player, enum category category);

/* For a game with levels, a fresh deal of the first that is not cleared. Else `deal` itself. */
struct deal player_at_level_reached(const struct player *player, struct deal deal);

#endif
