/* Mixes and converts colours. Drawing is in RGB, and a 256-colour terminal gets the nearest. */
#ifndef VIEW_COLOR_H
#define VIEW_COLOR_H

#include <stdint.h>

/* A colour is 0xRRGGBB, DEFAULT_COLOR, or one of BLACK to WHITE. */
typedef int32_t color;

enum { DEFAULT_COLOR = -1 };

/* The terminal's own eight colours are used where it has no others. */
enum { BLACK = 1 << 24, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Returns the colour that lies `percent` of the way from one RGB colour to another. */
color color_mix(color from, color to, int percent);

/* Converts between RGB and xterm's colours 16 to 255, which look the same on every terminal. */
int color_number(color rgb);
color color_of_number(int number);

#endif
