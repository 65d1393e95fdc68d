/* The menu screen moves among the rows of the menu's pages, and chooses them. */
#include "view/screens/screens.h"

#include "view/menus/draw.h"
#include "view/menus/layout.h"
#include "view/menus/pages.h"

#include <stdlib.h>

static int *selection(struct menu *menu)
{
    return &menu->stack[menu->depth - 1].selected;
}

static bool is_due(const struct menu *menu)
{
    const uint64_t period = (uint64_t)menu->refresh_seconds;
    return period > 0 && menu->built_at / period != menu->context.player->now.seconds / period;
}

static bool does_the_same(const struct menu_row *a, const struct menu_row *b)
{
    return a->page == b->page && a->choose == b->choose && a->adjust == b->adjust &&
           a->value == b->value;
}

static void rebuild(struct menu *menu)
{
    menu->stack[menu->depth - 1].page(menu, menu->stack[menu->depth - 1].argument);
    menu->outdated = false;
    menu->built_at = menu->context.player->now.seconds;
    *selection(menu) = clamp(*selection(menu), 0, menu->count - 1);
}

/* Rows come and go as other guests do, and the selection must follow the row that it was on. */
static void refresh(struct menu *menu)
{
    const struct menu_row selected = menu->rows[*selection(menu)];
    rebuild(menu);
    for (int i = 0; i < menu->count && menu_row_is_live(&selected); i++)
        if (does_the_same(&menu->rows[i], &selected))
            *selection(menu) = i;
}

static void open_page(struct menu *menu, menu_page *page, int argument)
{
    menu->stack[menu->depth].page = page;
    menu->stack[menu->depth].argument = argument;
    menu->stack[menu->depth].selected = UNSELECTED;
    menu->depth++;
    menu->scroll = 0;
    rebuild(menu);
}

/* Returns the next row in `direction` that can be selected, or UNSELECTED. */
static int next_selectable(const struct menu *menu, int from, int direction)
{
    for (int index = from + direction; index >= 0 && index < menu->count; index += direction)
        if (menu_can_select(menu, index))
            return index;
    return UNSELECTED;
}

static void select_row(struct menu *menu, int index)
{
    if (index != UNSELECTED)
        *selection(menu) = index;
}

static void select_first(struct menu *menu, int direction)
{
    select_row(menu, next_selectable(menu, direction > 0 ? -1 : menu->count, direction));
}

/* Only a single step wraps around: a page and the wheel stop at the end. */
static struct route move_selection(struct menu *menu, int step)
{
    const int direction = step < 0 ? -1 : 1;
    if (abs(step) == 1 && next_selectable(menu, *selection(menu), direction) == UNSELECTED)
        select_first(menu, direction);
    else
        for (int left = abs(step); left > 0; left--)
            select_row(menu, next_selectable(menu, *selection(menu), direction));
    return route_to(GO_NOWHERE);
}

static void adjust(struct menu *menu, int change)
{
    const struct menu_row *row = &menu->rows[*selection(menu)];
    if (row->adjust) {
        row->adjust(menu, row->value, change);
        menu->outdated = true;
    }
}

/* A digit that would take the number past its limit begins a new one. */
static void type_digit(struct menu *menu, int digit)
{
    const int *number = menu->rows[*selection(menu)].number;
    if (!number)
        return;
    menu->typed = digit == DIGIT_ERASED ? *number / 10 : menu->typed * 10 + digit;
    adjust(menu, menu->typed - *number);
    if (menu->typed > *number) {
        menu->typed = digit;
        adjust(menu, digit - *number);
    }
}

static struct route choose(struct menu *menu)
{
    const struct menu_row *row = &menu->rows[*selection(menu)];
    struct route route = route_to(GO_NOWHERE);
    if (row->choose) {
        route = row->choose(menu, row->value);
        menu->outdated = true;
    } else if (row->page) {
        open_page(menu, row->page, row->value);
    } else if (!row->number) {
        adjust(menu, 1);
    }
    return route;
}

static struct route take_digit(struct menu *menu, int digit)
{
    for (int index = 0; digit > 0 && index < menu->count; index++) {
        if (menu->rows[index].shortcut == digit) {
            *selection(menu) = index;
            return choose(menu);
        }
    }
    type_digit(menu, digit);
    return route_to(GO_NOWHERE);
}

static struct route go_back(struct menu *menu)
{
    if (menu->depth == 1)
        return route_to(GO_BACK);
    menu->depth--;
    rebuild(menu);
    return route_to(GO_NOWHERE);
}

static struct route open_help(const struct menu *menu)
{
    const struct game *game = menu->context.session->game;
    return (struct route){GO_HELP, .kind = game ? game->setup.deal.kind : GAME_SEEK,
                          .place = menu->help};
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct menu *menu = state;
    menu->context = *context;
    const struct point step = command_step(command);
    menu->objection = NULL;
    if (command.action != ACTION_DIGIT)
        menu->typed = 0;
    switch (command.action) {
    case ACTION_POINT:
        *selection(menu) = command.value;
        return choose(menu);
    case ACTION_NUDGE:
        *selection(menu) = command.value / MENU_NUDGES;
        adjust(menu, menu_nudges[command.value % MENU_NUDGES]);
        break;
    case ACTION_DIGIT:
        return take_digit(menu, command.value);
    case ACTION_ACT:
        return choose(menu);
    case ACTION_BACK:
        return go_back(menu);
    case ACTION_HELP:
        return open_help(menu);
    case ACTION_NEXT:
        return move_selection(menu, command.value);
    case ACTION_HOME:
    case ACTION_END:
        select_first(menu, command.action == ACTION_HOME ? 1 : -1);
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        return move_selection(menu, step.y);
    case ACTION_LEFT:
    case ACTION_RIGHT:
        if (step.x > 0 && menu->rows[*selection(menu)].page)
            open_page(menu, menu->rows[*selection(menu)].page, menu->rows[*selection(menu)].value);
        else
            adjust(menu, step.x);
        break;
    default:
        break;
    }
    return route_to(GO_NOWHERE);
}

static void update(void *state, const struct context *context)
{
    struct menu *menu = state;
    menu->context = *context;
    if (menu->depth == 0)
        open_page(menu, menu->first, 0);
    else if (menu->outdated)
        rebuild(menu);
    else if (is_due(menu))
        refresh(menu);
    menu_lay_out(menu);
    /* A page that has changed, or no longer scrolls, may have left the selection on mere text. */
    for (int direction = 1; direction >= -1; direction -= 2)
        if (!menu_can_select(menu, *selection(menu)))
            select_row(menu, next_selectable(menu, *selection(menu), direction));
    menu_scroll_to_selection(menu);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct menu *menu = state;
    const struct moment now = context->player->now;
    const int period = menu->refresh_seconds;
    if (period == 0)
        return (struct activity){0};
    return (struct activity){.change_at = now.ms + 1000 * (period - (int64_t)now.seconds % period)};
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    menu_draw(state, context, painter);
}

static void release(void *state)
{
    struct menu *menu = state;
    menu_free_texts(menu);
    free(menu->texts);
    free(menu->rows);
}

struct screen menu_screen(menu_page *first, struct headlines headlines)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            .activity = activity,
                                            .release = release};
    struct menu *menu = allocate(1, sizeof *menu);
    menu->first = first;
    menu->headlines = headlines;
    return (struct screen){&type, menu};
}
