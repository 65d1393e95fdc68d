/* The system's clocks and its random numbers are read here. */
#ifndef STORE_CLOCK_H
#define STORE_CLOCK_H

#include "store/moment.h"

/* Reads the monotonic clock, which is also the `ms` of clock_now(). */
int64_t now_ms(void);
struct moment clock_now(void);

/* Returns a timeout for poll(): 0 for a deadline that is past, and -1 for NEVER. */
int ms_until(int64_t deadline_ms);

/* Returns a random number that is never 0, whichever process calls it. */
uint64_t fresh_number(void);
/* Returns a random seed of at most twelve digits. */
uint64_t fresh_seed(void);

#endif
