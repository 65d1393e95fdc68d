#include "view/confetti.h"

#include "engine/random.h"

enum { CONFETTI_PIECES = 150 };

static bool is_bare(struct painter painter, int x, int y)
{
    const struct cell *cell = canvas_cell(painter.canvas, x, y);
    const struct style page = look_style(painter.look, ROLE_PAGE);
    return cell && cell->text[0] == ' ' && cell->style.paper == page.paper &&
           !(cell->style.effects & REVERSE) && cell->action == ACTION_NONE;
}

void draw_confetti(struct painter painter, struct area body, int elapsed_ms)
{
    static const uint32_t shapes[] = U"*+o~";
    struct random random = random_from(0);
    for (int piece = 0; piece < CONFETTI_PIECES; piece++) {
        const int falling_ms = elapsed_ms - random_below(&random, CONFETTI_MS / 2);
        const int fallen = falling_ms * body.height / (CONFETTI_MS / 2);
        const int x = body.x + random_below(&random, body.width - 1) + (fallen + piece) / 2 % 2;
        const int y = body.y + fallen;
        if (falling_ms >= 0 && fallen < body.height && is_bare(painter, x - 1, y) &&
            is_bare(painter, x, y) && is_bare(painter, x + 1, y))
            canvas_put(painter.canvas, x, y, shapes[piece % 4],
                       look_number(painter.look, 1 + piece % 6, ROLE_PAGE));
    }
}
