#include "view/menus/chart.h"

enum { EIGHTHS = 8, LEAST_ROWS = 3, MOST_ROWS = 9, MOST_PITCH = 3 };

static uint32_t fastest_win(const struct recent_results *form)
{
    uint32_t fastest = UINT32_MAX;
    for (int i = 0; i < form->recent_count; i++)
        if (form->recent[i]->won && form->recent[i]->time_ms < fastest)
            fastest = form->recent[i]->time_ms;
    return fastest;
}

/* Returns a height from 1 to `full`, or 0 for no bar. With MEASURE_PROGRESS, only a win is full. */
static int height_of(const struct recent_results *form, int game, enum measure measure, int full)
{
    const struct finish *finish = form->recent[game];
    const struct progress progress = finish->progress;
    if (measure == MEASURE_PROGRESS && !finish->won)
        return clamp((int)((int64_t)full * progress.done / larger(progress.total, 1)), 1, full - 1);
    if (measure == MEASURE_PROGRESS)
        return full;
    const double speed = (fastest_win(form) + 1.0) / (finish->time_ms + 1.0);
    return finish->won ? larger((int)(full * speed), 1) : 0;
}

static uint32_t bar_character(const struct look *look, int eighths)
{
    return (look->boxes ? U" ▁▂▃▄▅▆▇█" : U" __..--=#")[clamp(eighths, 0, EIGHTHS)];
}

int chart_rows(const struct look *look, struct area room)
{
    (void)look;
    const int rows = smaller(room.height - 2, MOST_ROWS);
    return rows < LEAST_ROWS ? 0 : rows;
}

void draw_chart(struct painter painter, struct area area, const struct recent_results *form,
                enum measure measure)
{
    const int pitch = clamp(area.width / FORM_RECENT_GAMES, 1, MOST_PITCH);
    const int bars = area.height - 1;
    int x = area.x + (area.width - form->recent_count * pitch) / 2;
    for (int game = 0; game < form->recent_count; game++, x += pitch) {
        const bool won = form->recent[game]->won;
        const struct style style = look_style(painter.look, won ? ROLE_GOOD : ROLE_BAD);
        const int height = height_of(form, game, measure, bars * EIGHTHS);
        for (int row = 0; row < bars; row++)
            canvas_fill(painter.canvas,
                        (struct area){x, area.y + bars - 1 - row, larger(pitch - 1, 1), 1},
                        bar_character(painter.look, height - row * EIGHTHS), style);
        canvas_put(painter.canvas, x, area.y + bars, won ? '+' : 'x', style);
    }
}
