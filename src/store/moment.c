#include "store/moment.h"

#include <string.h>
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

bool stored_date_parse(const char *text, uint64_t *day)
{
    struct tm fields = {0};
    if (!strptime(text, "%Y-%m-%d", &fields) || fields.tm_year < 70)
        return false;
    /* POSIX has no timegm(). Years that begin in March keep the leap day at their end. */
    const int year = 1900 + fields.tm_year - (fields.tm_mon < 2);
    const int month = (fields.tm_mon + 10) % 12;
    const int days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 +
                     fields.tm_mday - 719469;
    *day = (uint64_t)days;
    return strcmp(stored_date_of(*day).text, text) == 0;
}
