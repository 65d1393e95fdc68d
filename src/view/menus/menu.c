#include "view/menus/menu.h"

#include "text/language.h"
#include "view/app.h"

#include <string.h>

enum { UNSELECTED = -1, BIG_CHANGE = 10, NUDGES = 4 };

/* A click on a row's arrows carries the row, and which arrow it was. */
static const int nudges[NUDGES] = {-BIG_CHANGE, -1, 1, BIG_CHANGE};

static int *selection(struct menus *menus)
{
    return &menus->stack[menus->depth - 1].selected;
}

static bool is_live(const struct menu_row *row)
{
    return row->page || row->choose || row->adjust;
}

static void rebuild(struct app *app)
{
    struct menus *menus = &app->menus;
    menus->stack[menus->depth - 1].page(app, menus->stack[menus->depth - 1].argument);
    int *selected = selection(menus);
    *selected = clamp(*selected, 0, menus->count - 1);
    for (int row = *selected; row < menus->count && !is_live(&menus->rows[*selected]); row++)
        if (is_live(&menus->rows[row]))
            *selected = row;
}

static void open_page(struct app *app, menu_page *page, int argument)
{
    struct menus *menus = &app->menus;
    menus->stack[menus->depth].page = page;
    menus->stack[menus->depth].argument = argument;
    menus->stack[menus->depth].selected = UNSELECTED;
    menus->depth++;
    menus->scroll = 0;
    app->screen = SCREEN_MENU;
    rebuild(app);
}

void menu_open_first(struct app *app, menu_page *page)
{
    app->menus.depth = 0;
    open_page(app, page, 0);
}

void menu_free(struct menus *menus)
{
    free(menus->rows);
}

void menu_begin(struct app *app, const char *title, int width)
{
    app->menus.title = phrase("%s", title);
    app->menus.width = width;
    app->menus.has_logo = false;
    app->menus.count = 0;
}

static void copy_text(char *to, size_t size, const char *text)
{
    memcpy(to, text, strnlen(text, size - 1));
}

struct menu_row *menu_add(struct app *app, const char *label, const char *detail, int value)
{
    struct menus *menus = &app->menus;
    menus->rows =
        reserve(menus->rows, &menus->capacity, (size_t)menus->count + 1, sizeof *menus->rows);
    struct menu_row *row = &menus->rows[menus->count++];
    *row = (struct menu_row){.value = value};
    copy_text(row->label, sizeof row->label, label);
    copy_text(row->detail, sizeof row->detail, detail);
    return row;
}

void menu_suggest(struct app *app)
{
    if (*selection(&app->menus) == UNSELECTED)
        *selection(&app->menus) = app->menus.count - 1;
}

