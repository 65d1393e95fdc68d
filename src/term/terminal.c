#include "term/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* A guest chooses the size of the window, and with it the memory that the screen takes. */
enum { MOST_COLUMNS = 640, MOST_ROWS = 240 };

/* ncurses switches off only the modes that it has switched on, so these are ours to undo. */
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define NO_MARGINS "\033[r"
#define WHERE_IS_CURSOR "\033[6n"

static struct {
    SCREEN *screen;
    bool ansi, mouse, colored, entered;
    struct termios found;
    char farewell[256]; /* made ready beforehand, since a signal handler cannot */
} terminal;

static void send_text(const char *text)
{
    /* Nothing can be done for a terminal that has gone, and reading will find that out. */
    for (ssize_t written = 1; *text && written > 0; text += written > 0 ? written : 0)
        written = write(STDOUT_FILENO, text, strlen(text));
}

static void send_ansi(const char *text)
{
    if (terminal.ansi)
        send_text(text);
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 || !value ? "" : value;
}

/* The locale variables are never handed to setlocale(), which fails on most that SSH passes on. */
static bool use_utf8(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (setlocale(LC_CTYPE, names[i]))
            return true;
    return false;
}

static bool try_description(const char *name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    if (!name || !name[0] || name[0] == '.' || strlen(name) > 64 || name[strspn(name, letters)])
        return false;
    /* Looked over first, since a newterm() that fails leaks memory. */
    int reason;
    if (setupterm(name, STDOUT_FILENO, &reason) != OK)
        return false;
    const bool addressable = capability("cup")[0];
    del_curterm(cur_term);
    terminal.screen = addressable ? newterm(name, stdout, stdin) : NULL;
    return terminal.screen;
}

static void set_modes(bool guest)
{
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    /* Shifting a row sideways can cut a wide character in half. */
    idcok(stdscr, FALSE);
    leaveok(stdscr, TRUE);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP); /* Ctrl-S would look like a dead link */
        modes.c_lflag |= NOFLSH;                     /* Ctrl-C would cut a sequence short */
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        /* As a signal, Ctrl-Z would stop `make run` first, and the shell take over too soon. */
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        if (guest)
            modes.c_cc[VQUIT] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

static enum palette start_palette(void)
{
    terminal.colored = has_colors() && start_color() == OK && COLORS >= 8;
    if (!terminal.colored)
        return PALETTE_NONE;
    use_default_colors();
    /* Beyond 256, the numbers are RGB values. */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

bool terminal_open(bool guest, struct terminal_traits *traits)
{
    traits->unicode = use_utf8();
    tcgetattr(STDIN_FILENO, &terminal.found);
    /* terminal_fit() alone decides the size, but newterm() fails without one to begin with. */
    setenv("COLUMNS", "80", 1);
    setenv("LINES", "24", 1);
    /* Terminals too new for the server to know of all take after xterm. */
    const char *names[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    int tried = 0;
    while (tried < COUNT_OF(names) && !try_description(names[tried]))
        tried++;
    if (tried == COUNT_OF(names))
        return false;

    terminal.ansi = traits->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    traits->emoji = traits->unicode && strncmp(names[tried], "linux", strlen("linux")) != 0;
    traits->palette = start_palette();
    snprintf(terminal.farewell, sizeof terminal.farewell, "%s%s%s\r\n",
             terminal.ansi ? "\030\033[m" MOUSE_OFF PASTE_OFF : "", capability("cnorm"),
             capability("rmcup"));
    const cc_t suspend_key = terminal.found.c_cc[VSUSP];
    traits->suspend_key = guest || suspend_key == _POSIX_VDISABLE ? 0 : suspend_key;
    terminal.entered = true;
    set_modes(guest);
    return true;
}

void terminal_enter(void)
{
    terminal.entered = true;
    curs_set(0);
    erase();
    refresh();
    /* ncurses has just confined scrolling to the rows that it knew of, and never undoes that. */
    send_ansi(NO_MARGINS PASTE_ON);
}

void terminal_leave(void)
{
    terminal_set_mouse(false);
    send_ansi(PASTE_OFF);
    endwin();
    terminal.entered = false;
}

void terminal_close(void)
{
    delscreen(terminal.screen);
}

void terminal_rescue(void)
{
    if (!terminal.entered)
        return;
    terminal_discard_input();
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.found);
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    send_text(terminal.farewell);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
}

struct point terminal_fit(int most_columns)
{
    struct winsize window;
    struct point size = {80, 24};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0)
        size = (struct point){window.ws_col, window.ws_row};
    size = (struct point){smaller(smaller(size.x, most_columns), MOST_COLUMNS),
                          smaller(size.y, MOST_ROWS)};
    resize_term(size.y, size.x);
    clearok(curscr, TRUE);
    return size;
}

