/* A line for every finished game, and what can be told from those lines. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "engine/category.h"
#include "engine/game.h"
#include "store/disk.h"

/* A game as it first ended. */
struct finish {
    uint64_t id;
    uint64_t ended_at; /* in seconds since 1970 */
    enum category category;
    enum origin origin;
    bool seeded;
    uint64_t seed; /* for a daily, its day */
    bool won, assisted;
    uint32_t time_ms;
    struct progress progress;
    uint32_t found; /* the face that it added to the album, or 0 */
};

struct finish finish_of(const struct game *game, uint64_t ended_at);

/* Whether it counts towards streaks, best times and leaderboards. */
bool finish_is_clean(const struct finish *finish);

/* Oldest first. A zeroed one is empty and ready. */
struct history {
    struct finish *finishes;
    int count;
    size_t capacity;
    int stored_count; /* the first so many are in the file, */
    size_t file_size; /* which was this long */
};

void history_free(struct history *history);

/* Adds the lines of `text`, passing over those that make no sense. */
void history_parse(struct history *history, struct span text);

/* Makes it just what the file holds, which is read only if it has changed. */
bool history_read(struct history *history, const struct path *file);

/* In memory only. */
void history_add(struct history *history, const struct finish *finish);

/* Writes the lines that the file lacks. The caller holds the lock under which it was read. */
bool history_store(struct history *history, const struct path *file);

/* Drops old lines, if there are more than `most`. Dailies go last, and the album stays whole. */
bool history_trim(struct history *history, const struct path *file, int most);

/* The line of this game, or of another first try at its deal. NULL if there is none. */
const struct finish *history_find(const struct history *history, const struct finish *finish);

/* The first ending of that day's daily, whenever it was played. NULL if there is none. */
const struct finish *history_of_day(const struct history *history, enum game_kind kind,
                                    uint64_t day);

bool history_has_found(const struct history *history, uint32_t face);

enum { FORM_RECENT_GAMES = 20 };

/* A category's clean games. A figure is 0 until there is a game to give it. */
struct form {
    const struct finish *recent[FORM_RECENT_GAMES]; /* oldest first; good until history changes */
    int recent_count;
    uint32_t median_ms;       /* of the wins; the best is in the results, which go back further */
    double best_rate;         /* of a win's progress, a second: 3BV/s */
    struct progress furthest; /* the most cleared */
};

struct form history_form(const struct history *history, enum category category);

#endif
