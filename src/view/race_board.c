#include "view/race_board.h"

#include "text/language.h"
#include "view/art.h"
#include "view/pixels.h"
#include "view/podium.h"
#include "words/arcade.h"

enum { NARROWEST_RACER = 8, ROOMY_RACER = 14, WIDEST_RACER = 32, LIST_COLUMNS = 52 };

/* The name and the result stand on a bar, which is lit as far as the racer has got. */
static void draw_progress(struct painter painter, struct area row,
                          const struct standings *standings, int index)
{
    const struct racer *racer = &standings->race->racers[index];
    const bool is_waiting = standings->now_ms < racer->waits_until;
    const bool is_tight = row.width < ROOMY_RACER - 1;
    struct phrase result = say_racer_result(standings, index);
    if (is_tight && text_width(result.text) > 3)
        result = phrase("%s", racer->finished  ? "100"
                              : racer->gave_up ? "x"
                              : is_waiting     ? "!!"
                                               : "zz");
    const int room = row.width - text_width(result.text) - 1;
    const struct span name =
        text_cut(span_of(index == standings->own ? tr("You") : racer->nickname.text), room);
    const struct phrase text =
        text_pad(phrase("%.*s %s", (int)name.length, name.start, result.text).text, row.width);
    const int lit = is_waiting ? row.width : row.width * racer->percent / 100;
    const enum role lit_role = racer->finished ? ROLE_SAFE
                               : is_waiting    ? ROLE_DANGER
                                               : ROLE_SELECTED;
    const struct span head = text_cut(span_of(text.text), lit);
    canvas_text(painter.canvas, row.x, row.y, text.text, look_style(painter.look, ROLE_TURNED));
    canvas_span(painter.canvas, row.x, row.y, head, look_style(painter.look, lit_role));
}

struct area race_strip_area(const struct standings *standings, enum game_kind kind,
                            struct area window)
{
    /* The key bar keeps room for "more", "menu" and the watchers. */
    enum { LEAST_KEY_COLUMNS = 22 };
    /* A pile lies on its side in a narrow window, where it needs this many rows. */
    enum { NARROW_GAME_ROWS = 42 };
    const int count = standings->race->count;
    const int spare =
        window.height -
        (kind == GAME_SHEEP && window.width < STANDARD_WIDTH ? NARROW_GAME_ROWS : STANDARD_HEIGHT);
    if (spare > 0) {
        const int across = larger(window.width / ROOMY_RACER, 1);
        return (struct area){0, 0, window.width, smaller((count + across - 1) / across, spare)};
    }
    const int width = smaller(count * ROOMY_RACER, window.width - LEAST_KEY_COLUMNS);
    return (struct area){window.width - width, window.height - 1, width, 1};
}

/* Draws the racers by rank. A strip that is too small for them all shows the leading rivals. */
void draw_race_strip(struct painter painter, struct area strip, const struct standings *standings)
{
    const int count = standings->race->count;
    const int across = clamp((count + strip.height - 1) / strip.height, 1,
                             larger(strip.width / NARROWEST_RACER, 1));
    const int width = smaller(strip.width / across, WIDEST_RACER);
    const int left = strip.x + 1 + (strip.width - across * width) / 2;
    canvas_fill(painter.canvas, strip, ' ', look_style(painter.look, ROLE_PAGE));
    for (int rank = 0, nth = 0; rank < count && nth / across < strip.height; rank++) {
        const int index = race_at_rank(standings->race, rank);
        if (index == standings->own && count > across * strip.height)
            continue;
        draw_progress(
            painter,
            (struct area){left + nth % across * width, strip.y + nth / across, width - 1, 1},
            standings, index);
        nth++;
    }
}

static int list_width(struct area body)
{
    return smaller(LIST_COLUMNS, body.width - 2);
}

int race_note_rows(struct area body, const char *note)
{
    return 1 + text_wrapped_rows(note, list_width(body));
}

