#include "view/widgets.h"

#include "text/language.h"

#include <string.h>

void button_list_add(struct button_list *list, enum action action, const char *label)
{
    for (int i = 0; i < list->count; i++)
        if (list->buttons[i].action == action)
            return;
    list->buttons[list->count++] = (struct button){action, label};
}

void button_list_insert(struct button_list *list, int index, enum action action)
{
    button_list_remove(list, action);
    button_list_add(list, action, NULL);
    const struct button added = list->buttons[list->count - 1];
    memmove(&list->buttons[index + 1], &list->buttons[index],
            (size_t)(list->count - 1 - index) * sizeof added);
    list->buttons[index] = added;
}

void button_list_remove(struct button_list *list, enum action action)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (list->buttons[i].action != action)
            list->buttons[kept++] = list->buttons[i];
    list->count = kept;
}

struct area viewport_body(struct area viewport)
{
    return (struct area){viewport.x, viewport.y + 1, viewport.width, viewport.height - 2};
}

int draw_text(struct painter painter, struct point at, int width, const char *text, enum role role)
{
    return canvas_span(painter.canvas, at.x, at.y, text_cut(span_of(text), width),
                       look_style(painter.look, role));
}

int draw_centred(struct painter painter, struct area row, const char *text, enum role role)
{
    const int margin = larger(row.width - text_width(text), 0) / 2;
    return draw_text(painter, (struct point){row.x + margin, row.y}, row.width, text, role);
}

void append_gap(struct area *area)
{
    area->y++;
    area->height--;
}

void append_text(struct painter painter, struct area *area, const char *text, enum role role)
{
    for (struct span rest = span_of(text); rest.length > 0 && area->height > 0; append_gap(area))
        canvas_span(painter.canvas, area->x, area->y, text_wrap(&rest, area->width),
                    look_style(painter.look, role));
}

void append_pair(struct painter painter, struct area *area, const char *label, const char *value)
{
    const int value_width = text_width(value);
    if (area->height > 0)
        draw_text(painter, (struct point){area->x, area->y}, area->width, label, ROLE_FAINT);
    if (text_width(label) + 1 + value_width > area->width)
        append_gap(area);
    if (area->height > 0)
        draw_text(painter, (struct point){area->x + larger(area->width - value_width, 0), area->y},
                  area->width, value, ROLE_STRONG);
    append_gap(area);
}

static const char *label_of(struct button button)
{
    return tr(button.label ? button.label : action_infos[button.action].label);
}

static int button_width(struct button button)
{
    return text_width(tr(action_infos[button.action].key_name)) + 1 + text_width(label_of(button));
}

int draw_button(struct painter painter, struct point at, struct button button, enum role surface)
{
    static const enum role key_roles[ROLE_COUNT] = {
        [ROLE_PAGE] = ROLE_KEY, [ROLE_FELT] = ROLE_FELT_KEY, [ROLE_BAR] = ROLE_BAR_KEY};
    const struct style key = look_style(painter.look, key_roles[surface]);
    const struct style label = look_style(painter.look, surface);
    int width =
        canvas_text(painter.canvas, at.x, at.y, tr(action_infos[button.action].key_name), key);
    width += canvas_text(painter.canvas, at.x + width, at.y, " ", label);
    width += canvas_text(painter.canvas, at.x + width, at.y, label_of(button), label);
    canvas_bind(painter.canvas, (struct area){at.x, at.y, width, 1},
                command_for_button(button.action));
    return width;
}

void append_buttons(struct painter painter, struct area *area, const struct button *buttons,
                    int count)
{
    int used = 0;
    for (int i = 0; i < count; i++) {
        if (used > 0 && used + button_width(buttons[i]) > area->width) {
            append_gap(area);
            used = 0;
        }
        if (area->height > 0)
            used += 2 + draw_button(painter, (struct point){area->x + used, area->y}, buttons[i],
                                    ROLE_PAGE);
    }
    append_gap(area);
}

void draw_box(struct painter painter, struct area area, enum frame frame, struct style style)
{
    enum { TOP = 4, BOTTOM, SIDES, PARTS }; /* Parts 0 to 3 of a frame are its corners. */
    /* The frames avoid ncurses' own line characters, which PuTTY shows as lqqk. */
    static const uint32_t frames[][2][PARTS + 1] = {
        [FRAME_ROUND] = {U"++++--|", U"╭╮╰╯──│"},  [FRAME_DASHED] = {U"..''..:", U"╭╮╰╯┄┄┆"},
        [FRAME_DOTTED] = {U"....   ", U"····   "}, [FRAME_HEAVY] = {U"####==#", U"┏┓┗┛━━┃"},
        [FRAME_DOUBLE] = {U"*******", U"╔╗╚╝══║"}, [FRAME_SOLID] = {U"#######", U"████▀▄█"},
    };
    const uint32_t *parts = frames[frame][painter.look->boxes];
    struct canvas *canvas = painter.canvas;
    canvas_fill(canvas, area, parts[SIDES], style);
    for (int row = 0; row < area.height; row++)
        canvas_fill(canvas, (struct area){area.x + 1, area.y + row, area.width - 2, 1},
                    row == 0                 ? parts[TOP]
                    : row == area.height - 1 ? parts[BOTTOM]
                                             : ' ',
                    style);
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, area.x + corner % 2 * (area.width - 1),
                   area.y + corner / 2 * (area.height - 1), parts[corner], style);
}

