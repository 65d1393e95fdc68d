/* How each plot of a field stands, where there is work, and who has done what. */
#ifndef ARCADE_FIELD_PLOTS_H
#define ARCADE_FIELD_PLOTS_H

#include "engine/seek/dealing/plots.h"
#include "store/arcade/field_log.h"
#include "store/arcade/presence.h"

struct plot {
    enum grade grade;
    bool is_cleared;
    int percent;                /* This much of what its start left hidden is turned. */
    struct nickname cleared_by; /* They turned most of it. It is empty if they were unseen. */
};

struct plots {
    struct plot all[MOST_PLOTS];
    int count;
};

struct plots field_plots(const struct field_log *log, const struct arcade *arcade);

bool field_plot_is_cleared(const struct field_log *log, int plot);

/* A turned tile of the plot, with work beside it if there is any. */
int field_work_in(const struct field_log *log, int plot);

/* The same for the next plot that is not cleared, after the plot of that tile. */
int field_next_work(const struct field_log *log, int from);

/* The same for the easiest plot that is not cleared and that nobody is in, if there is one. */
int field_free_work(const struct field_log *log, const struct arcade *arcade);

struct share_of_work {
    uint64_t worker;
    struct nickname nickname; /* This is empty for those who played unseen. */
    int tiles;
};

/* Who did how much, in the order of their names. Returns how many. The caller frees `shares`. */
int field_shares(const struct field_log *log, const struct arcade *arcade,
                 struct share_of_work **shares);

#endif
