/* Where a guest of an arcade picks a nickname, on the first visit. */
#ifndef VIEW_SCREENS_NICKNAME_H
#define VIEW_SCREENS_NICKNAME_H

#include "view/screen.h"

struct screen nickname_screen(void);

#endif
