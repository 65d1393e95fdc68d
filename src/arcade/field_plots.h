/*
 * The field is divided into plots. These functions tell how each plot stands, who has done what,
 * and where there is "work": a number with a hidden neighbour, or with too many flags.
 */
#ifndef ARCADE_FIELD_PLOTS_H
#define ARCADE_FIELD_PLOTS_H

#include "engine/seek/dealing/plots.h"
#include "store/arcade/field_log.h"
#include "store/arcade/presence.h"

struct plot {
    enum grade grade;
    bool is_cleared;
    int percent; /* Guests have turned this much of what began hidden. */
    /* The two who turned the most of it. The name of a private guest is empty to all others. */
    struct nickname cleared_by[2];
    bool is_shared; /* More than one guest has turned its tiles. */
};

struct plots {
    struct plot all[MOST_PLOTS];
    int count;
    int found; /* This many operators lie in cleared plots without a flag, and so need none. */
};

struct plots field_plots(const struct field_log *log, const struct arcade *arcade);

bool field_plot_is_cleared(const struct field_log *log, int plot);

/* Returns a turned tile of the plot, with work beside it if the plot has any. */
int field_work_in(const struct field_log *log, int plot);

/*
 * Returns field_work_in() for the next uncleared plot after that of the tile `from`. Returns `from`
 * if no plot has work.
 */
int field_next_work(const struct field_log *log, int from);

/* Returns field_work_in() for the easiest of the uncleared plots that have the fewest guests. */
int field_free_work(const struct field_log *log, const struct arcade *arcade);

/* Names the guest whose flag is on the tile. Returns false if it has none, or the reader's own. */
bool field_flag_owner(const struct field_log *log, const struct arcade *arcade, int tile,
                      struct nickname *owner);

/* Returns whether the tile's flag was left by a mistake, and so is certain. */
bool field_flag_is_certain(const struct field_log *log, int tile);

struct share_of_work {
    uint64_t worker;
    struct nickname nickname; /* The nickname is empty for a private guest. */
    int tiles;
};

/* Lists each worker's tiles in order of name, and returns the count. The caller frees `*shares`. */
int field_shares(const struct field_log *log, const struct arcade *arcade,
                 struct share_of_work **shares);

#endif
