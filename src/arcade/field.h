/* This guest's part in the field, the one large board that a whole arcade clears together. */
#ifndef ARCADE_FIELD_H
#define ARCADE_FIELD_H

#include "arcade/files/field_log.h"
#include "arcade/files/tail.h"
#include "play/session.h"

/* Large. Its session's moves go to the log, and come back from it. */
struct field {
    struct session session; /* first, so that the session leads here; its game is the log's */
    struct field_log log;
    int number;
    struct tail tail;

    /* Others' changes after this are not yet seen, so a move there was meant for the tile as it
     * was. */
    int64_t seen_until;
    int64_t changed_at[SEEK_MAX_TILES];
};

/* NULL if the arcade cannot store one. It opens on the last field if this guest missed its end. */
struct field *field_enter(struct player *player);
void field_leave(struct field *field);

/* From a cleared one to the new. False, and nothing changes, if that cannot be stored. */
bool field_go_on(struct field *field);

/* Catches up with the others' moves, and returns whether there were any. */
bool field_poll(struct field *field);

int field_own_tiles(const struct field *field);

/* Of the safe tiles. */
int field_percent(const struct field *field);

/* A tile beside which there is work to do, in the next part of the board that has any. */
int field_next_work(const struct field *field, int from);

struct share_of_work {
    struct nickname nickname; /* empty for those who played unseen */
    int tiles;
};

/* Who did how much, the most first. Returns how many; the caller frees `shares`. */
int field_shares(const struct field *field, struct share_of_work **shares);

#endif
