#include "text/times.h"

#include "engine/day.h"

#include <inttypes.h>
#include <time.h>

struct phrase say_clock(uint32_t time_ms)
{
    const int seconds = (int)(time_ms / 1000);
    if (seconds >= 3600)
        return phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

struct phrase say_time(uint32_t time_ms)
{
    return phrase("%s.%d", say_clock(time_ms).text, (int)(time_ms / 100 % 10));
}

struct phrase say_date(uint64_t day)
{
    const uint64_t last_day_of_9999 = 2932896;
    const time_t start = (time_t)(day * SECONDS_A_DAY);
    struct tm date;
    if (day > last_day_of_9999 || !gmtime_r(&start, &date))
        return phrase("%" PRIu64, day);
    return phrase("%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}
