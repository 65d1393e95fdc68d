#include "view/seek/sidebar.h"

#include "engine/seek/solving/odds.h"
#include "text/language.h"
#include "view/art.h"
#include "view/mascot.h"
#include "view/seek/face.h"
#include "words/seek.h"
#include "words/times.h"

static bool count_is_known(const struct seek *seek)
{
    return seek->told.least == seek->told.most;
}

/* Returns the name of the tile at the cursor, with its exact chance if the odds are on show. */
static struct phrase say_cursor(const struct seek_drawing *drawing)
{
    const struct seek *seek = &drawing->scene->game->seek;
    const int tile = larger(drawing->scene->cursor, 0);
    const struct seek_name name = seek_tile_name(seek->board.grid, tile);
    if (!drawing->state->shows_odds || seek->state != STATE_PLAYING ||
        seek->marks[tile] == SEEK_TURNED)
        return phrase("%s", name.text);
    return phrase("%s %d%%", name.text, seek_percent(drawing->state->chances[tile]));
}

static void append_figures(const struct seek_drawing *drawing, struct area *sidebar)
{
    const struct scene *scene = drawing->scene;
    const struct seek *seek = &scene->game->seek;
    const struct painter painter = drawing->painter;
    const struct phrase told = say_operators(seek->told);
    const bool fits = text_width(tr("Operators")) + text_width(told.text) < sidebar->width;
    if (!count_is_known(seek))
        append_pair(painter, sidebar, tr("Operators"),
                    fits ? told.text : seek_range_name(seek->told).text);
    append_pair(painter, sidebar, tr("Flags"), phrase("%d", seek->flags).text);
    if (count_is_known(seek))
        append_pair(painter, sidebar, tr("To flag"),
                    phrase("%d", seek->told.least - seek->flags).text);
    append_pair(painter, sidebar, tr("Tile"), say_cursor(drawing).text);
    if (scene->best_ms > 0)
        append_pair(painter, sidebar, tr("Best"), say_time(scene->best_ms).text);
    append_gap(sidebar);
    if (scene_allows(scene, CAN_MOVE)) {
        const struct button buttons[] = {
            {ACTION_FLAG_MODE, scene->game->annotations.flag_mode ? N_("flag mode ON") : NULL},
            {ACTION_TILT, drawing->layout->tilted ? N_("lay flat") : NULL}};
        append_buttons(
            painter, sidebar, buttons,
            look_has_pixels(painter.look) && !deal_is_puzzle(&scene->game->setup.deal) ? 2 : 1);
        append_gap(sidebar);
    }
}

static struct phrase introduce(const struct look *look, const struct seek_operator *member)
{
    return phrase("%s %s", seek_operator_glyph(look, member).text, tr(member->name));
}

/* Draws the operator who was turned in a lost game, or who is new in the album after a win. */
static void append_portrait(const struct seek_drawing *drawing, struct area *sidebar)
{
    enum { ROWS_FOR_WORDS = 10, SMALL_ROWS = 5, LARGE_ROWS = 9 };
    const struct seek *seek = &drawing->scene->game->seek;
    const struct seek_cast cast = seek_cast(&seek->board);
    const struct seek_operator *member = seek->state == STATE_LOST
                                             ? seek_operator_at(&seek->board, seek_fatal_tile(seek))
                                             : seek_cast_member(&cast, 0);
    if (drawing->scene->session->policy->counted && drawing->scene->player->awards.found)
        member = seek_operator_with(drawing->scene->player->awards.found);
    const int spare =
        sidebar->height - ROWS_FOR_WORDS - (drawing->scene->ending->stars.count > 0) * SMALL_ROWS;
    const int rows = spare >= LARGE_ROWS + SMALL_ROWS + 1 ? LARGE_ROWS : SMALL_ROWS;
    if (spare < SMALL_ROWS || !look_has_pixels(drawing->painter.look))
        return;
    const struct area frame =
        pixels_of_cells((struct area){sidebar->x, sidebar->y, sidebar->width, rows});
    pixels_fill(drawing->painter.canvas, frame,
                look_style(drawing->painter.look, ROLE_MISSED).paper);
    art_draw_within(drawing->painter, art_find(member->name), frame, DEFAULT_COLOR);
    sidebar->y += rows;
    sidebar->height -= rows;
}

static struct phrase say_place_in_review(const struct seek_review *review)
{
    return phrase(tr("Guess %d of %d"), review->current + 1, review->count);
}

struct area seek_draw_sidebar(const struct seek_drawing *drawing)
{
    struct area sidebar = drawing->layout->sidebar;
    if (drawing->state->review.open) {
        append_text(drawing->painter, &sidebar, say_place_in_review(&drawing->state->review).text,
                    ROLE_KEY);
        append_gap(&sidebar);
    } else if (game_state(drawing->scene->game) != STATE_PLAYING && !drawing->scene->moving) {
        append_portrait(drawing, &sidebar);
        scene_append_result(drawing->scene, drawing->painter, &sidebar);
        append_gap(&sidebar);
    } else if (!drawing->scene->session->judge) {
        append_figures(drawing, &sidebar);
    }
    return sidebar;
}

struct phrase seek_status(const struct seek_drawing *drawing)
{
    const struct scene *scene = drawing->scene;
    const struct seek *seek = &scene->game->seek;
    const bool has_sidebar = drawing->layout->sidebar.width > 0;
    if (!scene_allows(scene, CAN_MOVE))
        return scene->status;
    if (drawing->state->review.open)
        return has_sidebar ? scene->status : say_place_in_review(&drawing->state->review);
    if (seek_side_of(seek, scene->cursor) >= SIDE_OPERATOR)
        return introduce(scene->look, seek_operator_at(&seek->board, scene->cursor));
    if (has_sidebar || scene->session->judge)
        return scene->status;
    const int unflagged = seek->told.least - seek->flags - scene->found;
    const struct phrase flags = count_is_known(seek)
                                    ? phrase(tr("%d to flag"), unflagged)
                                    : phrase(tr("%s hiding"), seek_range_name(seek->told).text);
    const char *gap = scene->status.text[0] ? "   " : "";
    if (scene->viewport.width < ROOM_FOR_FIGURES)
        return drawing->state->shows_odds ? say_cursor(drawing) : flags;
    return phrase("%s%s%s   %s", scene->status.text, gap, say_cursor(drawing).text, flags.text);
}
