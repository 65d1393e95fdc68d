/*
 * A polynomial holds a bigfloat *term* for each number of operators in a range. The number of
 * operators is the term's power.
 */
#ifndef ENGINE_SEEK_SOLVING_POLYNOMIAL_H
#define ENGINE_SEEK_SOLVING_POLYNOMIAL_H

#include "engine/seek/solving/bigfloat.h"

/* The terms are borrowed, and outside its range a polynomial is zero. */
struct polynomial {
    int least, length;
    struct bigfloat *terms; /* The first term is for `least` operators. */
};

/* Widens `polynomial`, which has no terms yet, to cover `other` moved up by `shift`. */
void polynomial_cover(struct polynomial *polynomial, struct polynomial other, int shift);

/* Adds factor * from[k] to to[k + shift], wherever both exist. `shift` may be negative. */
void polynomial_add(struct polynomial to, struct polynomial from, int shift,
                    struct bigfloat factor);

/* Returns the sum of a[k] * b[k + shift] over all k. */
struct bigfloat polynomial_dot(struct polynomial a, struct polynomial b, int shift);

#endif
