#include "engine/seek/solving/polynomial.h"

#include "engine/basics.h"

void polynomial_cover(struct polynomial *polynomial, struct polynomial other, int shift)
{
    int least = other.least + shift;
    int end = least + other.length;
    if (polynomial->length > 0) {
        least = smaller(least, polynomial->least);
        end = larger(end, polynomial->least + polynomial->length);
    }
    polynomial->least = least;
    polynomial->length = end - least;
}

void polynomial_add(struct polynomial to, struct polynomial from, int shift, struct bigfloat factor)
{
    const int offset = from.least + shift - to.least;
    const int end = smaller(from.length, to.length - offset);
    for (int i = larger(0, -offset); i < end; i++)
        to.terms[i + offset] =
            bigfloat_sum(to.terms[i + offset], bigfloat_product(from.terms[i], factor));
}

struct bigfloat polynomial_dot(struct polynomial a, struct polynomial b, int shift)
{
    const int offset = a.least + shift - b.least;
    const int end = smaller(a.length, b.length - offset);
    struct bigfloat sum = bigfloat_of(0);
    for (int i = larger(0, -offset); i < end; i++)
        sum = bigfloat_sum(sum, bigfloat_product(a.terms[i], b.terms[i + offset]));
    return sum;
}
