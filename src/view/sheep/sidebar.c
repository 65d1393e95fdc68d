#include "view/sheep/sidebar.h"

#include "text/language.h"
#include "view/mascot.h"
#include "view/pixels.h"
#include "view/sheep/colors.h"
#include "words/games.h"
#include "words/times.h"

bool sheep_sidebar_has_words(const struct sheep_screen_layout *layout)
{
    return layout->sidebar.x > layout->table.x && layout->sidebar.width >= SHEEP_SIDEBAR_COLUMNS;
}

static const enum action prop_actions[SHEEP_PROP_COUNT] = {ACTION_ASIDE, ACTION_SHUFFLE,
                                                           ACTION_REVIVE};

/* A watcher cannot use the props, but sees which of them the player has left. */
static bool is_offered(const struct scene *scene, enum sheep_prop prop)
{
    return !scene->game->sheep.limits.no_props &&
           !(prop == SHEEP_REVIVE && scene->game->cannot_be_lost) &&
           (!scene_allows(scene, CAN_MOVE) ||
            scene_allows(scene, action_infos[prop_actions[prop]].needs));
}

static void append_props(const struct sheep_drawing *drawing, struct area *area, enum role surface)
{
    const struct scene *scene = drawing->scene;
    const struct sheep *sheep = &scene->game->sheep;
    for (int prop = 0; prop < SHEEP_PROP_COUNT && area->height > 0; prop++) {
        const bool used = sheep->hand.used[prop];
        const struct point at = {area->x, area->y};
        if (!is_offered(scene, (enum sheep_prop)prop) ||
            (!scene->moving && sheep->state != STATE_PLAYING &&
             sheep_check_prop(sheep, (enum sheep_prop)prop) != ACCEPTED))
            continue;
        if (scene_allows(scene, CAN_MOVE) && !used)
            draw_button(drawing->painter, at, (struct button){prop_actions[prop], NULL}, surface);
        else
            draw_text(drawing->painter, (struct point){at.x + 2, at.y}, area->width - 2,
                      tr(used ? N_("used") : action_infos[prop_actions[prop]].label),
                      surface == ROLE_PAGE && used ? ROLE_FAINTEST : surface);
        canvas_bind(drawing->painter.canvas, (struct area){at.x, at.y, area->width, 1},
                    (struct command){prop_actions[prop], 1});
        append_gap(area);
    }
}

/* Returns whether the last card cleared a triple, with no spare card taken since the one before. */
static bool is_on_a_run(const struct sheep *sheep)
{
    int triples = 0;
    int held_after = sheep->hand.slot_count;
    for (int back = 1; back <= smaller(sheep->step_count, SHEEP_TRIPLE + 1); back++) {
        const struct sheep_step *step = &sheep->steps[sheep->step_count - back];
        const bool cleared = step->lifted != NO_CARD && held_after < step->before.slot_count;
        if (back == 1 && !cleared)
            return false;
        triples += cleared;
        held_after = step->before.slot_count;
    }
    return triples > 1;
}

static enum mood mood_of(const struct sheep *sheep)
{
    const int room = sheep_places(sheep) - sheep->hand.slot_count;
    if (room <= 2)
        return room == 2 ? MOOD_UNEASY : MOOD_FRANTIC;
    return is_on_a_run(sheep) ? MOOD_CHEERING : MOOD_CALM;
}

/* A kind keeps its place in the list when none of it is left. */
static void append_counts(const struct sheep_drawing *drawing, struct area *sidebar, int columns)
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
        const bool tinted =
            left > 0 && look->palette != PALETTE_NONE && (padded || !look_is_rich(look));
        const int width = canvas_text(
            painter.canvas, at.x, at.y, padded ? phrase(" %s ", face.text).text : face.text,
            tinted ? sheep_card_style(look, look->deck, kind) : look_style(look, ROLE_FAINT));
        draw_text(painter, (struct point){at.x + width, at.y}, 3,
                  phrase("%3s", phrase("%-2d", left).text).text,
                  kind == drawing->marked_kind ? (look_is_rich(look) ? ROLE_KEY : ROLE_SELECTED)
                  : left > 0                   ? ROLE_PAGE
                                               : ROLE_FAINT);
        nth++;
    }
    for (; nth > 0; nth -= across)
        append_gap(sidebar);
}

/* Returns whether the message was shown. */
static bool append_words(const struct sheep_drawing *drawing, struct area *sidebar,
                         struct message message)
{
    const struct scene *scene = drawing->scene;
    const struct area before = *sidebar;
    if (message.text.text[0] &&
        (message.role == ROLE_GOOD || deal_is_puzzle(&scene->game->setup.deal))) {
        scene_append_note(drawing->painter, sidebar, message.text.text, message.role);
        canvas_bind(drawing->painter.canvas,
                    (struct area){before.x, before.y, before.width, sidebar->y - before.y},
                    command_for_button(message.offer));
        return sidebar->y > before.y;
    }
    if (scene->introduction[0])
        scene_append_note(drawing->painter, sidebar, scene->introduction, ROLE_STRONG);
    else if (scene->best_ms > 0 && game_state(scene->game) == STATE_PLAYING)
        append_pair(drawing->painter, sidebar, tr("Best"), say_time(scene->best_ms).text);
    return false;
}

bool sheep_draw_sidebar(const struct sheep_drawing *drawing, bool with_result,
                        struct message message)
{
    enum { PADDED_COUNT_COLUMNS = 9 };
    const struct sheep_screen_layout *layout = &drawing->state->layout;
    struct area sidebar = layout->sidebar;
    canvas_fill(drawing->painter.canvas, sidebar, ' ',
                look_style(drawing->painter.look, ROLE_PAGE));
    sidebar.x++;
    sidebar.width--;
    if (!sheep_sidebar_has_words(layout)) {
        append_counts(drawing, &sidebar, SHEEP_COUNT_COLUMNS);
        struct area props = layout->props;
        if (props.height >= SHEEP_PROP_COUNT)
            append_props(drawing, &props, ROLE_FELT);
        return false;
    }

    sidebar.width -= sidebar.width > SHEEP_SIDEBAR_COLUMNS;
    append_gap(&sidebar);
    if (with_result) {
        scene_append_result(drawing->scene, drawing->painter, &sidebar);
        append_gap(&sidebar);
    }
    const int top = sidebar.y;
    append_props(drawing, &sidebar, ROLE_PAGE);
    if (sidebar.y > top)
        append_gap(&sidebar);
    if (!with_result) {
        append_counts(drawing, &sidebar,
                      sidebar.width + 1 >= 2 * PADDED_COUNT_COLUMNS ? PADDED_COUNT_COLUMNS
                                                                    : SHEEP_COUNT_COLUMNS + 1);
        append_gap(&sidebar);
    }
    const bool has_message = append_words(drawing, &sidebar, message);
    const struct sheep *sheep = &drawing->scene->game->sheep;
    /* The tray may reach under the sidebar. */
    if (sheep->hand.used[SHEEP_ASIDE] || sheep->hand.used[SHEEP_REVIVE] ||
        layout->slot.x + layout->places * layout->pitch >= sidebar.x)
        sidebar.height = pixels_row(layout->shelf.y - layout->rim) - sidebar.y;
    draw_mascot(drawing->scene, drawing->painter, &sidebar, mood_of(sheep));
    return has_message;
}
