/* Whoever is playing: their folders, settings and results, and the warnings that await them. */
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
    WARNING_NOT_SAVED,    /* `error` says why */
    WARNING_BAD_SETTING,  /* at the fault's line */
    WARNING_BAD_VARIABLE, /* of this `name` */
    WARNING_NO_SETTINGS,
    WARNING_NO_RESULTS,
    WARNING_DAMAGED_RESULTS, /* at the fault's line */
    WARNING_SAVE_SET_ASIDE,  /* under this `name`, for a fault at its line */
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

/* What finishing a game earned. */
struct awards {
    uint64_t game_id;
    bool best_time;
    int rank;                      /* on the arcade's leaderboard, or 0 */
    uint32_t real_ms;              /* by which it was ranked */
    bool too_fast;                 /* for a hand, and so for the leaderboard */
    uint32_t found;                /* the face that is new in the album, or 0 */
    const struct chapter *chapter; /* of the journey, that it has finished; or NULL */
    bool finale;                   /* it has finished the journey, or won the last level */
};

enum { MOST_WARNINGS = 32 };

struct player {
    struct arcade *arcade; /* NULL at home. A guest is never shown a file name. */
    struct moment now;     /* kept up to date by the screen or plain mode: play reads no clock */
    struct path games, settings_file;
    struct settings stored;
    struct settings overriding; /* from options, else from the environment */
    bool lacks_utf8;            /* by the locale */
    struct choices choices;
    struct history history;
    struct awards awards; /* of the player's own game, until its next move */
    struct pending pending;

    struct warning warnings[MOST_WARNINGS];
    int warning_count;
    bool warned_of_disk;

    /* What the other guests have been told: see guests.h. */
    struct presence presence;
    uint64_t linked_id;

    struct event_log *event_log;       /* as far as it has been read: see news.h */
    struct field_reader *latest_field; /* likewise */
    struct reactions reactions;
    bool wants_bell;
};

/* Never fails: without a home the player is warned once, and plays on. `arcade` may be NULL. */
void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now);

/* A last try at the pending writes, which player_close() makes too. */
void player_finish_writing(struct player *player);
void player_close(struct player *player);

/*
 * Makes the pending writes that are due. It waits for the disk, so call it after a frame, never
 * before. Returns whether there is something new to show.
 */
bool player_tend(struct player *player);

int player_setting(const struct player *player, enum setting setting);

/* Whether to draw with ASCII, by choice or because the locale says so. */
bool player_wants_ascii(const struct player *player);

/* Both take effect at once, whatever the options said. Only the second is stored. */
void player_override(struct player *player, enum setting setting, int choice);
void player_choose(struct player *player, enum setting setting, int choice);

static inline bool lesson_is_finished(const struct player *player, int number)
{
    return player->choices.lessons >> number & 1;
}

/* Stores the `choices` as they now are. */
void player_keep_choices(struct player *player);

/* Logs an entry by then, unless it is news of a private guest. With no `seconds` it is of now. */
void player_record(struct player *player, struct log_entry entry, int64_t due_at);

/* Marks in the log how far the guest has seen it. That is done on coming, and again on going. */
void player_record_visit(struct player *player);

/* Whether to ring the bell now. */
bool player_take_bell(struct player *player);

void player_warn(struct player *player, struct warning warning);

/* Takes the oldest warning that has not been shown. */
bool player_take_warning(struct player *player, struct warning *warning);

struct path player_record_file(const struct player *player, const struct category *category);

#endif
