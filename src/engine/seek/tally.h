/*
 * Non-negative numbers with a double's precision and no practical limit on size. A 100x100 grid
 * has some 2^10000 boards, and a double stops at 2^1024. A tally is zero only if it truly is.
 */
#ifndef ENGINE_SEEK_TALLY_H
#define ENGINE_SEEK_TALLY_H

#define TALLY_BASE 0x1p256
#define TALLY_ROOT 0x1p128

/* digits * TALLY_BASE^scale. Digits are 0, or within a factor of TALLY_ROOT of 1. */
struct tally {
    double digits;
    int scale;
};

static inline struct tally tally_scaled(double digits, int scale)
{
    if (digits >= TALLY_ROOT)
        return (struct tally){digits / TALLY_BASE, scale + 1};
    if (digits < 1 / TALLY_ROOT && digits > 0)
        return (struct tally){digits * TALLY_BASE, scale - 1};
    return (struct tally){digits, scale};
}

/* `value` is 0, or between 1 / TALLY_BASE and TALLY_BASE. */
static inline struct tally tally_of(double value)
{
    return tally_scaled(value, 0);
}

static inline struct tally tally_product(struct tally a, struct tally b)
{
    return tally_scaled(a.digits * b.digits, a.scale + b.scale);
}

/* The digits of `tally` at a scale no smaller than its own. Two scales up, nothing is left. */
static inline double tally_digits_at(struct tally tally, int scale)
{
    if (tally.scale == scale)
        return tally.digits;
    return tally.scale == scale - 1 ? tally.digits / TALLY_BASE : 0;
}

static inline struct tally tally_sum(struct tally a, struct tally b)
{
    if (a.scale == b.scale)
        return tally_scaled(a.digits + b.digits, a.scale);
    const int scale = b.digits == 0 || (a.digits > 0 && a.scale > b.scale) ? a.scale : b.scale;
    return tally_scaled(tally_digits_at(a, scale) + tally_digits_at(b, scale), scale);
}

/* part / (part + rest), of which one is not zero. It is 0 or 1 only if one of them is. */
static inline double tally_share(struct tally part, struct tally rest)
{
    const double least = 0x1p-53;
    if (part.digits == 0 || rest.digits == 0)
        return part.digits > 0;
    const struct tally whole = tally_sum(part, rest);
    const double share = tally_digits_at(part, whole.scale) / whole.digits;
    if (share < least)
        return least;
    return share < 1 ? share : 1 - least;
}

#endif
