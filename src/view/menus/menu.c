#include "view/menus/menu.h"

#include "text/language.h"
#include "view/logo.h"

#include <string.h>

enum { UNSELECTED = -1, BIG_CHANGE = 10, NUDGES = 4 };

/* A click on a row's arrows carries the row, and which arrow it was. */
static const int nudges[NUDGES] = {-BIG_CHANGE, -1, 1, BIG_CHANGE};

static int *selection(struct menu *menu)
{
    return &menu->stack[menu->depth - 1].selected;
}

static bool is_live(const struct menu_row *row)
{
    return row->page || row->choose || row->adjust;
}

static void rebuild(struct menu *menu)
{
    menu->stack[menu->depth - 1].page(menu, menu->stack[menu->depth - 1].argument);
    menu->outdated = false;
    int *selected = selection(menu);
    *selected = clamp(*selected, 0, menu->count - 1);
    for (int row = *selected; row < menu->count && !is_live(&menu->rows[*selected]); row++)
        if (is_live(&menu->rows[row]))
            *selected = row;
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

void menu_restart(struct menu *menu)
{
    menu->depth = 0;
}

struct route menu_object(struct menu *menu, const char *objection)
{
    menu->objection = objection;
    return route_to(GO_NOWHERE);
}

void menu_begin(struct menu *menu, const char *title, int width)
{
    menu->title = phrase("%s", title);
    menu->width = width;
    menu->has_logo = false;
    menu->count = 0;
}

static void copy_text(char *to, size_t size, const char *text)
{
    memcpy(to, text, strnlen(text, size - 1));
}

struct menu_row *menu_add(struct menu *menu, const char *label, const char *detail, int value)
{
    menu->rows = reserve(menu->rows, &menu->capacity, (size_t)menu->count + 1, sizeof *menu->rows);
    struct menu_row *row = &menu->rows[menu->count++];
    *row = (struct menu_row){.value = value};
    copy_text(row->label, sizeof row->label, label);
    copy_text(row->detail, sizeof row->detail, detail);
    return row;
}

void menu_suggest(struct menu *menu)
{
    if (*selection(menu) == UNSELECTED)
        *selection(menu) = menu->count - 1;
}

static void draw_adjuster(struct painter painter, struct area line, const struct menu_row *row,
                          int index, enum role role)
{
    enum { VALUE_COLUMNS = 14, ARROW_COLUMNS = 3 };
    static const char *const arrows[NUDGES] = {"<< ", " < ", " > ", " >>"};
    const int value_columns = row->number ? 5 : VALUE_COLUMNS;
    int x = line.x + line.width - 1 - value_columns - (row->number ? NUDGES : 2) * ARROW_COLUMNS;
    for (int i = 0; i < NUDGES; i++) {
        if (i == NUDGES / 2) {
            draw_centred(painter, (struct area){x, line.y, value_columns, 1}, row->detail,
                         role == ROLE_SELECTED ? role : ROLE_STRONG);
            canvas_bind(painter.canvas, (struct area){x, line.y, value_columns, 1},
                        (struct command){ACTION_POINT, index});
            x += value_columns;
        }
        if (!row->number && abs(nudges[i]) == BIG_CHANGE)
            continue;
        draw_text(painter, (struct point){x, line.y}, ARROW_COLUMNS, arrows[i],
                  role == ROLE_SELECTED ? role : ROLE_KEY);
        canvas_bind(painter.canvas, (struct area){x, line.y, ARROW_COLUMNS, 1},
                    (struct command){ACTION_NUDGE, index * NUDGES + i});
        x += ARROW_COLUMNS;
    }
}

static void draw_row(struct painter painter, struct area line, const struct menu_row *row,
                     int index, bool selected)
{
    enum role role = row->heading ? ROLE_KEY : is_live(row) ? ROLE_PAGE : ROLE_FAINT;
    if (selected && (is_live(row) || row->label[0]))
        role = ROLE_SELECTED;
    canvas_fill(painter.canvas, line, ' ',
                look_style(painter.look, role == ROLE_SELECTED ? role : ROLE_PAGE));
    const bool has_icon = row->icon && painter.look->emoji;
    const int label_width =
        draw_text(painter, (struct point){line.x, line.y}, line.width - 1,
                  phrase("%s %s%s%s", role == ROLE_SELECTED ? ">" : " ", has_icon ? row->icon : "",
                         has_icon ? " " : "", row->label)
                      .text,
                  role);
    const int detail_width = text_width(row->detail);
    if (!row->adjust && label_width + detail_width + 2 <= line.width)
        draw_text(painter, (struct point){line.x + line.width - 1 - detail_width, line.y},
                  detail_width, row->detail, role == ROLE_SELECTED ? role : ROLE_FAINT);
    if (is_live(row))
        canvas_bind(painter.canvas, line, (struct command){ACTION_POINT, index});
    if (row->adjust)
        draw_adjuster(painter, line, row, index, role);
}

static void draw_note(struct painter painter, struct area area, const struct menu *menu,
                      int selected)
{
    const char *note = menu->objection ? menu->objection : menu->rows[selected].about;
    if (!note)
        return;
    const enum role role = menu->objection ? ROLE_BAD : ROLE_FAINT;
    if (text_width(note) <= area.width - 2)
        draw_centred(painter, (struct area){area.x, area.y + area.height - 1, area.width, 1}, note,
                     role);
    else if (menu->objection || area.height >= STAGE_HEIGHT - 10)
        draw_banner(painter, area, note, role, false);
}

/* Draws the logo on the way, if the page has one. */
static struct area body_of(const struct menu *menu, struct painter painter)
{
    struct area body = stage_body(menu->context.window);
    if (menu->has_logo)
        flow_logo(painter, &body);
    return body;
}

static struct area list_in(const struct menu *menu, struct area body)
{
    const struct area above_note = {body.x, body.y, body.width, body.height - 1};
    return area_centred(above_note, menu->width, menu->count);
}

static void update(void *state, const struct context *context)
{
    struct menu *menu = state;
    menu->context = *context;
    if (menu->depth == 0)
        open_page(menu, menu->first, 0);
    else if (menu->outdated)
        rebuild(menu);
    const struct painter dry_run = {.canvas = &(struct canvas){0}, .look = &context->look};
    const struct area list = list_in(menu, body_of(menu, dry_run));
    /* A row of context on either side keeps headings in view. */
    menu->scroll = scroll_to_show(menu->scroll, *selection(menu) - 1, 3, list.height, menu->count);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct menu *menu = state;
    const struct area stage = context->window;
    const struct arcade *arcade = context->player->arcade;
    const int selected = menu->stack[menu->depth - 1].selected;
    draw_title_bar(painter, stage,
                   phrase("%s%s", painter.look->emoji ? "🐑 " : "", menu->title.text).text,
                   arcade ? arcade->nickname.text : "");
    const struct area body = body_of(menu, painter);
    const struct area list = list_in(menu, body);
    for (int y = 0; y < list.height; y++) {
        const int index = menu->scroll + y;
        draw_row(painter, (struct area){list.x, list.y + y, list.width, 1}, &menu->rows[index],
                 index,
                 index == selected && (is_live(&menu->rows[index]) || list.height < menu->count));
    }
    draw_note(painter, body, menu, selected);
    draw_scroll_marks(painter, (struct area){list.x + list.width - 4, list.y, 4, list.height},
                      (struct point){0, menu->scroll},
                      (struct point){0, menu->count - menu->scroll - list.height},
                      (struct point){0, list.height / 2});

    const struct button keys[] = {{ACTION_ENTER, NULL},
                                  {ACTION_UP, NULL},
                                  {ACTION_DOWN, NULL},
                                  {ACTION_HELP, NULL},
                                  {ACTION_BACK, menu->depth > 1 ? N_("back") : N_("quit")}};
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

/* A list that is too long to show stops on every row, so that all of it can be reached. */
static void move_selection(struct menu *menu, int step)
{
    const bool scrolls = menu->count > stage_body(menu->context.window).height - 1;
    const int direction = step < 0 ? -1 : 1;
    int left = abs(step);
    for (int row = *selection(menu) + direction; left > 0 && row >= 0 && row < menu->count;
         row += direction) {
        if (is_live(&menu->rows[row]) || (scrolls && menu->rows[row].label[0])) {
            *selection(menu) = row;
            left--;
        }
    }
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
    if (row->page) {
        open_page(menu, row->page, row->value);
    } else if (row->choose) {
        route = row->choose(menu, row->value);
        menu->outdated = route.to == GO_NOWHERE;
    } else if (!row->number) {
        adjust(menu, 1);
    }
    return route;
}

static struct route go_back(struct menu *menu)
{
    if (menu->depth == 1)
        return route_to(GO_BACK);
    menu->depth--;
    rebuild(menu);
    return route_to(GO_NOWHERE);
}

static struct route obey(void *state, const struct context *context, struct command command)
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
        *selection(menu) = command.value / NUDGES;
        adjust(menu, nudges[command.value % NUDGES]);
        break;
    case ACTION_DIGIT:
        type_digit(menu, command.value);
        break;
    case ACTION_ACT:
        return choose(menu);
    case ACTION_BACK:
        return go_back(menu);
    case ACTION_HELP:
        return route_to(GO_HELP);
    case ACTION_NEXT:
        move_selection(menu, command.value);
        break;
    default:
        move_selection(menu, step.y);
        if (step.x != 0)
            adjust(menu, step.x);
    }
    return route_to(GO_NOWHERE);
}

static void release(void *state)
{
    struct menu *menu = state;
    free(menu->rows);
}

struct screen menu_screen(menu_page *first)
{
    static const struct screen_type type = {
        .draw = draw, .obey = obey, .update = update, .release = release};
    struct menu *menu = allocate(1, sizeof *menu);
    menu->first = first;
    return (struct screen){&type, menu};
}
