#include "view/logo.h"

#include "text/language.h"

#include <string.h>

void flow_logo(struct painter painter, struct area *area)
{
    enum { ROWS = 7, PITCH = 7, LEAST_HEIGHT_WITH_LOGO = 20 };
    static const char letters[] = "PEEKABAA";
    const int width = (int)strlen(letters) * PITCH - 1;
    if (area->height < LEAST_HEIGHT_WITH_LOGO || area->width < width)
        return;
    const int left = area->x + (area->width - width) / 2;
    for (int i = 0; letters[i]; i++) {
        const struct area card = {left + i * PITCH, area->y + 1 + i % 2, PITCH - 2, 3};
        draw_box(painter, card, FRAME_ROUND, look_card(painter.look, i));
        canvas_put(painter.canvas, card.x + 2, card.y + 1, (uint32_t)letters[i],
                   look_card(painter.look, i));
    }
    draw_centred(painter, (struct area){area->x, area->y + ROWS - 1, area->width, 1},
                 tr("Two little games that always play fair"), ROLE_STRONG);
    area->y += ROWS;
    area->height -= ROWS;
}
