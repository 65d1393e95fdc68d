/* Writes to a race's log, as a racer would. */
#ifndef TESTS_TOOLS_RACE_LOG_H
#define TESTS_TOOLS_RACE_LOG_H

#include "store/arcade/races.h"

static inline bool log_event(const struct arcade *arcade, uint64_t id, int64_t at_ms,
                             enum race_event event, int number, const struct nickname *nickname)
{
    const struct path log = races_log_file(arcade, id);
    struct buffer line = {0};
    race_write_event(&line, at_ms, event, number, nickname);
    const bool logged = races_log(log.text, buffer_span(&line), event != RACE_PROGRESS);
    buffer_free(&line);
    return logged;
}

#endif
