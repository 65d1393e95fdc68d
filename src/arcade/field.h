/*
 * The field is one large board of Seek that a whole arcade clears together. This module keeps one
 * guest's part in it. Every move is appended to a shared log, from which each guest rebuilds the
 * board.
 */
#ifndef ARCADE_FIELD_H
#define ARCADE_FIELD_H

#include "play/session.h"
#include "store/arcade/field_log.h"
#include "store/arcade/tail.h"

/* A field is too large for the stack. field_enter() allocates it, and field_leave() frees it. */
struct field {
    /* The session is first, so its pointer can be cast to the field. `log` owns its game. */
    struct session session;
    struct field_log log;
    int file_number;
    int plot;       /* The log last recorded this guest in this plot. */
    int arrived_at; /* The log had this many lines when the guest arrived. */
    int told_until; /* The guest has been told of the incidents before this line. */
    struct tail tail;

    /*
     * The guest has not yet seen what others changed after this moment. A move on such a tile is
     * refused, since it was meant for the tile as it was.
     */
    int64_t seen_until;
    int64_t changed_at[SEEK_MAX_TILES];
};

/*
 * Enters the latest field, or returns NULL if the arcade cannot store one. A guest who is new to
 * that field sees the previous, cleared field first, if they worked there or `wants_last` is set.
 */
struct field *field_enter(struct player *player, bool wants_last);
void field_leave(struct field *field);

/* Moves from a cleared field to the new one. Returns false if the new one cannot be stored. */
bool field_go_on(struct field *field);

/* Catches up with the others' moves, and returns whether there were any. */
bool field_poll(struct field *field);

int field_own_tiles(const struct field *field);

/* Returns the number by which guests know the field, which may differ from `file_number`. */
static inline int field_number(const struct field *field)
{
    return field_log_number(&field->log, field->file_number);
}

/* Logs the cursor's plot if that has changed, so that the guest will come back to it. */
void field_note_place(struct field *field);

struct field_incident {
    struct nickname nickname; /* The nickname is empty for a private guest. */
    int tile;
    bool is_mistake; /* If it was no mistake, the other guest took off this guest's flag. */
};

/* Takes the oldest incident that the guest has not been told of. Returns false if none is left. */
bool field_take_incident(struct field *field, struct field_incident *incident);

#endif
