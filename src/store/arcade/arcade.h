/*
 * An arcade is a folder that many players share, with one process for each. A member is a player
 * who has ever come, and each guest who is there now holds a seat. See peekabaa-hosting(7).
 */
#ifndef STORE_ARCADE_ARCADE_H
#define STORE_ARCADE_ARCADE_H

#include "store/disk.h"
#include "text/nickname.h"

enum {
    ARCADE_MAX_ID_BYTES = 1000,
    ARCADE_MOST_MOVES = 20000, /* The limit on a guest's moves bounds their save and replays. */
    ARCADE_HISTORY_LINES = 1000,
    ARCADE_MOST_MOVES_A_SECOND = 20, /* No hand is faster, so a faster game is not ranked. */
};

struct arcade_limits {
    int seats;   /* This many players may be present at once. */
    int members; /* This many players may ever join. */
    int idle_seconds;
    bool secret_dailies;
};

struct arcade {
    struct path folder;
    struct path home; /* `home` is this player's own folder. */
    uint64_t player;  /* The number comes from player_number(). */
    struct arcade_limits limits;
    int seat;
    int seats_file;  /* The file is never closed, as that would free the seat. */
    uint64_t secret; /* The secret seeds the arcade's own dailies. It is 0 for the public ones. */
    struct nickname nickname; /* The nickname is empty until one is chosen. */
};

enum admission { ARCADE_ADMITTED, ARCADE_NO_SEAT, ARCADE_NO_MEMBERSHIP, ARCADE_BROKEN };

/*
 * Ends any earlier visit of this player, then takes a seat until the process ends. The fault
 * explains ARCADE_BROKEN. Old dailies are swept on the way in, so the host needs no cron job.
 */
enum admission arcade_enter(struct arcade *arcade, const char *folder, const char *id,
                            uint64_t today, struct fault *fault);

/* Returns NULL, or an English sentence that says why the player cannot have this nickname. */
const char *arcade_choose_nickname(struct arcade *arcade, struct span typed);

/* Fills in the limits of an arcade whose `folder` is set. arcade_enter() does this itself. */
bool arcade_read_limits(struct arcade *arcade, struct fault *fault);

/*
 * The host's line is a named pipe that `serve` reads. arcade_tell_host() writes a line of English
 * to it, after ARCADE_LINE_MARK. It never waits, and returns whether anyone is serving.
 */
#define ARCADE_LINE_MARK "peekabaa: "
struct path arcade_host_pipe(const char *folder);
bool arcade_tell_host(const char *folder, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool arcade_is_served(const char *arcade_folder)
{
    return arcade_tell_host(arcade_folder, "%s", "");
}

/* Returns how long before being disconnected an idle guest is warned. */
static inline int arcade_idle_warning_ms(const struct arcade *arcade)
{
    return smaller(arcade->limits.idle_seconds * 250, 60000);
}

#endif
