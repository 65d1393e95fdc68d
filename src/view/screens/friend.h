/* Where a deal that a friend has sent is typed or pasted. */
#ifndef VIEW_SCREENS_FRIEND_H
#define VIEW_SCREENS_FRIEND_H

#include "view/screen.h"

struct screen friend_screen(void);

#endif