void terminal_set_mouse(bool wanted)
{
    if (wanted != terminal.mouse)
        send_ansi(wanted ? MOUSE_ON : MOUSE_OFF);
    terminal.mouse = wanted;
}

static bool same_style(struct style a, struct style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.effects == b.effects;
}

static void set_style(struct style style)
{
    const attr_t effects = (style.effects & BOLD ? A_BOLD : 0) |
                           (style.effects & REVERSE ? A_REVERSE : 0) |
                           (style.effects & UNDERLINE ? A_UNDERLINE : 0);
    int pair = 0;
    if (terminal.colored && style.paper != DEFAULT_COLOR)
        pair = larger(alloc_pair(style.ink, style.paper), 0);
    attr_set(effects, 0, &pair);
}

static bool shows_only_paper(const struct cell *cell)
{
    return cell->text[0] == ' ' && !(cell->style.effects & ~BOLD);
}

static bool suits_blank(struct style style, const struct cell *blank)
{
    return style.paper == blank->style.paper && !(style.effects & ~BOLD);
}

/*
 * Changes of colour are most of a frame's bytes, so a blank borrows the style of a neighbour on
 * the same paper. Failing that, blanks side by side take the default ink, which ncurses does not
 * resend between them, and a lone one takes black, whose code is the shortest.
 */
static struct style cheapest_style(const struct cell *cell, const struct cell *row_end,
                                   struct style before)
{
    if (!shows_only_paper(cell))
        return cell->style;
    if (suits_blank(before, cell))
        return before;
    const struct cell *next = cell;
    for (; next < row_end && suits_blank(next->style, cell); next++)
        if (!shows_only_paper(next))
            return next->style;
    const bool lone = before.ink != DEFAULT_COLOR && next < row_end && !shows_only_paper(next);
    return (struct style){lone ? COLOR_BLACK : DEFAULT_COLOR, cell->style.paper, 0};
}

static void put_cell(const struct cell *cell, int x, int y)
{
    wchar_t text[CELL_CHARACTERS + 1] = {0};
    for (int i = 0; i < CELL_CHARACTERS; i++)
        text[i] = (wchar_t)cell->text[i];
    cchar_t character;
    if (setcchar(&character, text, A_NORMAL, 0, NULL) == OK)
        mvadd_wch(y, x, &character);
}

void terminal_show(const struct canvas *canvas)
{
    erase();
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas_cell(canvas, 0, y);
        struct style style = {DEFAULT_COLOR, DEFAULT_COLOR, 0};
        set_style(style);
        for (int x = 0; x < canvas->width; x++) {
            if (row[x].text[0] == 0)
                continue;
            const struct style wanted = cheapest_style(&row[x], row + canvas->width, style);
            if (!same_style(wanted, style))
                set_style(style = wanted);
            put_cell(&row[x], x, y);
        }
    }
    refresh();
}

void terminal_discard_input(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
}

bool terminal_has_room(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) != 0;
}

void terminal_probe_boxes(void)
{
    send_text("\033[H─" WHERE_IS_CURSOR);
    clearok(curscr, TRUE);
}

void terminal_ask_receipt(void)
{
    send_text(WHERE_IS_CURSOR);
}
