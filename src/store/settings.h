/*
 * One table describes the settings, and a file of `key = value` lines keeps them. A switch is a
 * setting whose only choices are off and on.
 */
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

/* The kind of output that a command prints decides which settings can affect it. */
enum output {
    OUTPUT_FOR_PROGRAMS = 1,
    OUTPUT_SCORES = 2,
    OUTPUT_PLAIN_GAME = 4,
    OUTPUT_SCREEN = 8
};

struct setting_choice {
    const char *word;  /* The file, the variable and the option use the word. */
    const char *label; /* The menu shows the label. */
};

/* A setting's option, variable, line in the file and row in the menu all come from its info. */
struct setting_info {
    const char *key;
    const char *label, *about; /* The menu shows both. `about` may be NULL. */
    /* `help` describes the option. A switch's option selects the choice that is not `usual`. */
    const char *help;
    /* The choices follow the order of the setting's own enum. A switch lists none. */
    struct setting_choice choices[3];
    int usual;          /* This is the default choice. */
    unsigned unused_by; /* The option gets a warning with these kinds of output. */
    bool for_guests;    /* The menu offers the setting only in an arcade. */
};

extern const struct setting_info setting_infos[SETTING_COUNT];

bool setting_is_switch(enum setting setting);
int setting_choice_count(enum setting setting);

/* For a switch, choice 0 is off and choice 1 is on. */
struct setting_choice setting_choice(enum setting setting, int choice);

/* A variable is named like "PEEKABAA_COLOR", and an option like "no-color". */
struct phrase setting_variable(enum setting setting);
struct phrase setting_option(enum setting setting);

/* Each source of settings gives, for each setting, an index into its choices or UNCHOSEN. */
struct settings {
    int choices[SETTING_COUNT];
};

struct settings settings_unchosen(void);

/* Returns the index of the choice `word`, or UNCHOSEN and a fault that lists the choices. */
int settings_parse_choice(enum setting setting, struct span word, struct fault *fault);

typedef void settings_complaint(void *context, const struct fault *fault);

/* Reads the good lines, and calls `complain` for each bad line unless `complain` is NULL. */
struct settings settings_parse(struct span text, settings_complaint *complain, void *context);

/* Appends `old` to `out` with one setting changed. All other lines and comments are kept. */
bool settings_change(struct buffer *out, struct span old, enum setting setting, int choice);

/* Changes one setting in the file. A new file begins as a commented list of the usual choices. */
bool settings_store(const char *file, enum setting setting, int choice);

#endif
