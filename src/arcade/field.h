/* This guest's part in the field, the one large board that a whole arcade clears together. */
#ifndef ARCADE_FIELD_H
#define ARCADE_FIELD_H

#include "play/session.h"
#include "store/arcade/field_log.h"
#include "store/arcade/tail.h"

/* Large. Its session's moves go to the log, and come back from it. */
struct field {
    struct session session; /* first, so that the session leads here; its game is the log's */
    struct field_log log;
    int file_number;
    int plot;       /* The log last heard of this guest there. */
    int arrived_at; /* This is the log's count of lines when the guest came. */
    int told_until; /* They have been told of the incidents before this line. */
    struct tail tail;

    /* Others' changes after this are not yet seen, so a move there was meant for the tile as it
     * was. */
    int64_t seen_until;
    int64_t changed_at[SEEK_MAX_TILES];
};

/*
 * NULL if the arcade cannot store a field. It opens on the picture of the last field if the guest
 * has not been in the new one, and either worked in the last or `wants_last`.
 */
struct field *field_enter(struct player *player, bool wants_last);
void field_leave(struct field *field);

/* From a cleared one to the new. False, and nothing changes, if that cannot be stored. */
bool field_go_on(struct field *field);

/* Catches up with the others' moves, and returns whether there were any. */
bool field_poll(struct field *field);

int field_own_tiles(const struct field *field);

/* The number by which guests know it. */
static inline int field_number(const struct field *field)
{
    return field_log_number(&field->log, field->file_number);
}

/* Logs the cursor's plot if that has changed, so that the guest will come back to it. */
void field_note_place(struct field *field);

struct field_incident {
    struct nickname nickname; /* This is empty for somebody who works unseen. */
    int tile;
    bool is_mistake; /* Otherwise they took off this guest's flag. */
};

/* Takes the oldest that this guest has not been told of. False if there is none. */
bool field_take_incident(struct field *field, struct field_incident *incident);

#endif
