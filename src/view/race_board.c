#include "view/race_board.h"

#include "play/arcade_words.h"
#include "text/language.h"

enum { NARROWEST_RIVAL = 11, WIDEST_RIVAL = 32, LIST_COLUMNS = 52 };

/* The name and the result stand on a bar, which is lit as far as the racer has got. */
static void draw_progress(struct painter painter, struct area row, const char *name,
                          const char *result, int percent)
{
    const int lit = row.width * percent / 100;
    const int room = row.width - text_width(result) - 1;
    const struct span shown = text_cut(span_of(name), room);
    const struct phrase text = phrase(
        "%s %s", text_pad(phrase("%.*s", (int)shown.length, shown.start).text, room).text, result);
    const bool colored = painter.look->palette != PALETTE_NONE;
    int x = 0;
    for (struct span rest = span_of(text.text); rest.length > 0;)
        x += canvas_put(painter.canvas, row.x + x, row.y, text_next(&rest),
                        look_style(painter.look, x < lit   ? ROLE_SELECTED
                                                 : colored ? ROLE_BAR
                                                           : ROLE_PAGE));
}

static int rivals_across(const struct racing *racing, int width)
{
    return clamp(width / NARROWEST_RIVAL, 1, racing->race.count - 1);
}

int race_strip_rows(const struct racing *racing, struct area window)
{
    enum { LEAST_GAME_ROWS = 9 };
    const int across = rivals_across(racing, window.width);
    return smaller((racing->race.count - 1 + across - 1) / across, window.height - LEAST_GAME_ROWS);
}

/* In their order, so that a strip too small for all has the leaders. */
void draw_race_strip(struct painter painter, struct area strip, const struct racing *racing)
{
    const int across = rivals_across(racing, strip.width);
    const int width = smaller((strip.width + 1) / across, WIDEST_RIVAL);
    int order[RACE_MOST_RACERS];
    race_rank(&racing->race, order);
    for (int rank = 0, nth = 0; rank < racing->race.count && nth / across < strip.height; rank++) {
        const struct racer *racer = &racing->race.racers[order[rank]];
        if (order[rank] == racing_own_index(racing))
            continue;
        draw_progress(
            painter,
            (struct area){strip.x + nth % across * width, strip.y + nth / across, width - 1, 1},
            racer->nickname.text, say_racer_result(racing, order[rank]).text, racer->percent);
        nth++;
    }
}

static void draw_racer(struct painter painter, struct area row, const struct racing *racing,
                       int index, int rank, bool selected)
{
    static const char *const medals[] = {"🥇", "🥈", "🥉"};
    const struct racer *racer = &racing->race.racers[index];
    const enum role role = selected                            ? ROLE_SELECTED
                           : index == racing_own_index(racing) ? ROLE_STRONG
                                                               : ROLE_PAGE;
    const bool has_medal = racer->finished && rank < COUNT_OF(medals) && painter.look->emoji;
    const struct phrase name =
        phrase("%s%s %s", selected ? ">" : " ",
               has_medal ? medals[rank] : phrase("%2d", rank + 1).text, racer->nickname.text);
    canvas_fill(painter.canvas, row, ' ', look_style(painter.look, role));
    const int used = draw_text(painter, (struct point){row.x, row.y}, row.width, name.text, role);
    if (!racing->race.started)
        return;
    struct phrase result = say_racer_result(racing, index);
    const struct phrase full =
        phrase("%s  %s", say_racer_remarks(racer).text, text_pad(result.text, -7).text);
    if (used + text_width(full.text) + 2 <= row.width)
        result = full;
    draw_text(painter, (struct point){row.x + row.width - 1 - text_width(result.text), row.y},
              row.width, result.text, role);
    canvas_bind(painter.canvas, row, (struct command){ACTION_POINT, rank});
}

void draw_race_list(struct painter painter, struct area body, const struct racing *racing,
                    int selected, const char *note)
{
    const int count = racing->race.count;
    const int width = smaller(LIST_COLUMNS, body.width - 2);
    const int note_rows = text_wrapped_rows(note, width);
    const bool has_heading = body.height >= count + note_rows + 3;
    struct area area = area_centred(body, width, count + 1 + note_rows + 2 * has_heading);
    int order[RACE_MOST_RACERS];
    race_rank(&racing->race, order);
    if (has_heading) {
        flow_text(painter, &area,
                  racing->race.started ? tr("Standings") : tr("On the starting line"), ROLE_KEY);
        flow_gap(&area);
    }
    for (int rank = 0; rank < count; rank++, flow_gap(&area))
        draw_racer(painter, (struct area){area.x, area.y, area.width, 1}, racing, order[rank], rank,
                   rank == selected);
    flow_gap(&area);
    if (note_rows <= area.height)
        flow_text(painter, &area, note, ROLE_FAINT);
}

void draw_countdown(struct painter painter, struct area body, int seconds)
{
    enum { ACROSS = 3, DOWN = 5 };
    static const char *const digits[] = {" # "
                                         "## "
                                         " # "
                                         " # "
                                         "###",
                                         "###"
                                         "  #"
                                         "###"
                                         "#  "
                                         "###",
                                         "###"
                                         "  #"
                                         " ##"
                                         "  #"
                                         "###"};
    const int scale = clamp(body.height / (2 * DOWN), 1, 4);
    const struct area area = area_centred(body, 2 * scale * ACROSS, scale * DOWN);
    const char *digit = digits[clamp(seconds, 1, COUNT_OF(digits)) - 1];
    for (int i = 0; i < ACROSS * DOWN; i++)
        if (digit[i] == '#')
            canvas_fill(painter.canvas,
                        (struct area){area.x + i % ACROSS * 2 * scale, area.y + i / ACROSS * scale,
                                      2 * scale, scale},
                        ' ', look_style(painter.look, ROLE_SELECTED));
    draw_centred(painter, (struct area){body.x, area.y + area.height + 1, body.width, 1},
                 phrase(tr("Starting in %d..."), seconds).text, ROLE_STRONG);
}
