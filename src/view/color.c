#include "view/color.h"

enum { CUBE = 16, GREYS = 232, LAST = 255, SIDE = 6 };

static int channel(color rgb, int shift)
{
    return rgb >> shift & 0xff;
}

color color_mix(color from, color to, int percent)
{
    color mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (channel(from, shift) * (100 - percent) + channel(to, shift) * percent) / 100
                 << shift;
    return mixed;
}

color color_of_number(int number)
{
    static const int levels[SIDE] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (number >= GREYS)
        return 0x010101 * (8 + 10 * (number - GREYS));
    const int place = number - CUBE;
    return levels[place / (SIDE * SIDE)] << 16 | levels[place / SIDE % SIDE] << 8 |
           levels[place % SIDE];
}

static int distance(color a, color b)
{
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        sum += (channel(a, shift) - channel(b, shift)) * (channel(a, shift) - channel(b, shift));
    return sum;
}

int color_number(color rgb)
{
    int place = 0;
    int sum = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const int level = channel(rgb, shift);
        place = place * SIDE + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
        sum += level;
    }
    const int grey = sum / 3 > 238 ? LAST : GREYS + (sum / 3 - 3) / 10;
    return distance(rgb, color_of_number(grey)) < distance(rgb, color_of_number(CUBE + place))
               ? grey
               : CUBE + place;
}
