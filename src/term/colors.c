#include "term/colors.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

enum { RGB_COLORS = 1 << 24, NUMBERED_COLORS = 256 };

static const char description[] =
#include "rgb.inc"
    ;

static struct {
    bool is_declined; /* The setting turns RGB off, even if the terminal takes nothing else. */
    bool is_built_in;
    enum palette palette;
} rgb;

bool colors_want_rgb(enum rgb_choice choice, const char *name)
{
    const char *announced = getenv("COLORTERM");
    const bool is_announced =
        announced && (strcmp(announced, "truecolor") == 0 || strcmp(announced, "24bit") == 0);
    /* GNU screen passes the variable on, but not the colours. */
    const bool is_capable = tigetnum("colors") >= 8 && !getenv("STY") &&
                            (strncmp(name, "screen", strlen("screen")) != 0 || getenv("TMUX"));
    rgb.is_declined = choice == RGB_OFF;
    rgb.is_built_in = false;
    return choice == RGB_ON || tigetnum("colors") == RGB_COLORS ||
           (choice == RGB_AUTO && is_announced && is_capable);
}

bool colors_with_rgb_description(bool (*load)(const char *name))
{
    const char *before = getenv("TERMINFO");
    char *kept = before ? strdup(before) : NULL;
    setenv("TERMINFO", description, 1);
    rgb.is_built_in = load("peekabaa-rgb");
    if (kept)
        setenv("TERMINFO", kept, 1);
    else
        unsetenv("TERMINFO");
    free(kept);
    return rgb.is_built_in;
}

/* Reusing a pair would recolour every cell that has it, so a palette needs pairs to spare. */
static enum palette palette_on_offer(void)
{
    if (!has_colors() || start_color() != OK || COLORS < 8 || COLOR_PAIRS < 8 * 8)
        return PALETTE_NONE;
    use_default_colors();
    if (rgb.is_built_in)
        return rgb.is_declined ? PALETTE_256 : PALETTE_RGB;
    return COLORS >= NUMBERED_COLORS && COLORS < RGB_COLORS && COLOR_PAIRS >= SHRT_MAX ? PALETTE_256
                                                                                       : PALETTE_8;
}

enum palette colors_start(void)
{
    rgb.palette = palette_on_offer();
    return rgb.palette;
}

static int terminal_color(color paint)
{
    if (paint == DEFAULT_COLOR || paint >= BLACK)
        return paint == DEFAULT_COLOR ? -1 : paint - BLACK;
    return rgb.palette == PALETTE_RGB && paint >= NUMBERED_COLORS ? paint : color_number(paint);
}

int colors_pair(struct style style)
{
    if (style.ink == DEFAULT_COLOR && style.paper == DEFAULT_COLOR)
        return 0;
    return larger(alloc_pair(terminal_color(style.ink), terminal_color(style.paper)), 0);
}
