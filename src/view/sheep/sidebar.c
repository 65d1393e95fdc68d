#include "view/sheep/sidebar.h"

#include "text/language.h"
#include "view/sheep/colors.h"
#include "words/games.h"
#include "words/times.h"

bool sheep_sidebar_has_words(const struct sheep_screen_layout *layout)
{
    return layout->sidebar.x > layout->table.x && layout->sidebar.width >= SHEEP_SIDEBAR_COLUMNS;
}

static const enum action prop_actions[SHEEP_PROP_COUNT] = {ACTION_ASIDE, ACTION_SHUFFLE,
                                                           ACTION_REVIVE};

/* A watcher sees which the player has left. */
static bool is_offered(const struct scene *scene, enum sheep_prop prop)
{
    return !scene_allows(scene, CAN_MOVE) ||
           scene_allows(scene, action_infos[prop_actions[prop]].needs);
}

static void flow_prop(const struct sheep_drawing *drawing, struct area *sidebar,
                      enum sheep_prop prop)
{
    const struct painter painter = drawing->painter;
    const bool used = drawing->scene->game->sheep.hand.used[prop];
    const struct area row = {sidebar->x, sidebar->y, sidebar->width, 1};
    const enum role surface = used ? ROLE_FAINT : ROLE_PROP;
    if (sidebar->height <= 0)
        return;
    canvas_fill(painter.canvas, row, ' ', look_style(painter.look, surface));
    if (scene_allows(drawing->scene, CAN_MOVE))
        draw_button(painter, (struct point){row.x + 1, row.y},
                    (struct button){prop_actions[prop], used ? N_("used") : NULL}, surface);
    else
        draw_text(painter, (struct point){row.x + 1, row.y}, row.width - 1,
                  tr(used ? N_("used") : action_infos[prop_actions[prop]].label), surface);
    canvas_bind(painter.canvas, row, (struct command){prop_actions[prop], 1});
    flow_gap(sidebar);
}

/* A kind keeps its place in the list when none of it is left. */
static void flow_counts(const struct sheep_drawing *drawing, struct area *sidebar, int columns)
{
    const struct painter painter = drawing->painter;
    const struct look *look = painter.look;
    const struct sheep_pile *pile = &drawing->scene->game->sheep.pile;
    const int across = larger((sidebar->width + 1) / columns, 1);
    bool dealt[SHEEP_KINDS] = {false};
    for (int i = 0; i < pile->count; i++)
        dealt[pile->cards[i].kind] = true;
    int nth = 0;
    for (int kind = 0; kind < SHEEP_KINDS && nth / across < sidebar->height; kind++) {
        if (!dealt[kind])
            continue;
        const int left = drawing->showing->left[kind];
        const struct point at = {sidebar->x + nth % across * columns, sidebar->y + nth / across};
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
        flow_gap(sidebar);
}

/* A word of advice is left out rather than cut short. */
static void flow_note(const struct sheep_drawing *drawing, struct area *sidebar)
{
    const struct scene *scene = drawing->scene;
    const bool classic = scene->game->setup.deal.mode == MODE_CLASSIC;
    const char *note = classic ? say_classic(GAME_SHEEP) : say_how_to_play(GAME_SHEEP);
    if ((classic || scene->coaching) && text_wrapped_rows(note, sidebar->width) <= sidebar->height)
        flow_text(drawing->painter, sidebar, note, classic ? ROLE_BAD : ROLE_GOOD);
    else if (scene->best_ms > 0)
        flow_pair(drawing->painter, sidebar, tr("Best"), say_time(scene->best_ms).text);
}

void sheep_draw_sidebar(const struct sheep_drawing *drawing, bool with_result)
{
    enum { PADDED_COUNT_COLUMNS = 9 };
    const struct sheep *sheep = &drawing->scene->game->sheep;
    struct area sidebar = drawing->state->layout.sidebar;
    canvas_fill(drawing->painter.canvas, sidebar, ' ',
                look_style(drawing->painter.look, ROLE_PAGE));
    sidebar.x++;
    sidebar.width--;
    if (!sheep_sidebar_has_words(&drawing->state->layout)) {
        flow_counts(drawing, &sidebar, SHEEP_COUNT_COLUMNS);
        return;
    }
    sidebar.width -= sidebar.width > SHEEP_SIDEBAR_COLUMNS;
    flow_gap(&sidebar);
    if (with_result) {
        scene_flow_result(drawing->scene, drawing->painter, &sidebar);
        flow_gap(&sidebar);
    }
    for (int prop = 0; prop < SHEEP_PROP_COUNT; prop++) {
        if (!is_offered(drawing->scene, (enum sheep_prop)prop) ||
            (with_result && sheep_check_prop(sheep, (enum sheep_prop)prop) != ACCEPTED))
            continue;
        flow_prop(drawing, &sidebar, (enum sheep_prop)prop);
        flow_gap(&sidebar);
    }
    if (!with_result || sidebar.height > SHEEP_KINDS / 2) {
        flow_text(drawing->painter, &sidebar, tr("Left"), ROLE_FAINT);
        flow_counts(drawing, &sidebar,
                    sidebar.width + 1 >= 2 * PADDED_COUNT_COLUMNS ? PADDED_COUNT_COLUMNS
                                                                  : SHEEP_COUNT_COLUMNS + 1);
        flow_gap(&sidebar);
    }
    if (!with_result)
        flow_note(drawing, &sidebar);
}
