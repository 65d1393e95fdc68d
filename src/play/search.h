/* A long search for a hint runs in slices, so that keys are answered between them. */
#ifndef PLAY_SEARCH_H
#define PLAY_SEARCH_H

#include "play/session.h"

enum search_progress {
    SEARCH_DONE,
    SEARCH_GOING,
    SEARCH_WAITING, /* Another guest is searching. Try again in DISK_PAUSE_MS. */
};

/* `advance` does a few milliseconds of work on `state`, and returns whether it has finished. */
struct search {
    bool (*advance)(void *state);
    void *state;
};

/* Does enough slices to finish an ordinary hint, without waiting for other guests. */
enum search_progress search_begin(struct search search);

/* Does one more slice. In an arcade the guests take turns, so that they keep just one core busy. */
enum search_progress search_advance(const struct session *session, struct search search);

/* Continues from `progress` until the search is done, or has waited too long for other guests. */
void search_finish(const struct session *session, struct search search,
                   enum search_progress progress);

#endif
