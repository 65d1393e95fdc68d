/* Times and dates, for people to read. */
#ifndef WORDS_TIMES_H
#define WORDS_TIMES_H

#include "text/text.h"

/* "1:07", "1:07.3", and "2026-12-25" for a number of days since 1970. */
struct phrase say_clock(uint32_t time_ms);
struct phrase say_time(uint32_t time_ms);
struct phrase say_date(uint64_t day);

#endif
