/* A result that has been offered to the clipboard, shown where it can be selected too. */
#ifndef VIEW_SCREENS_SHARE_H
#define VIEW_SCREENS_SHARE_H

#include "text/share.h"
#include "view/screen.h"

struct screen share_screen(const struct share *share);

#endif
