/* The settings, and the `key = value` file that keeps them. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/disk.h"
#include "text/text.h"

enum setting {
    SETTING_THEME,
    SETTING_DECK,
    SETTING_ASCII,
    SETTING_COLOR,
    SETTING_RGB,
    SETTING_ANIMATION,
    SETTING_MOUSE,
    SETTING_LANG,
    SETTING_VIEW,
    SETTING_CLOCK,
    SETTING_LABELS,
    SETTING_BRIEF,
    SETTING_PRIVATE,
    SETTING_BELL,
    SETTING_COUNT
};

enum rgb_choice { RGB_AUTO, RGB_OFF, RGB_ON };
enum view_choice { VIEW_AUTO, VIEW_FLAT, VIEW_TILTED };

enum { SETTINGS_MAX_BYTES = 1 << 20, UNCHOSEN = -1 };

/* What a command prints, which decides the settings that can make a difference to it. */
enum output {
    OUTPUT_FOR_PROGRAMS = 1,
    OUTPUT_SCORES = 2,
    OUTPUT_PLAIN_GAME = 4,
    OUTPUT_SCREEN = 8
};

struct setting_choice {
    const char *word;  /* in the file, a variable or an option */
    const char *label; /* in the menu */
};

/* A setting's option, variable, line in the file and row in the menu all come from this. */
struct setting_info {
    const char *key;
    const char *label, *about;        /* for the menu; the second may be NULL */
    const char *help;                 /* for the option, which gives the other choice of a switch */
    struct setting_choice choices[3]; /* in the order of its own enum; none for a switch */
    int usual;
    unsigned unused_by; /* the outputs for which its option gets a warning */
    bool for_guests;    /* the menu offers it only in an arcade */
};

extern const struct setting_info setting_infos[SETTING_COUNT];

bool setting_is_switch(enum setting setting);
int setting_choice_count(enum setting setting);

/* A switch has off and on. */
struct setting_choice setting_choice(enum setting setting, int choice);

/* "PEEKABAA_COLOR", and "no-color". */
struct phrase setting_variable(enum setting setting);
struct phrase setting_option(enum setting setting);

/* One source of settings. Each is an index into its choices, or UNCHOSEN. */
struct settings {
    int choices[SETTING_COUNT];
};

struct settings settings_unchosen(void);

/* UNCHOSEN, and a fault that lists the choices, if `word` is none of them. */
int settings_parse_choice(enum setting setting, struct span word, struct fault *fault);

typedef void settings_complaint(void *context, const struct fault *fault);

/* Complains of each bad line, unless `complain` is NULL, and reads the others. */
struct settings settings_parse(struct span text, settings_complaint *complain, void *context);

/* Adds `old` to `out` with one setting changed. Its other lines and comments stay as they are. */
bool settings_change(struct buffer *out, struct span old, enum setting setting, int choice);

/* Makes that change to the file, which begins as a commented list of usual choices. */
bool settings_store(const char *file, enum setting setting, int choice);

#endif
