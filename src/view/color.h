/* Colours. Everything is drawn in RGB, and a terminal with only 256 gets the nearest of those. */
#ifndef VIEW_COLOR_H
#define VIEW_COLOR_H

#include <stdint.h>

/* 0xRRGGBB, or one of the two kinds below. */
typedef int32_t color;

enum { DEFAULT_COLOR = -1 };

/* The terminal's own eight, for one that has no others. */
enum { BLACK = 1 << 24, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* That many percent of the way from one RGB colour to another. */
color color_mix(color from, color to, int percent);

/* Between xterm's numbers from 16 to 255, which mean the same everywhere, and RGB. */
int color_number(color rgb);
color color_of_number(int number);

#endif
