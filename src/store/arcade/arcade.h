/* A folder that many players share, one process for each. See peekabaa-hosting(7). */
#ifndef STORE_ARCADE_ARCADE_H
#define STORE_ARCADE_ARCADE_H

#include "store/disk.h"
#include "text/nickname.h"

enum {
    ARCADE_MAX_ID_BYTES = 1000,
    ARCADE_MOST_MOVES = 20000, /* in a guest's game, which bounds its save and its replays */
    ARCADE_HISTORY_LINES = 1000,
    ARCADE_MOST_MOVES_A_SECOND = 20, /* that a hand can make */
};

struct arcade_limits {
    int seats;   /* players at once */
    int members; /* players in all */
    int idle_seconds;
    bool secret_dailies;
};

struct arcade {
    struct path folder;
    struct path home; /* this player's own */
    uint64_t player;  /* see player_number() */
    struct arcade_limits limits;
    int seat;
    int seats_file;           /* never closed: that would free the seat */
    uint64_t secret;          /* for dailies of its own, or 0 for everyone's */
    struct nickname nickname; /* empty until one is chosen */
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

/* Of an arcade whose `folder` is set. arcade_enter() does this itself. */
bool arcade_read_limits(struct arcade *arcade, struct fault *fault);

/*
 * A pipe that `serve` reads. A line for the host, in English, goes there with this mark before it.
 * Telling never waits, and returns whether anyone is serving.
 */
#define ARCADE_LINE_MARK "peekabaa: "
struct path arcade_host_line(const char *folder);
bool arcade_tell_host(const char *folder, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool arcade_is_served(const char *arcade_folder)
{
    return arcade_tell_host(arcade_folder, "%s", "");
}

/* How long before being let go a guest is warned. */
static inline int arcade_idle_warning_ms(const struct arcade *arcade)
{
    return smaller(arcade->limits.idle_seconds * 250, 60000);
}

#endif
