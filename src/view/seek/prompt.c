#include "view/seek/prompt.h"

#include "text/language.h"
#include "view/seek/state.h"

#include <string.h>

void seek_open_prompt(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    game_view_say(view, ROLE_PAGE, "");
    state->prompt = (struct seek_prompt){.open = true, .came_from = view->session->cursor};
}

static bool is_name(struct seek_grid grid, const char *start, const char *ending)
{
    return seek_parse_tile(grid, span_of(phrase("%s%s", start, ending).text)) != NO_TILE;
}

/* The cursor follows the name as it grows, and the prompt closes once it can grow no more. */
static void follow_name(struct game_view *view, struct seek_prompt *prompt)
{
    const struct seek_grid grid = view->session->game->seek.board.grid;
    const int tile = seek_parse_tile(grid, span_of(prompt->name));
    view->session->cursor = tile != NO_TILE ? tile : prompt->came_from;
    prompt->closed_itself = tile != NO_TILE && !is_name(grid, prompt->name, "0");
    prompt->open = !prompt->closed_itself;
}

/* A character is ignored unless the result is a tile's name or the start of one. */
static void add_character(struct seek_grid grid, struct seek_prompt *prompt, char character)
{
    const size_t length = strlen(prompt->name);
    if (length + 1 == sizeof prompt->name)
        return;
    prompt->name[length] = character;
    prompt->name[length + 1] = '\0';
    if (!is_name(grid, prompt->name, "") && !is_name(grid, prompt->name, "1"))
        prompt->name[length] = '\0';
}

bool seek_type_in_prompt(struct game_view *view, uint32_t key)
{
    struct seek_view_state *state = view->state;
    struct seek_prompt *prompt = &state->prompt;
    const struct seek_grid grid = view->session->game->seek.board.grid;
    const bool is_spare_enter = prompt->closed_itself && key == PRESS_ENTER;
    prompt->closed_itself = false;
    if (!prompt->open)
        return is_spare_enter;

    const bool complete = is_name(grid, prompt->name, "");
    const int character = key < 0x80 ? ascii_lower((char)key) : 0;
    if ((character >= '0' && character <= '9') ||
        (character >= 'a' && character <= 'z' && !complete)) {
        add_character(grid, prompt, (char)character);
        follow_name(view, prompt);
        return true;
    }
    if (key == PRESS_CONTROL_U || (key == PRESS_BACKSPACE && prompt->name[0])) {
        prompt->name[key == PRESS_BACKSPACE ? strlen(prompt->name) - 1 : 0] = '\0';
        follow_name(view, prompt);
        return true;
    }
    prompt->open = false;
    if (key == PRESS_ESCAPE)
        view->session->cursor = prompt->came_from;
    else if (!complete)
        game_view_mention(view, ROLE_BAD, tr(refusal_text(REFUSED_NO_TILE)));
    /* After a whole name, Space or a letter acts on that tile, as if the prompt had closed. */
    return !complete || key == PRESS_ESCAPE || key == PRESS_ENTER;
}
