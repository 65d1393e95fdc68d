/*
 * A player holds one person's folders, settings, results and unread warnings. The player is either
 * "at home", playing alone, or a "guest" in a shared arcade.
 */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "engine/journey.h"
#include "store/arcade/event_log.h"
#include "store/arcade/fields.h"
#include "store/arcade/presence.h"
#include "store/arcade/reactions.h"
#include "store/choices.h"
#include "store/history.h"
#include "store/pending.h"
#include "store/settings.h"

enum warning_kind {
    WARNING_NOT_SAVED,    /* `error` says why. */
    WARNING_BAD_SETTING,  /* `fault` gives the line. */
    WARNING_BAD_VARIABLE, /* `name` is the environment variable. */
    WARNING_NO_SETTINGS,
    WARNING_NO_RESULTS,
    WARNING_DAMAGED_RESULTS, /* `fault` gives the line. */
    WARNING_SAVE_SET_ASIDE,  /* `name` is the file's new name, and `fault` gives the line. */
    WARNING_UNREADABLE_SAVE,
    WARNING_OPEN_ELSEWHERE,
    WARNING_FUTURE_DAY,
};

struct warning {
    enum warning_kind kind;
    int error;
    struct fault fault;
    char name[96];
};

/* Awards are what the player earned by finishing a game. */
struct awards {
    uint64_t game_id;
    bool best_time;
    /* `rank` is the game's place on the arcade's leaderboard, or 0. */
    int rank;
    /* The leaderboard ranks by this time, which includes pauses. */
    uint32_t real_ms;
    /* The moves came too fast for a human, so the game is not ranked. */
    bool too_fast;
    /* `found` is the face that is new in the album, or 0. */
    uint32_t found;
    /* `chapter` is the chapter of the journey that the game completed, or NULL. */
    const struct chapter *chapter;
    /* The game completed the journey, or won the last level. */
    bool finale;
};

enum { MOST_WARNINGS = 32 };

struct player {
    struct arcade *arcade; /* `arcade` is NULL at home. A guest is never shown a file name. */
    struct moment now;     /* The screen or plain mode updates `now`: play/ reads no clock. */
    struct path games, settings_file;
    struct settings stored;
    /* These settings override `stored`. They come from options, or else from the environment. */
    struct settings overriding;
    bool lacks_utf8; /* The client's character set is not UTF-8. */
    struct choices choices;
    struct history history;
    struct awards awards; /* The awards last until the next move of the player's own game. */
    struct pending pending;

    struct warning warnings[MOST_WARNINGS];
    int warning_count;
    bool warned_of_disk;

    /* guests_tell() keeps here what it last told the other guests. */
    struct presence presence;
    uint64_t linked_id;

    /* The arcade's event log and latest field are cached here, as far as they have been read. */
    struct event_log *event_log;
    struct field_reader *latest_field;
    struct reactions reactions;
    bool wants_bell;
};

/*
 * Loads the player's settings and results. It never fails: a player with no home folder is warned
 * once, and plays on. `arcade` may be NULL.
 */
void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now);

/* Tries the pending writes one last time. player_close() does so too. */
void player_finish_writing(struct player *player);
void player_close(struct player *player);

/*
 * Makes the pending writes that are due. It waits for the disk, so call it after a frame, never
 * before. Returns whether there is something new to show.
 */
bool player_tend(struct player *player);

int player_setting(const struct player *player, enum setting setting);

/* Returns whether to draw with ASCII, by the player's choice or because of the locale. */
bool player_wants_ascii(const struct player *player);

/* Changes a setting at once, whatever the options said, but does not store it. */
void player_override(struct player *player, enum setting setting, int choice);
/* Changes a setting at once, whatever the options said, and stores it. */
void player_choose(struct player *player, enum setting setting, int choice);

static inline bool lesson_is_finished(const struct player *player, int number)
{
    return player->choices.lessons >> number & 1;
}

/* Stores the `choices` as they now are. */
void player_keep_choices(struct player *player);

/*
 * Adds `entry` to the arcade's event log by `due_at`, unless it announces a private guest's win. An
 * entry whose `seconds` is 0 is dated now.
 */
void player_log_event(struct player *player, struct log_entry entry, int64_t due_at);

/* Marks how much of the event log the guest has seen. It is called on arriving and on leaving. */
void player_log_visit(struct player *player);

/* Returns whether to ring the bell now, and clears `wants_bell`. */
bool player_take_bell(struct player *player);

void player_warn(struct player *player, struct warning warning);

/* Takes the oldest warning that has not been shown. Returns false if there is none. */
bool player_take_warning(struct player *player, struct warning *warning);

struct path player_record_file(const struct player *player, const struct category *category);

#endif
