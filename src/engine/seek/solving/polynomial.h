/* A bigfloat for each count of operators in a range: a polynomial, with the count as its power. */
#ifndef ENGINE_SEEK_SOLVING_POLYNOMIAL_H
#define ENGINE_SEEK_SOLVING_POLYNOMIAL_H

#include "engine/seek/solving/bigfloat.h"

/* The terms are borrowed, and outside its range a polynomial is zero. */
struct polynomial {
    int least, length;
    struct bigfloat *policy; /* terms[0] is for the count `least` */
};

/* Widens `polynomial`, which has no terms yet, to cover `other` moved up by `shift`. */
void polynomial_cover(struct polynomial *polynomial, struct polynomial other, int shift);

/* Adds factor * from[k] to to[k + shift], wherever both exist. `shift` may be negative. */
void polynomial_add(struct polynomial to, struct polynomial from, int shift,
                    struct bigfloat factor);

/* The sum of a[k] * b[k + shift]. */
struct bigfloat polynomial_dot(struct polynomial a, struct polynomial b, int shift);

#endif
