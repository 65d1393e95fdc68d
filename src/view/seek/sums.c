#include "view/seek/sums.h"

#include "text/language.h"
#include "words/seek.h"

static bool counts_tile(const struct seek_board *board, int sum, int tile)
{
    return tile != NO_TILE &&
           seek_clue_counts(board->grid, &board->sums, seek_tile_count(board->grid) + sum, tile);
}

static bool is_lit(const struct seek_drawing *drawing, int sum)
{
    const int clue = seek_tile_count(drawing->scene->game->seek.board.grid) + sum;
    return drawing->state->pointed_sum == sum + 1 || drawing->state->lights[clue] != LIGHT_NONE;
}

bool seek_is_in_lit_sum(const struct seek_drawing *drawing, int tile)
{
    const struct seek_board *board = &drawing->scene->game->seek.board;
    const int pointed = drawing->state->pointed_sum;
    return pointed > 0 && counts_tile(board, pointed - 1, tile);
}

/*
 * A count fades when it has as many flags as it says, and shows danger when it has more. A count of
 * 0 stays bright until its tiles are turned, since it still has something to tell.
 */
static void draw_sum(const struct seek_drawing *drawing, int index, struct point at)
{
    const struct look *look = drawing->painter.look;
    const struct seek *seek = &drawing->scene->game->seek;
    const struct seek_sum *sum = &seek->board.sums.all[index];
    const int lacks = seek->state == STATE_WON
                          ? 0
                          : sum->operators - seek_count_in_sum(seek, index, SEEK_FLAGGED);
    const bool is_done =
        seek->state == STATE_WON || seek_count_in_sum(seek, index, SEEK_HIDDEN) == 0;
    struct style style =
        sum->kind == SUM_PATCH ? look_tint(look, sum->index) : look_style(look, ROLE_CHIP);
    if (is_lit(drawing, index))
        style = look_style(look, ROLE_SELECTED);
    else if (lacks < 0 || (lacks == 0 && (sum->operators > 0 || is_done)))
        style = look_style(look, lacks == 0 ? ROLE_FELT : ROLE_DANGER);
    else if (look->palette == PALETTE_NONE)
        style.effects = REVERSE;

    const int room =
        sum->kind == SUM_ROW ? SEEK_ROW_SUM_COLUMNS : drawing->layout->pitch / EIGHTHS - 1;
    struct phrase text = phrase(sum->operators < 10 && room >= 3 ? " %d " : "%d", sum->operators);
    if (sum->kind == SUM_PATCH)
        text = phrase(" %c %2d ", SEEK_PATCH_LETTERS[sum->index], sum->operators);
    at.x -= sum->kind == SUM_COLUMN ? text_width(text.text) / 2 : 0;
    const int width = canvas_text(drawing->painter.canvas, at.x, at.y, text.text, style);
    canvas_bind(drawing->painter.canvas, (struct area){at.x, at.y, width, 1},
                (struct command){ACTION_INSPECT, -1 - index});
}

void seek_draw_sums(const struct seek_drawing *drawing)
{
    const struct seek_layout *layout = drawing->layout;
    const struct seek_sums *sums = &drawing->scene->game->seek.board.sums;
    const struct point last = {layout->shown.x - 1, layout->shown.y - 1};
    const int pitch = layout->tiles.height >= 2 * SEEK_MAX_PATCHES ? 2 : 1;
    for (int i = 0; i < sums->count; i++) {
        const struct seek_sum *sum = &sums->all[i];
        const struct point place = {sum->index - drawing->state->scroll.x,
                                    sum->index - drawing->state->scroll.y};
        const struct area end =
            seek_slot(layout, sum->kind == SUM_ROW ? (struct point){last.x, place.y}
                                                   : (struct point){place.x, last.y});
        if (sum->kind == SUM_PATCH)
            draw_sum(drawing, i,
                     (struct point){layout->whole.x + layout->whole.width - SEEK_PATCH_COLUMNS + 1,
                                    layout->tiles.y + sum->index * pitch});
        else if (sum->kind == SUM_ROW && place.y >= 0 && place.y <= last.y)
            draw_sum(drawing, i, (struct point){end.x + end.width, end.y + (end.height - 1) / 2});
        else if (sum->kind == SUM_COLUMN && place.x >= 0 && place.x <= last.x)
            draw_sum(drawing, i, (struct point){end.x + (end.width - 1) / 2, end.y + end.height});
    }
}

static bool can_turn(const struct seek *seek, int sum)
{
    int tiles[SEEK_MAX_TILES];
    return seek_tiles_to_turn(seek, seek_tile_count(seek->board.grid) + sum, tiles) > 0;
}

bool seek_turn_sum(struct game_view *view, struct command command)
{
    const struct seek_view_state *state = view->state;
    const struct seek *seek = &view->session->game->seek;
    int sum = -1;
    if (command.action == ACTION_INSPECT && command.value < 0)
        sum = -1 - command.value;
    else if (command.action == ACTION_ACT && state->pointed_sum > 0 &&
             counts_tile(&seek->board, state->pointed_sum - 1, view->session->cursor))
        sum = state->pointed_sum - 1;
    if (sum < 0 || !can_turn(seek, sum))
        return false;
    game_view_move(
        view, (struct move){.kind = MOVE_TURN, .target = seek_tile_count(seek->board.grid) + sum});
    return true;
}

static struct phrase say_pointed_sum(const struct seek *seek, int sum)
{
    return sentences(say_sum_state(seek, sum).text,
                     can_turn(seek, sum) ? tr("Space turns the rest.") : "");
}

void seek_point_at_sum(struct game_view *view, struct command command)
{
    struct seek_view_state *state = view->state;
    const struct seek *seek = &view->session->game->seek;
    int sum = command.value < 0 ? -1 - command.value : state->pointed_sum;
    while (command.value > 0 && sum < seek->board.sums.count &&
           !counts_tile(&seek->board, sum, view->session->cursor))
        sum++;
    const bool was_lit = state->pointed_sum > 0;
    state->pointed_sum =
        sum < seek->board.sums.count && sum + 1 != state->pointed_sum ? sum + 1 : 0;
    game_view_mention(view, ROLE_STRONG,
                      state->pointed_sum > 0 ? say_pointed_sum(seek, sum).text
                      : was_lit              ? ""
                                             : tr("No count takes in this tile."));
}
