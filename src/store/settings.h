/* The settings, and the `key = value` file that keeps them. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/disk.h"

enum setting {
    SETTING_THEME,
    SETTING_DECK,
    SETTING_ASCII,
    SETTING_COLOR,
    SETTING_ANIMATION,
    SETTING_MOUSE,
    SETTING_LANG,
    SETTING_VIEW,
    SETTING_LABELS,
    SETTING_BRIEF,
    SETTING_PRIVATE,
    SETTING_COUNT
};

enum view_choice { VIEW_AUTO, VIEW_FLAT, VIEW_TILTED };

enum { SETTINGS_MAX_BYTES = 1 << 20, UNCHOSEN = -1 };

struct setting_info {
    const char *key;
    const char *variable; /* in the environment */
    const char *about;
    int usual;
    int choice_count;
    const char *choices[3]; /* in the order of the setting's own enum; for a switch, off and on */
};

extern const struct setting_info setting_infos[SETTING_COUNT];

/* One source of settings. Each is an index into its choices, or UNCHOSEN. */
struct settings {
    int choices[SETTING_COUNT];
};

struct settings settings_unchosen(void);

/* UNCHOSEN, and a fault that lists the choices, if `word` is none of them. */
int settings_parse_choice(enum setting setting, struct span word, struct fault *fault);

typedef void settings_complaint(void *context, const struct fault *fault);

/* Complains of each bad line, and reads the others. */
struct settings settings_parse(struct span text, settings_complaint *complain, void *context);

/* Adds `old` to `out` with one setting changed. Its other lines and comments stay as they are. */
bool settings_change(struct buffer *out, struct span old, enum setting setting, int choice);

/* Makes that change to the file, which begins as a commented list of usual choices. */
bool settings_store(const struct path *file, enum setting setting, int choice);

#endif
