/*
 * Every log in an arcade has lines of the same form: a time, the name of an event, and then words
 * of its own. Anyone may have cut or edited a line, so one that makes no sense is passed over.
 */
#ifndef STORE_ARCADE_LOG_LINE_H
#define STORE_ARCADE_LOG_LINE_H

#include "engine/lines.h"

struct log_line {
    uint64_t time;    /* The time is small enough that sums of times fit an int64_t. */
    int event;        /* The event is an index into the log's names. */
    struct span rest; /* These words follow the event. */
};

/* Returns false unless `text` begins with a time and one of the names. */
bool log_line_parse(struct span text, const char *const names[], int count, struct log_line *line);

/* A player's number is written with this many digits, so that one cut short is refused. */
enum { LOG_PLAYER_DIGITS = 20 };

bool log_line_parse_player(struct span word, uint64_t *player);

#endif
