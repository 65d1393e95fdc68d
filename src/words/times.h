/* These functions format times and dates for people to read. */
#ifndef WORDS_TIMES_H
#define WORDS_TIMES_H

#include "text/text.h"

/* Gives a time in whole seconds, as in "1:07". */
struct phrase say_clock(uint32_t time_ms);
/* Gives a time to a tenth of a second, as in "1:07.3". */
struct phrase say_time(uint32_t time_ms);
/* Gives a number of days since 1970 as a date, such as "2026-12-25". */
struct phrase say_date(uint64_t day);

#endif
