#include "engine/seek/series.h"

#include "engine/basics.h"

void series_cover(struct series *series, struct series other, int shift)
{
    int least = other.least + shift;
    int end = least + other.length;
    if (series->length > 0) {
        least = smaller(least, series->least);
        end = larger(end, series->least + series->length);
    }
    series->least = least;
    series->length = end - least;
}

void series_add(struct series to, struct series from, int shift, struct tally factor)
{
    const int offset = from.least + shift - to.least;
    const int end = smaller(from.length, to.length - offset);
    for (int i = larger(0, -offset); i < end; i++)
        to.terms[i + offset] =
            tally_sum(to.terms[i + offset], tally_product(from.terms[i], factor));
}

struct tally series_dot(struct series a, struct series b, int shift)
{
    const int offset = a.least + shift - b.least;
    const int end = smaller(a.length, b.length - offset);
    struct tally sum = tally_of(0);
    for (int i = larger(0, -offset); i < end; i++)
        sum = tally_sum(sum, tally_product(a.terms[i], b.terms[i + offset]));
    return sum;
}