static void draw_bar(struct painter painter, struct area viewport, int y)
{
    canvas_fill(painter.canvas, (struct area){viewport.x, y, viewport.width, 1}, ' ',
                look_style(painter.look, ROLE_BAR));
}

void draw_title_bar(struct painter painter, struct area viewport, const char *title,
                    const char *status)
{
    const int status_width = text_width(status);
    draw_bar(painter, viewport, viewport.y);
    /* The title is cut only between words, since "10x10" cut short would be another size. */
    struct span words = span_of(title);
    canvas_span(painter.canvas, viewport.x + 1, viewport.y,
                text_wrap(&words, viewport.width - status_width - 3),
                look_style(painter.look, ROLE_BAR_STRONG));
    draw_text(painter, (struct point){viewport.x + viewport.width - 1 - status_width, viewport.y},
              status_width, status, ROLE_BAR);
}

/* MOST_BUTTONS does not count "more" or the last button. */
enum { BUTTON_GAP = 2, MOST_BUTTONS = 5 };

/* Returns how many of the buttons, from the first, fit in `width` columns. */
static int fitting_buttons(const struct button *buttons, int count, int width)
{
    int fitting = 0;
    for (; fitting < count && button_width(buttons[fitting]) <= width; fitting++)
        width -= button_width(buttons[fitting]) + BUTTON_GAP;
    return fitting;
}

/* Returns the column at which a further button would begin. */
static int draw_buttons(struct painter painter, struct point at, const struct button *buttons,
                        int count)
{
    for (int i = 0; i < count; i++)
        at.x += draw_button(painter, at, buttons[i], ROLE_BAR) + BUTTON_GAP;
    return at.x;
}

static void draw_invitation(struct painter painter, struct area *viewport)
{
    enum { LEAST_KEY_COLUMNS = 22 };
    const struct area before = *viewport;
    const bool fits = text_width(painter.invitation) + LEAST_KEY_COLUMNS < viewport->width;
    draw_key_bar_mark(
        painter, viewport,
        phrase("%s %s", action_infos[ACTION_YES].key_name, fits ? painter.invitation : tr("Race"))
            .text);
    canvas_bind(painter.canvas,
                (struct area){viewport->x + viewport->width, viewport->y + viewport->height - 1,
                              before.width - viewport->width, 1},
                (struct command){ACTION_YES, 1});
}

void draw_key_bar(struct painter painter, struct area viewport, const struct button *buttons,
                  int count)
{
    struct point at = {viewport.x + 1, viewport.y + viewport.height - 1};
    if (painter.invitation)
        draw_invitation(painter, &viewport);
    draw_bar(painter, viewport, at.y);
    if (count <= MOST_BUTTONS + 2 && fitting_buttons(buttons, count, viewport.width - 2) == count) {
        draw_buttons(painter, at, buttons, count);
        return;
    }
    /*
     * "More" and the last button stay put, so that repeated clicks can leaf through the rest. In a
     * tight bar, those two have the first page to themselves.
     */
    const struct button ends[] = {{ACTION_MORE, NULL}, buttons[--count]};
    const int more_at = smaller(viewport.width, STANDARD_WIDTH) - 1 - button_width(ends[0]);
    const bool is_tight =
        more_at - button_width(ends[1]) - 2 * BUTTON_GAP <= button_width(buttons[0]);
    const bool has_both = !is_tight || painter.key_page == 0;
    const int ends_at = more_at - has_both * (button_width(ends[1]) + BUTTON_GAP);
    const int room = ends_at - 1 - BUTTON_GAP;
    count += is_tight;
    int first = 0;
    int shown = 0;
    for (int page = is_tight; page <= painter.key_page; page++) {
        first = (first + shown) % count;
        shown =
            larger(fitting_buttons(buttons + first, smaller(count - first, MOST_BUTTONS), room), 1);
    }
    draw_buttons(painter, at, buttons + first, shown);
    draw_buttons(painter, (struct point){viewport.x + larger(ends_at, 1), at.y}, ends,
                 1 + has_both);
}

void draw_key_bar_mark(struct painter painter, struct area *viewport, const char *text)
{
    const struct phrase mark = phrase(" %s ", text);
    viewport->width -= text_width(mark.text);
    draw_text(painter,
              (struct point){viewport->x + viewport->width, viewport->y + viewport->height - 1},
              text_width(mark.text), mark.text, ROLE_CHIP);
}

void draw_notice(struct painter painter, struct area area, const char *text)
{
    area = area_centred(area, text_width(text), text_wrapped_rows(text, area.width));
    append_text(painter, &area, text, ROLE_STRONG);
}

struct area draw_banner(struct painter painter, struct area area, const char *text, enum role role,
                        bool at_top)
{
    const int rows = smaller(text_wrapped_rows(text, area.width - 2), area.height);
    const struct area banner = {area.x, at_top ? area.y : area.y + area.height - rows, area.width,
                                rows};
    canvas_fill(painter.canvas, banner, ' ', look_style(painter.look, role));
    append_text(painter, &(struct area){banner.x + 1, banner.y, banner.width - 2, rows}, text,
                role);
    return banner;
}
