/* A day is a number of days since 1970, in UTC. */
#ifndef ENGINE_DAY_H
#define ENGINE_DAY_H

enum { SECONDS_A_DAY = 86400 };

#endif
