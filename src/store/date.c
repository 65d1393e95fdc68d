#include "store/date.h"

#include "engine/day.h"

#include <time.h>

struct stored_date stored_date_of(uint64_t day)
{
    const time_t start = (time_t)(day * SECONDS_A_DAY);
    struct tm fields;
    struct stored_date date;
    if (!gmtime_r(&start, &fields) || !strftime(date.text, sizeof date.text, "%Y-%m-%d", &fields))
        return (struct stored_date){"9999-12-31"};
    return date;
}
