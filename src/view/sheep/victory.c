#include "view/sheep/victory.h"

#include "view/mascot.h"

bool sheep_draw_victory(const struct sheep_drawing *drawing)
{
    enum { WIDTH = 36, TEXT_ROWS = 13, MOST_SHEEP_ROWS = 13 };
    const struct scene *scene = drawing->scene;
    const struct painter painter = drawing->painter;
    const struct area body = viewport_body(scene->viewport);
    if (body.width < WIDTH + 4 || body.height < TEXT_ROWS)
        return false;
    const int sheep_rows =
        look_has_pixels(painter.look) ? smaller(body.height - TEXT_ROWS - 1, MOST_SHEEP_ROWS) : 0;
    struct area area = area_centred(body, WIDTH, TEXT_ROWS + sheep_rows);
    draw_mascot(scene, painter, &(struct area){area.x, area.y, area.width, sheep_rows},
                MOOD_DANCING);
    area.y += sheep_rows;
    area.height -= sheep_rows;
    canvas_fill(painter.canvas, (struct area){area.x - 2, area.y, area.width + 4, area.height}, ' ',
                look_style(painter.look, ROLE_PAGE));
    append_gap(&area);
    scene_append_result(scene, painter, &area);
    return true;
}
