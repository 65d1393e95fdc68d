/*
 * An arcade keeps each field log (see field_log.h) in a numbered file. The file with the highest
 * number is in play.
 */
#ifndef STORE_ARCADE_FIELDS_H
#define STORE_ARCADE_FIELDS_H

#include "store/arcade/arcade.h"
#include "store/arcade/field_log.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/tail.h"

struct path fields_file(const struct arcade *arcade, int number);

/* Returns the highest file number, or 0 if there is none. Removes all but the last two files. */
int fields_latest(const struct arcade *arcade);

/* The file appears whole or not at all. If two guests create it at once, only one succeeds. */
bool fields_create(const struct arcade *arcade, int number, struct span text);

/* Copies an ended field log's entries to the event log. Call it before the next log begins. */
bool fields_store_entries(const struct arcade *arcade, int number, const struct field_log *log);

/* A reader follows the latest field log. It is a large struct, and a zeroed one is ready. */
struct field_reader {
    struct field_log log;
    struct tail tail;
    int file_number;
};

void field_reader_catch_up(struct field_reader *reader, const struct arcade *arcade);

/* Appends to `out` the event log's lines for the latest field log. */
void fields_write_entries(struct buffer *out, const struct arcade *arcade,
                          struct field_reader *reader, const struct roster *roster);
void field_reader_free(struct field_reader *reader);

/* Takes every flag of this player off the field that is in play. */
bool fields_take_off_flags(const struct arcade *arcade, uint64_t player);

#endif
