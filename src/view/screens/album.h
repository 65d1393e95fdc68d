/* The operators whom the player has found, and a blank for each of the rest. */
#ifndef VIEW_SCREENS_ALBUM_H
#define VIEW_SCREENS_ALBUM_H

#include "view/screen.h"

struct screen album_screen(void);

#endif
