/* An arcade's fields: a numbered file for each log. The highest is the one in play. */
#ifndef STORE_ARCADE_FIELDS_H
#define STORE_ARCADE_FIELDS_H

#include "store/arcade/arcade.h"
#include "store/arcade/field_log.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/tail.h"

struct path fields_file(const struct arcade *arcade, int number);

/* 0 if there is none. It removes all but the last two on the way. */
int fields_latest(const struct arcade *arcade);

/* The file appears whole or not at all, and of two guests who make it at once, only one does. */
bool fields_create(const struct arcade *arcade, int number, struct span text);

/* Gives the event log the entries of a log that has ended, as must be done before the next begins.
 */
bool fields_store_entries(const struct arcade *arcade, int number, const struct field_log *log);

/* The latest log, as far as it has been read. Large. A zeroed one is ready. */
struct field_reader {
    struct field_log log;
    struct tail tail;
    int file_number;
};

void field_reader_catch_up(struct field_reader *reader, const struct arcade *arcade);

/* Adds the event log's lines for the latest log. */
void fields_write_entries(struct buffer *out, const struct arcade *arcade,
                          struct field_reader *reader, const struct roster *roster);
void field_reader_free(struct field_reader *reader);

/* Takes every flag of this player off the field that is in play. */
bool fields_take_off_flags(const struct arcade *arcade, uint64_t player);

#endif
