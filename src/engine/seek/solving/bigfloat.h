/*
 * A bigfloat is a non-negative number with a double's precision and no practical limit on size. A
 * 100x100 grid has some 2^10000 boards, and a double stops at 2^1024. A bigfloat never underflows
 * to zero.
 */
#ifndef ENGINE_SEEK_SOLVING_BIGFLOAT_H
#define ENGINE_SEEK_SOLVING_BIGFLOAT_H

#define BIGFLOAT_BASE 0x1p256
#define BIGFLOAT_ROOT 0x1p128

/*
 * The value is digits * BIGFLOAT_BASE^scale. `digits` is 0, or within a factor of BIGFLOAT_ROOT of
 * 1.
 */
struct bigfloat {
    double digits;
    int scale;
};

static inline struct bigfloat bigfloat_scaled(double digits, int scale)
{
    if (digits >= BIGFLOAT_ROOT)
        return (struct bigfloat){digits / BIGFLOAT_BASE, scale + 1};
    if (digits < 1 / BIGFLOAT_ROOT && digits > 0)
        return (struct bigfloat){digits * BIGFLOAT_BASE, scale - 1};
    return (struct bigfloat){digits, scale};
}

/* `value` must be 0, or between 1 / BIGFLOAT_BASE and BIGFLOAT_BASE. */
static inline struct bigfloat bigfloat_of(double value)
{
    return bigfloat_scaled(value, 0);
}

static inline struct bigfloat bigfloat_product(struct bigfloat a, struct bigfloat b)
{
    return bigfloat_scaled(a.digits * b.digits, a.scale + b.scale);
}

/*
 * Returns the digits of `bigfloat` at `scale`, which must be no smaller than its own. The result is
 * 0 if `scale` is larger by two or more.
 */
static inline double bigfloat_digits_at(struct bigfloat bigfloat, int scale)
{
    if (bigfloat.scale == scale)
        return bigfloat.digits;
    return bigfloat.scale == scale - 1 ? bigfloat.digits / BIGFLOAT_BASE : 0;
}

static inline struct bigfloat bigfloat_sum(struct bigfloat a, struct bigfloat b)
{
    if (a.scale == b.scale)
        return bigfloat_scaled(a.digits + b.digits, a.scale);
    const int scale = b.digits == 0 || (a.digits > 0 && a.scale > b.scale) ? a.scale : b.scale;
    return bigfloat_scaled(bigfloat_digits_at(a, scale) + bigfloat_digits_at(b, scale), scale);
}

/*
 * Returns part / (part + rest), or 0 if both are zero. The result is exactly 0 only if `part` is
 * zero, and exactly 1 only if `rest` is zero.
 */
static inline double bigfloat_fraction(struct bigfloat part, struct bigfloat rest)
{
    const double least = 0x1p-53;
    if (part.digits == 0 || rest.digits == 0)
        return part.digits > 0;
    const struct bigfloat whole = bigfloat_sum(part, rest);
    const double share = bigfloat_digits_at(part, whole.scale) / whole.digits;
    if (share < least)
        return least;
    return share < 1 ? share : 1 - least;
}

#endif
