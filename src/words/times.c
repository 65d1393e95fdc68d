#include "words/times.h"

#include "store/moment.h"

#include <inttypes.h>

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
    return day > last_day_of_9999 ? phrase("%" PRIu64, day)
                                  : phrase("%s", stored_date_of(day).text);
}
