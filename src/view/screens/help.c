/* The help screen shows the rules and keys of one game, or what there is to do in a place. */
#include "view/screens/screens.h"

#include "text/language.h"
#include "view/games.h"
#include "view/scroll.h"
#include "words/games.h"

enum { COLUMN_WIDTH = 37, COLUMN_GAP = 2, MOST_WIDTH = 96, ENDLESS = 1000 };

enum key_group { GROUP_PLAYING, GROUP_MOVING, GROUP_ASSISTING, GROUP_OTHER, GROUP_COUNT };

struct help_screen {
    enum game_kind kind;
    enum game_kind opened_for;
    /* The help for a place is shown until the player asks for a game's rules. */
    const struct place_help *place;
    struct phrase preface;
    /* The policy is that of the game in play beneath the help, or NULL if there is none. */
    const struct session_policy *policy;
    bool in_arcade;
    bool tight; /* The gaps between paragraphs are left out, to avoid scrolling. */
    int scroll;
    int rows; /* The whole text takes this many rows. */
};

static enum key_group group_of(enum action action)
{
    if (action_infos[action].needs & CAN_GET_HELP)
        return GROUP_ASSISTING;
    if (action < ACTION_ACT)
        return GROUP_MOVING;
    return action < ACTION_NEW ? GROUP_PLAYING : GROUP_OTHER;
}

/* Returns whether the help describes the game that is in play beneath it. */
static bool is_over_play(const struct help_screen *help)
{
    return help->policy && help->kind == help->opened_for;
}

static bool is_listed(int action, const struct help_screen *help, enum key_group group)
{
    if (is_over_play(help) && policy_check(help->policy, action_infos[action].needs) != ACCEPTED)
        return false;
    /* The field has its own uses for these two keys, which the field's help explains. */
    if (is_over_play(help) && help->policy->doing == DOING_FIELD &&
        (action == ACTION_NEXT || action == ACTION_INSPECT))
        return false;
    return action_has((enum action)action, 1U << help->kind) &&
           group_of((enum action)action) == group &&
           (help->in_arcade || !action_has((enum action)action, FOR_GUESTS));
}

/*
 * A key cannot be clicked if it needs the board in sight, or if the app or the help screen would
 * take it for itself.
 */
static bool is_clickable(const struct help_screen *help, enum action action)
{
    return is_over_play(help) && action > ACTION_INSPECT && action != ACTION_REACT &&
           action != ACTION_MORE && action != ACTION_HELP && action != ACTION_REDRAW;
}

static const char *keys_of(int action)
{
    const struct action_info *info = &action_infos[action];
    return tr(info->help_keys ? info->help_keys : info->key_name);
}

static void append_group(struct painter painter, struct area *area, const struct help_screen *help,
                         enum key_group group)
{
    static const char *const headings[GROUP_COUNT] = {
        N_("Playing"), N_("Moving"), N_("Help, which rules out a best time"), N_("The game")};
    int key_columns = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (is_listed(action, help, group))
            key_columns = larger(key_columns, text_width(keys_of(action)) + 2);
    if (key_columns == 0)
        return;
    append_gap(area);
    append_text(painter, area, tr(headings[group]), ROLE_STRONG);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (!is_listed(action, help, group))
            continue;
        struct area words = {area->x + key_columns, area->y, area->width - key_columns, ENDLESS};
        draw_text(painter, (struct point){area->x, area->y}, key_columns, keys_of(action),
                  ROLE_KEY);
        append_text(painter, &words, tr(game_key_help(help->kind, (enum action)action)), ROLE_PAGE);
        if (is_clickable(help, (enum action)action))
            canvas_bind(painter.canvas,
                        (struct area){area->x, area->y, area->width, words.y - area->y},
                        (struct command){ACTION_POINT, action});
        area->y = words.y;
    }
}

/* Draws the groups of keys, in two columns if they fit. Returns the row after the last. */
static int draw_groups(struct painter painter, struct area area, const struct help_screen *help)
{
    const bool is_split = area.width >= 2 * COLUMN_WIDTH + COLUMN_GAP;
    const int width = is_split ? (area.width - COLUMN_GAP) / 2 : area.width;
    struct area columns[2] = {{area.x, area.y, width, ENDLESS},
                              {area.x + area.width - width, area.y, width, ENDLESS}};
    for (int group = 0; group < GROUP_COUNT; group++)
        append_group(painter,
                     &columns[is_split && (group == GROUP_MOVING || group == GROUP_ASSISTING)],
                     help, (enum key_group)group);
    return larger(columns[0].y, columns[1].y);
}

