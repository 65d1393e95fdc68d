/* Dates as they stand in the names of folders and in lists. The language never changes them. */
#ifndef STORE_DATE_H
#define STORE_DATE_H

#include <stdint.h>

struct stored_date {
    char text[sizeof "2026-12-25"];
};

/* `day` counts from 1970. These sort as text in the order of their days. */
struct stored_date stored_date_of(uint64_t day);

#endif
