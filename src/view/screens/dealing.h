/* Announces a deal, and then makes it. */
#ifndef VIEW_SCREENS_DEALING_H
#define VIEW_SCREENS_DEALING_H

#include "view/screen.h"

struct screen dealing_screen(struct deal deal);

#endif
