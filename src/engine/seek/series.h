/* A tally for each count of operators in a range: a polynomial, with the count as its power. */
#ifndef ENGINE_SEEK_SERIES_H
#define ENGINE_SEEK_SERIES_H

#include "engine/seek/tally.h"

/* The terms are borrowed, and outside its range a series is zero. */
struct series {
    int least, length;
    struct tally *terms; /* terms[0] is for the count `least` */
};

/* Widens the range of `series`, which has no terms yet, to cover `other` moved up by `shift`. */
void series_cover(struct series *series, struct series other, int shift);

/* Adds factor * from[k] to to[k + shift], wherever both exist. `shift` may be negative. */
void series_add(struct series to, struct series from, int shift, struct tally factor);

/* The sum of a[k] * b[k + shift]. */
struct tally series_dot(struct series a, struct series b, int shift);

#endif
