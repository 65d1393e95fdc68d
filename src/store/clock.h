/* Time and chance, from the system. */
#ifndef STORE_CLOCK_H
#define STORE_CLOCK_H

#include "store/moment.h"

/* The first reads the monotonic clock alone. */
int64_t now_ms(void);
struct moment clock_now(void);

/* As poll() wants it: 0 for a deadline that is past, and -1 for NEVER. */
int ms_until(int64_t deadline_ms);

/* Different at every call, and in every process. Never 0. */
uint64_t fresh_number(void);
uint64_t fresh_seed(void);

#endif