/* Draws the whole text from the top left of `area`, whatever its height. Returns the rows used. */
static int draw_contents(struct painter painter, struct area area, const struct help_screen *help)
{
    const int top = area.y;
    area.height = ENDLESS;
    if (help->place) {
        for (int i = 0; i < MOST_PLACE_PARAGRAPHS && help->place->paragraphs[i]; i++) {
            append_text(painter, &area, tr(help->place->paragraphs[i]), ROLE_PAGE);
            append_gap(&area);
        }
        return area.y - top - 1;
    }
    if (help->preface.text[0]) {
        append_text(painter, &area, help->preface.text, ROLE_STRONG);
        append_gap(&area);
    }
    for (int paragraph = 0; say_rule(help->kind, paragraph); paragraph++) {
        if (paragraph > 0 && !help->tight)
            append_gap(&area);
        append_text(painter, &area, say_rule(help->kind, paragraph), ROLE_PAGE);
    }
    const char *const *marks = game_hooks_of(help->kind)->marks;
    append_text(painter, &area, tr(marks[look_has_pixels(painter.look) && marks[1]]), ROLE_STRONG);
    return draw_groups(painter, area, help) - top;
}

static struct area text_window(struct area viewport, int rows)
{
    const struct area body = viewport_body(viewport);
    return area_centred(
        (struct area){body.x + 1, body.y, body.width - 1 - SCROLL_BAR_COLUMNS, body.height},
        MOST_WIDTH, rows);
}

static int paragraph_count(enum game_kind kind)
{
    int count = 0;
    while (say_rule(kind, count))
        count++;
    return count;
}

static void update(void *state, const struct context *context)
{
    struct help_screen *help = state;
    const struct area window = text_window(context->window, ENDLESS);
    /* A dry run, on a canvas of no size, finds how far there is to scroll. */
    const struct painter dry_run = {.canvas = &(struct canvas){0}, .look = &context->look};
    help->in_arcade = context->player->arcade;
    help->tight = false;
    const int excess = draw_contents(dry_run, window, help) - window.height;
    help->tight = excess > 0 && paragraph_count(help->kind) > excess;
    help->rows = draw_contents(dry_run, window, help);
    help->scroll = clamp(help->scroll, 0, help->rows - window.height);
}

static enum game_kind next_kind(const struct help_screen *help)
{
    return help->place ? help->kind : game_kind_after(help->kind);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct help_screen *help = state;
    const struct area viewport = context->window;
    const struct area window = text_window(viewport, help->rows);
    canvas_clip(painter.canvas, window);
    draw_contents(painter, (struct area){window.x, window.y - help->scroll, window.width, 0}, help);
    canvas_clip(painter.canvas, viewport);
    draw_scroll_bar(painter, window, help->scroll, help->rows);

    const struct button keys[] = {{ACTION_NEXT, say_game(next_kind(help))},
                                  {ACTION_BACK, N_("back")}};
    draw_title_bar(painter, viewport,
                   help->place ? tr(help->place->title)
                               : phrase(tr("How to play %s"), say_game(help->kind)).text,
                   context->player->arcade || viewport.width < STANDARD_WIDTH ? ""
                                                                              : "man peekabaa");
    draw_key_bar(painter, viewport, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    (void)context;
    struct help_screen *help = state;
    const struct point step = command_step(command);
    if (command.action == ACTION_BACK || command.action == ACTION_HELP)
        return route_to(GO_BACK);
    if (command.action == ACTION_POINT)
        return (struct route){GO_BACK_WITH_COMMAND,
                              .command = command_for_button((enum action)command.value)};
    if (command.action == ACTION_NEXT || step.x != 0) {
        help->kind = next_kind(help);
        help->place = NULL;
        help->scroll = 0;
    }
    if (command.action == ACTION_HOME || command.action == ACTION_END)
        help->scroll = command.action == ACTION_HOME ? 0 : help->rows;
    help->scroll += step.y;
    return route_to(GO_NOWHERE);
}

struct screen help_screen(const struct route *route)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .update = update};
    struct help_screen *help = allocate(1, sizeof *help);
    *help = (struct help_screen){.kind = route->kind,
                                 .opened_for = route->kind,
                                 .place = route->place,
                                 .preface = route->preface,
                                 .policy = route->policy};
    return (struct screen){&type, help};
}
