#include "view/sheep/panel.h"

#include "text/games.h"
#include "text/language.h"
#include "text/times.h"
#include "view/sheep/colors.h"

bool sheep_panel_has_words(const struct sheep_screen_layout *layout)
{
    return layout->panel.x > layout->table.x && layout->panel.width >= SHEEP_PANEL_COLUMNS;
}

static void flow_prop(const struct sheep_drawing *drawing, struct area *panel, enum sheep_prop prop)
{
    static const enum action actions[SHEEP_PROP_COUNT] = {ACTION_ASIDE, ACTION_SHUFFLE,
                                                          ACTION_REVIVE};
    const struct painter painter = drawing->painter;
    const bool used = drawing->scene->game->sheep.hand.used[prop];
    const struct area row = {panel->x, panel->y, panel->width, 1};
    const enum role surface = used ? ROLE_FAINT : ROLE_PROP;
    if (panel->height <= 0)
        return;
    canvas_fill(painter.canvas, row, ' ', look_style(painter.look, surface));
    if (drawing->scene->interactive)
        draw_button(painter, (struct point){row.x + 1, row.y},
                    (struct button){actions[prop], used ? N_("used") : NULL}, surface);
    else
        draw_text(painter, (struct point){row.x + 1, row.y}, row.width - 1,
                  tr(used ? N_("used") : action_infos[actions[prop]].label), surface);
    canvas_bind(painter.canvas, row, (struct command){actions[prop], 1});
    flow_gap(panel);
}

/* A kind keeps its place in the list when none of it is left. */
static void flow_counts(const struct sheep_drawing *drawing, struct area *panel, int columns)
{
    const struct painter painter = drawing->painter;
    const struct look *look = painter.look;
    const struct sheep_pile *pile = &drawing->scene->game->sheep.pile;
    const int across = larger((panel->width + 1) / columns, 1);
    bool dealt[SHEEP_KINDS] = {false};
    for (int i = 0; i < pile->count; i++)
        dealt[pile->cards[i].kind] = true;
    int nth = 0;
    for (int kind = 0; kind < SHEEP_KINDS && nth / across < panel->height; kind++) {
        if (!dealt[kind])
            continue;
        const int left = drawing->showing->left[kind];
        const struct point at = {panel->x + nth % across * columns, panel->y + nth / across};
        const struct phrase face = face_glyph(look->deck, kind, !look->emoji);
        const bool padded = columns > SHEEP_COUNT_COLUMNS + 1;
        const bool tinted = left > 0 && look->palette != PALETTE_NONE;
        const int width = canvas_text(
            painter.canvas, at.x, at.y, padded ? phrase(" %s ", face.text).text : face.text,
            tinted ? sheep_card_style(look, kind) : look_style(look, ROLE_FAINT));
        draw_text(painter, (struct point){at.x + width, at.y}, 3, phrase("%3d", left).text,
                  kind == drawing->marked_kind ? ROLE_SELECTED
                  : left > 0                   ? ROLE_PAGE
                                               : ROLE_FAINT);
        nth++;
    }
    for (; nth > 0; nth -= across)
        flow_gap(panel);
}

/* A word of advice is left out rather than cut short. */
static void flow_note(const struct sheep_drawing *drawing, struct area *panel)
{
    const struct scene *scene = drawing->scene;
    const bool classic = scene->game->setup.deal.classic;
    const char *note = classic ? say_classic(GAME_SHEEP) : say_how_to_play(GAME_SHEEP);
    if ((classic || scene->coaching) && text_wrapped_rows(note, panel->width) <= panel->height)
        flow_text(drawing->painter, panel, note, classic ? ROLE_BAD : ROLE_GOOD);
    else if (scene->best_ms > 0)
        flow_pair(drawing->painter, panel, tr("Best"), say_time(scene->best_ms).text);
}

void sheep_draw_panel(const struct sheep_drawing *drawing, bool with_result)
{
    enum { PADDED_COUNT_COLUMNS = 9 };
    const struct sheep *sheep = &drawing->scene->game->sheep;
    struct area panel = drawing->state->layout.panel;
    canvas_fill(drawing->painter.canvas, panel, ' ', look_style(drawing->painter.look, ROLE_PAGE));
    panel.x++;
    panel.width--;
    if (!sheep_panel_has_words(&drawing->state->layout)) {
        flow_counts(drawing, &panel, SHEEP_COUNT_COLUMNS);
        return;
    }
    panel.width -= panel.width > SHEEP_PANEL_COLUMNS;
    flow_gap(&panel);
    if (with_result) {
        scene_flow_result(drawing->scene, drawing->painter, &panel);
        flow_gap(&panel);
    }
    for (int prop = 0; prop < SHEEP_PROP_COUNT; prop++) {
        if (drawing->scene->for_practice || (drawing->scene->in_race && prop == SHEEP_REVIVE) ||
            (with_result && sheep_check_prop(sheep, (enum sheep_prop)prop) != ACCEPTED))
            continue;
        flow_prop(drawing, &panel, (enum sheep_prop)prop);
        flow_gap(&panel);
    }
    if (!with_result || panel.height > SHEEP_KINDS / 2) {
        flow_text(drawing->painter, &panel, tr("Left"), ROLE_FAINT);
        flow_counts(drawing, &panel,
                    panel.width + 1 >= 2 * PADDED_COUNT_COLUMNS ? PADDED_COUNT_COLUMNS
                                                                : SHEEP_COUNT_COLUMNS + 1);
        flow_gap(&panel);
    }
    if (!with_result)
        flow_note(drawing, &panel);
}