static void draw_racer(struct painter painter, struct area row, const struct standings *standings,
                       int rank, bool selected)
{
    const int index = race_at_rank(standings->race, rank);
    const struct racer *racer = &standings->race->racers[index];
    const enum role role = selected                  ? ROLE_SELECTED
                           : index == standings->own ? ROLE_STRONG
                                                     : ROLE_PAGE;
    const bool has_place = racer->has_progress || !standings->race->started;
    const bool has_medal = racer->finished && rank < PODIUM_STEPS && painter.look->emoji;
    const struct phrase name = phrase("%s%s %s", selected ? ">" : " ",
                                      has_medal   ? podium_medals[rank]
                                      : has_place ? phrase("%2d", rank + 1).text
                                                  : " -",
                                      racer->nickname.text);
    canvas_fill(painter.canvas, row, ' ', look_style(painter.look, role));
    if (selected)
        canvas_focus(painter.canvas, row.x, row.y);
    const int used = draw_text(painter, (struct point){row.x, row.y}, row.width, name.text, role);
    struct phrase result =
        standings->race->started ? say_racer_result(standings, index) : (struct phrase){""};
    const struct phrase full = phrase("%s  %s", say_racer_remarks(standings->race, index).text,
                                      text_pad(result.text, -7).text);
    if (used + text_width(full.text) + 2 <= row.width)
        result = full;
    draw_text(painter, (struct point){row.x + row.width - 1 - text_width(result.text), row.y},
              row.width, result.text, role);
    if (standings->race->started)
        canvas_bind(painter.canvas, row, (struct command){ACTION_POINT, rank});
}

/* A lobby keeps a row for every place, so that nothing moves as it fills. */
void draw_race_list(struct painter painter, struct area body, const struct standings *standings,
                    int selected, struct message note)
{
    enum { HEADING_ROWS = 2, FRAME_ROWS = 4, FRAME_COLUMNS = 6 };
    const struct race *race = standings->race;
    const int width = list_width(body);
    const char *rules = race->started ? "" : say_race_rules();
    const int note_rows = race_note_rows(body, note.text.text);
    const int places = race->started ? race->count : RACE_MOST_RACERS;
    const int whole = HEADING_ROWS + places + note_rows +
                      (race->started ? 0 : 1 + text_wrapped_rows(rules, width));
    const bool is_roomy = whole <= body.height;
    struct area area =
        area_centred(body, width, is_roomy ? whole : smaller(race->count + note_rows, body.height));
    if (whole + FRAME_ROWS <= body.height && width + FRAME_COLUMNS <= body.width)
        draw_box(painter, area_centred(body, width + FRAME_COLUMNS, whole + FRAME_ROWS),
                 FRAME_ROUND, look_style(painter.look, ROLE_FAINT));
    if (is_roomy) {
        append_text(painter, &area,
                    phrase("%s%s", painter.look->emoji ? "🏁 " : "",
                           race->started ? tr("Standings") : tr("On the starting line"))
                        .text,
                    ROLE_KEY);
        append_gap(&area);
    }
    for (int rank = 0; rank < race->count; rank++, append_gap(&area))
        draw_racer(painter, (struct area){area.x, area.y, area.width, 1}, standings, rank,
                   rank == selected);
    for (int place = race->count; is_roomy && place < places; place++, append_gap(&area))
        draw_text(painter, (struct point){area.x, area.y}, width, phrase("%3d", place + 1).text,
                  ROLE_FAINT);
    append_gap(&area);
    const struct area note_area = {area.x, area.y, width, note_rows - 1};
    if (note_area.height <= area.height) {
        append_text(painter, &area, note.text.text, note.role);
        canvas_bind(painter.canvas, note_area, command_for_button(note.offer));
    }
    append_gap(&area);
    if (is_roomy)
        append_text(painter, &area, rules, ROLE_FAINT);
}

void draw_countdown(struct painter painter, struct area body, int seconds)
{
    const struct area area = area_centred(body, body.width, body.height / 2);
    if (look_has_pixels(painter.look))
        art_draw_within(painter, art_find(phrase("large-%d", clamp(seconds, 1, 3)).text),
                        pixels_of_cells(area), look_colors(painter.look)->accent);
    draw_centred(painter,
                 (struct area){body.x,
                               look_has_pixels(painter.look) ? area.y + area.height + 1
                                                             : body.y + body.height / 2,
                               body.width, 1},
                 phrase(tr("Starting in %d..."), seconds).text, ROLE_STRONG);
}
