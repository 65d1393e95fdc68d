/*
 * The calendar shows a month of one daily, with each day's result, and lets the player pick a day
 * to play.
 */
#include "view/screens/screens.h"

#include "text/language.h"
#include "view/menus/draw.h"
#include "view/menus/grid.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/records.h"
#include "words/times.h"

#include <time.h>

enum { LONGEST_MONTH = 31 };

struct calendar_screen {
    enum daily daily;
    int day;             /* This day is selected. Days count from 1970-01-01. */
    int first_day, days; /* The selected day's month begins on `first_day` and has `days` days. */
    struct daily_status statuses[LONGEST_MONTH];
};

static enum daily daily_after(enum daily daily)
{
    return (enum daily)((daily + 1) % DAILIES);
}

static int today_of(const struct context *context)
{
    return (int)moment_day(context->player->now);
}

static int first_of_month(int day)
{
    const time_t start = (time_t)day * SECONDS_A_DAY;
    struct tm date;
    return gmtime_r(&start, &date) ? day - date.tm_mday + 1 : day;
}

static void read_month(struct calendar_screen *calendar, const struct context *context)
{
    calendar->first_day = first_of_month(calendar->day);
    calendar->days = first_of_month(calendar->first_day + LONGEST_MONTH) - calendar->first_day;
    daily_statuses(context->player, calendar->daily, (uint64_t)calendar->first_day, calendar->days,
                   calendar->statuses);
}

static struct style style_of(const struct look *look, const struct daily_status *status)
{
    static const enum role roles[] = {[DAILY_NOT_BEGUN] = ROLE_TURNED,
                                      [DAILY_IN_PROGRESS] = ROLE_LIT,
                                      [DAILY_WON] = ROLE_SAFE,
                                      [DAILY_LOST] = ROLE_DANGER};
    return look_style(look, roles[status->state]);
}

/* `index` counts the days of the month from 0. A mark stands in where no figure fits. */
static void draw_day(const struct calendar_screen *calendar, const struct context *context,
                     struct painter painter, struct area bounds, int index)
{
    static const char *const marks[] = {
        [DAILY_NOT_BEGUN] = "", [DAILY_IN_PROGRESS] = ">", [DAILY_WON] = "+", [DAILY_LOST] = "x"};
    const struct daily_status *status = &calendar->statuses[index];
    const int day = calendar->first_day + index;
    const bool has_come = day <= today_of(context);
    const struct point room = grid_text_size(bounds);
    const struct phrase figure = say_daily_figure(status);
    const bool has_line = figure.text[0] && room.y > 1 && text_width(figure.text) <= room.x;
    struct phrase date =
        has_line ? phrase("%d", index + 1) : phrase("%d  %s", index + 1, figure.text);
    if (!figure.text[0] || text_width(date.text) > room.x)
        date = phrase("%d%s", index + 1, marks[status->state]);
    const struct grid_cell cell = {.lines = {date.text, has_line ? figure.text : ""},
                                   .style = has_come ? style_of(painter.look, status)
                                                     : look_style(painter.look, ROLE_FAINTEST),
                                   .selected = day == calendar->day,
                                   .index = has_come ? index : NO_TARGET};
    draw_grid_cell(painter, bounds, &cell);
}

static void draw_weekdays(struct painter painter, const struct grid *grid)
{
    struct span names = span_of(tr("Mo Tu We Th Fr Sa Su"));
    for (int weekday = 0; weekday < DAYS_A_WEEK; weekday++) {
        const struct area bounds = grid_bounds(grid, weekday);
        const struct span name = span_word(&names);
        canvas_span(painter.canvas, bounds.x + (bounds.width - text_span_width(name)) / 2,
                    bounds.y - 1, name, look_style(painter.look, ROLE_FAINT));
    }
}

/* Draws the selected day's status, and a note below it if there is room. */
static void draw_caption(const struct calendar_screen *calendar, const struct context *context,
                         struct painter painter, struct area area)
{
    const struct daily_status *status = &calendar->statuses[calendar->day - calendar->first_day];
    append_centred(
        painter, &area,
        phrase(tr("%s: %s"), say_date((uint64_t)calendar->day).text, say_daily_status(status).text)
            .text,
        ROLE_STRONG);
    struct phrase note = say_daily_streak(context->player, calendar->daily);
    if (status->state >= DAILY_WON && !status->clean)
        note = phrase("%s", tr("That was practice: it set no record and kept no streak."));
    else if (status->state < DAILY_WON && calendar->day < today_of(context))
        note = phrase("%s", tr("A past day is practice: it sets no record and keeps no streak."));
    if (text_wrapped_rows(note.text, area.width) <= area.height)
        append_centred(painter, &area, note.text, ROLE_FAINT);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    enum { CAPTION_ROWS = 3, MONTH_COLUMNS = sizeof "2026-12" - 1 };
    const struct calendar_screen *calendar = state;
    const int blanks = calendar->first_day - (int)monday_of((uint64_t)calendar->first_day);
    const struct point count = {DAYS_A_WEEK,
                                (blanks + calendar->days + DAYS_A_WEEK - 1) / DAYS_A_WEEK};
    const struct grid grid = grid_fit(viewport_body(context->window), count, 1, CAPTION_ROWS);
    draw_weekdays(painter, &grid);
    for (int index = 0; index < calendar->days; index++)
        draw_day(calendar, context, painter, grid_bounds(&grid, blanks + index), index);
    draw_caption(calendar, context, painter, grid.below);

    const struct button keys[] = {{ACTION_ENTER, N_("begin")},
                                  {ACTION_NEXT, say_daily(daily_after(calendar->daily))},
                                  {ACTION_PREVIOUS_LEVEL, N_("earlier month")},
                                  {ACTION_NEXT_LEVEL, N_("later month")},
                                  {ACTION_BACK, N_("back")}};
    draw_page_title(painter, context,
                    phrase("%s %.*s", say_daily(calendar->daily), MONTH_COLUMNS,
                           say_date((uint64_t)calendar->day).text)
                        .text);
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static int day_after(const struct calendar_screen *calendar, struct command command)
{
    const int last_day = calendar->first_day + calendar->days - 1;
    const struct point step = command_step(command);
    switch (command.action) {
    case ACTION_POINT:
        return calendar->first_day + command.value;
    case ACTION_HOME:
        return calendar->first_day;
    case ACTION_END:
        return last_day;
    case ACTION_PREVIOUS_LEVEL:
        return calendar->first_day - 1;
    case ACTION_NEXT_LEVEL:
        return last_day + 1;
    default:
        return calendar->day + step.x + clamp(step.y, -1, 1) * DAYS_A_WEEK;
    }
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct calendar_screen *calendar = state;
    calendar->day = clamp(day_after(calendar, command), 0, today_of(context));
    if (command.action == ACTION_BACK)
        return route_to(GO_BACK);
    if (command.action == ACTION_ACT || command.action == ACTION_POINT)
        return route_to_daily(context->player, calendar->daily, (uint64_t)calendar->day);
    if (command.action == ACTION_NEXT)
        calendar->daily = daily_after(calendar->daily);
    if (command.action == ACTION_NEXT || first_of_month(calendar->day) != calendar->first_day)
        read_month(calendar, context);
    return route_to(GO_NOWHERE);
}

struct screen calendar_screen(const struct context *context)
{
    static const struct screen_type type = {.draw = draw, .handle_command = handle_command};
    struct calendar_screen *calendar = allocate(1, sizeof *calendar);
    calendar->day = today_of(context);
    read_month(calendar, context);
    return (struct screen){&type, calendar};
}
