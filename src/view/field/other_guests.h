/* The others in the field: their cursors on the board, and a map with their names. */
#ifndef VIEW_SEEK_COMPANY_H
#define VIEW_SEEK_COMPANY_H

#include "arcade/files/presence.h"
#include "view/seek/state.h"

enum { COMPANY_MOST = 64, COMPANY_NAMED_MS = 2000, COMPANY_PANEL_COLUMNS = 22 };

struct companion {
    struct presence guest;
    int64_t moved_at; /* their name shows for a while after */
};

struct company {
    struct companion all[COMPANY_MOST];
    int count;
};

void seek_draw_cursors(const struct seek_drawing *drawing, const struct company *company);

/* A click on the map or on a name gives ACTION_INSPECT, with -1 less the tile. */
void seek_draw_map(const struct seek_drawing *drawing, struct area panel,
                   const struct company *company);

#endif