void flow_logo(struct painter painter, struct area *area)
{
    enum { ROWS = 7, PITCH = 7, LEAST_HEIGHT_WITH_LOGO = 20 };
    static const char letters[] = "PEEKABAA";
    const int width = (int)strlen(letters) * PITCH - 1;
    if (area->height < LEAST_HEIGHT_WITH_LOGO || area->width < width)
        return;
    const int left = area->x + (area->width - width) / 2;
    for (int i = 0; letters[i]; i++) {
        const struct area card = {left + i * PITCH, area->y + 1 + i % 2, PITCH - 2, 3};
        draw_box(painter, card, FRAME_ROUND, look_card(painter.look, i));
        canvas_put(painter.canvas, card.x + 2, card.y + 1, (uint32_t)letters[i],
                   look_card(painter.look, i));
    }
    draw_centred(painter, (struct area){area->x, area->y + ROWS - 1, area->width, 1},
                 tr("Two little games that always play fair"), ROLE_STRONG);
    area->y += ROWS;
    area->height -= ROWS;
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

static void draw_note(struct painter painter, struct area area, const struct menus *menus,
                      int selected)
{
    const char *note = menus->objection ? menus->objection : menus->rows[selected].about;
    if (!note)
        return;
    const enum role role = menus->objection ? ROLE_BAD : ROLE_FAINT;
    if (text_width(note) <= area.width - 2)
        draw_centred(painter, (struct area){area.x, area.y + area.height - 1, area.width, 1}, note,
                     role);
    else if (menus->objection || area.height >= STAGE_HEIGHT - 10)
        draw_banner(painter, area, note, role, false);
}

void menu_draw(struct app *app, struct painter painter)
{
    struct menus *menus = &app->menus;
    const struct area stage = app_stage(app);
    const struct arcade *arcade = app->session->player->arcade;
    const int selected = *selection(menus);
    draw_title_bar(painter, stage,
                   phrase("%s%s", painter.look->emoji ? "🐑 " : "", menus->title.text).text,
                   arcade ? arcade->nickname.text : "");
    struct area body = stage_body(stage);
    if (menus->has_logo)
        flow_logo(painter, &body);

    const struct area above_note = {body.x, body.y, body.width, body.height - 1};
    const struct area list = area_centred(above_note, menus->width, menus->count);
    /* A row of context on either side keeps headings in view. */
    menus->scroll = scroll_to_show(menus->scroll, selected - 1, 3, list.height, menus->count);
    for (int y = 0; y < list.height; y++) {
        const int index = menus->scroll + y;
        draw_row(painter, (struct area){list.x, list.y + y, list.width, 1}, &menus->rows[index],
                 index,
                 index == selected && (is_live(&menus->rows[index]) || list.height < menus->count));
    }
    draw_note(painter, body, menus, selected);
    draw_scroll_marks(painter, (struct area){list.x + list.width - 4, list.y, 4, list.height},
                      (struct point){0, menus->scroll},
                      (struct point){0, menus->count - menus->scroll - list.height},
                      (struct point){0, list.height / 2});

    const struct button keys[] = {{ACTION_ENTER, NULL},
                                  {ACTION_UP, NULL},
                                  {ACTION_DOWN, NULL},
                                  {ACTION_HELP, NULL},
                                  {ACTION_BACK, menus->depth > 1 ? N_("back") : N_("quit")}};
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

/* A list that is too long to show stops on every row, so that all of it can be reached. */
static void move_selection(struct app *app, int step)
{
    struct menus *menus = &app->menus;
    const bool scrolls = menus->count > stage_body(app_stage(app)).height - 1;
    const int direction = step < 0 ? -1 : 1;
    int left = abs(step);
    for (int row = *selection(menus) + direction; left > 0 && row >= 0 && row < menus->count;
         row += direction) {
        if (is_live(&menus->rows[row]) || (scrolls && menus->rows[row].label[0])) {
            *selection(menus) = row;
            left--;
        }
    }
}

static void adjust(struct app *app, int change)
{
    const struct menu_row *row = &app->menus.rows[*selection(&app->menus)];
    if (row->adjust) {
        row->adjust(app, row->value, change);
        rebuild(app);
    }
}

/* A digit that would take the number past its limit begins a new one. */
static void type_digit(struct app *app, int digit)
{
    struct menus *menus = &app->menus;
    const int *number = menus->rows[*selection(menus)].number;
    if (!number)
        return;
    menus->typed = digit == DIGIT_ERASED ? *number / 10 : menus->typed * 10 + digit;
    adjust(app, menus->typed - *number);
    if (menus->typed > *number) {
        menus->typed = digit;
        adjust(app, digit - *number);
    }
}

static void choose(struct app *app)
{
    const struct menu_row *row = &app->menus.rows[*selection(&app->menus)];
    if (row->page) {
        open_page(app, row->page, row->value);
    } else if (row->choose) {
        row->choose(app, row->value);
        if (app->screen == SCREEN_MENU)
            rebuild(app);
    } else if (!row->number) {
        adjust(app, 1);
    }
}

static void go_back(struct app *app)
{
    if (app->menus.depth == 1) {
        app->quitting = true;
        return;
    }
    app->menus.depth--;
    rebuild(app);
}

void menu_obey(struct app *app, struct command command)
{
    struct menus *menus = &app->menus;
    const struct point step = command_step(command);
    menus->objection = NULL;
    if (command.action != ACTION_DIGIT)
        menus->typed = 0;
    switch (command.action) {
    case ACTION_POINT:
        *selection(menus) = command.value;
        choose(app);
        break;
    case ACTION_NUDGE:
        *selection(menus) = command.value / NUDGES;
        adjust(app, nudges[command.value % NUDGES]);
        break;
    case ACTION_DIGIT:
        type_digit(app, command.value);
        break;
    case ACTION_ACT:
        choose(app);
        break;
    case ACTION_BACK:
        go_back(app);
        break;
    case ACTION_HELP:
        help_screen_open(app, GAME_SEEK);
        break;
    case ACTION_NEXT:
        move_selection(app, command.value);
        break;
    default:
        move_selection(app, step.y);
        if (step.x != 0)
            adjust(app, step.x);
    }
}
