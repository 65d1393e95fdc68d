#include "term/terminal.h"

#include "term/colors.h"
#include "term/signals.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <limits.h>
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
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"
#define NO_MARGINS "\033[r"
#define COPY_BEGINS "\033]52;c;"
#define COPY_ENDS "\033\\"
#define WHERE_IS_CURSOR "\033[6n"

static struct {
    SCREEN *screen;
    bool ansi, mouse, entered;
    struct cell *shown; /* ncurses holds this frame. */
    struct termios found;
    /* The farewell is made beforehand, since a signal handler cannot make it. */
    char farewell[256];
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

/* On leaving, ncurses resets the terminal's palette, though nothing here has changed it. */
static void keep_palette(void)
{
    char *reset = tigetstr("oc");
    if ((intptr_t)reset != -1 && reset)
        reset[0] = '\0';
}

static bool try_description(const char *name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    if (!name || !name[0] || name[0] == '.' || strlen(name) > 64 || name[strspn(name, letters)])
        return false;
    /* The description is checked first, since a newterm() that fails leaks memory. */
    int reason;
    if (setupterm(name, STDOUT_FILENO, &reason) != OK)
        return false;
    const bool addressable = capability("cup")[0];
    del_curterm(cur_term);
    terminal.screen = addressable ? newterm(name, stdout, stdin) : NULL;
    if (terminal.screen)
        keep_palette();
    return terminal.screen;
}

static void switch_to_rgb(const char *usual_name)
{
    endwin();
    delscreen(terminal.screen);
    if (!colors_with_rgb_description(try_description))
        try_description(usual_name);
}

static void set_modes(bool guest)
{
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    /* Shifting a row sideways can cut a wide character in half. */
    idcok(stdscr, FALSE);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP); /* Ctrl-S would look like a dead link. */
        modes.c_lflag |= NOFLSH;                     /* Ctrl-C would cut a sequence short. */
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        /* As a signal, Ctrl-Z would stop `make run` first, and the shell take over too soon. */
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        if (guest)
            modes.c_cc[VQUIT] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

/* Nothing but ncurses exits while the screen is taken over, and only for want of memory. */
static void catch_exit(void)
{
    if (terminal.entered)
        out_of_memory();
}

bool terminal_open(bool guest, enum rgb_choice rgb, struct terminal_traits *traits)
{
    /* With less memory, ncurses would blame the description, or exit with a message of its own. */
    enum { ROOM_TO_START = 1 << 20 };
    free(allocate(ROOM_TO_START, 1));
    atexit(catch_exit);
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

    if (colors_want_rgb(rgb, names[tried]))
        switch_to_rgb(names[tried]);

    /* Until it has been left once, ncurses makes a write() of every move of the cursor. */
    endwin();
    terminal.ansi = traits->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    traits->emoji = traits->unicode && strncmp(names[tried], "linux", strlen("linux")) != 0;
    traits->palette = colors_start();
    snprintf(terminal.farewell, sizeof terminal.farewell, "%s%s%s\r\n",
             terminal.ansi ? "\030\033[m" FRAME_ENDS MOUSE_OFF PASTE_OFF : "", capability("cnorm"),
             capability("rmcup"));
    const cc_t suspend_key = terminal.found.c_cc[VSUSP];
    traits->suspend_key = guest || suspend_key == _POSIX_VDISABLE ? 0 : suspend_key;
    terminal.entered = true;
    set_modes(guest);
    return true;
}

static void forget_frame(void)
{
    erase();
    free(terminal.shown);
    terminal.shown = allocate((size_t)LINES * (size_t)COLS, sizeof *terminal.shown);
}

void terminal_enter(void)
{
    terminal.entered = true;
    curs_set(0);
    forget_frame();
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
    free(terminal.shown);
    terminal.shown = NULL;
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

/* SIGSTOP cannot be caught, and the shell that took over has set modes of its own. */
static void enter_again(void)
{
    const bool mouse = terminal.mouse;
    terminal_leave();
    terminal_enter();
    terminal_set_mouse(mouse);
}

struct point terminal_fit(int most_columns)
{
    if (signals_take_continued() && terminal.entered)
        enter_again();
    struct winsize window;
    struct point size = {80, 24};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0)
        size = (struct point){window.ws_col, window.ws_row};
    size = (struct point){smaller(smaller(size.x, most_columns), MOST_COLUMNS),
                          smaller(size.y, MOST_ROWS)};
    if (resize_term(size.y, size.x) != OK)
        out_of_memory();
    forget_frame();
    clearok(curscr, TRUE);
    return size;
}

void terminal_set_mouse(bool wanted)
{
    if (wanted != terminal.mouse)
        send_ansi(wanted ? MOUSE_ON : MOUSE_OFF);
    terminal.mouse = wanted;
}

static void put_cell(const struct cell *cell, int x, int y)
{
    const struct style style = cell->style;
    const attr_t effects = (style.effects & BOLD ? A_BOLD : 0) |
                           (style.effects & REVERSE ? A_REVERSE : 0) |
                           (style.effects & UNDERLINE ? A_UNDERLINE : 0);
    wchar_t text[CELL_CHARACTERS + 1] = {0};
    for (int i = 0; i < CELL_CHARACTERS; i++)
        text[i] = (wchar_t)cell->text[i];
    cchar_t character;
    if (setcchar(&character, text, effects, 0, &(int){colors_pair(style)}) == OK)
        mvadd_wchnstr(y, x, &character, 1);
}

/* A blank cell's ink cannot be seen. */
static bool is_blank(const struct cell *cell)
{
    return cell->text[0] == ' ' && cell->text[1] == 0 && cell->style.effects == 0;
}

static bool look_alike(const struct cell *a, const struct cell *b)
{
    return memcmp(a->text, b->text, sizeof a->text) == 0 && a->style.paper == b->style.paper &&
           a->style.effects == b->style.effects && (a->style.ink == b->style.ink || is_blank(a));
}

/*
 * Changes of colour are most of what is sent. A blank saves one by keeping the ink of the `last`
 * cell sent, or by taking that of the next character on its paper. Black has the shortest code.
 */
static color ink_for_blank(const struct cell *blank, const struct cell *end, struct style last)
{
    const color paper = blank->style.paper;
    if (paper == DEFAULT_COLOR)
        return blank->style.ink;
    if (paper == last.paper)
        return last.ink;
    for (const struct cell *next = blank; next < end && next->style.paper == paper; next++)
        if (!is_blank(next))
            return next->style.ink;
    return BLACK;
}

void terminal_show(const struct canvas *canvas)
{
    const int width = smaller(canvas->width, COLS);
    struct style last = {DEFAULT_COLOR, DEFAULT_COLOR, 0};
    for (int y = 0; y < smaller(canvas->height, LINES); y++) {
        const struct cell *row = canvas_cell(canvas, 0, y);
        struct cell *shown = &terminal.shown[(ptrdiff_t)y * COLS];
        for (int x = 0; x < width; x++) {
            if (look_alike(&row[x], &shown[x]))
                continue;
            shown[x] = row[x];
            if (is_blank(&row[x]))
                shown[x].style.ink = ink_for_blank(&row[x], row + width, last);
            if (row[x].text[0] != 0)
                put_cell(&shown[x], x, y);
            last = shown[x].style;
        }
    }
    const bool has_changed = is_wintouched(stdscr) || is_cleared(curscr);
    move(canvas->focus.y, canvas->focus.x);
    send_ansi(has_changed ? FRAME_BEGINS : "");
    refresh();
    send_ansi(has_changed ? FRAME_ENDS : "");
}

void terminal_ring(void)
{
    beep();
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

static void send_base64(const uint8_t *bytes, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = allocate((count + 2) / 3 * 4 + 1, 1);
    char *end = text;
    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < count ? bytes[i] : 0);
        memset(end, '=', 4);
        for (size_t i = 0; i < 4 && at + i <= count; i++)
            end[i] = digits[group >> (18 - 6 * i) & 63];
        end += 4;
    }
    send_text(text);
    free(text);
}

void terminal_copy(const char *text)
{
    if (!terminal.ansi)
        return;
    send_text(COPY_BEGINS);
    send_base64((const uint8_t *)text, strlen(text));
    send_text(COPY_ENDS);
}
