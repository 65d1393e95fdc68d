#include "store/settings.h"

#include "store/old_formats.h"
#include "text/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_TEXT = OUTPUT_FOR_PROGRAMS | OUTPUT_SCORES | OUTPUT_PLAIN_GAME };

/*
 * Each row begins with the key, the label, `about` and `help`. Give it `unused_by` only if a user
 * could expect its option to change some output that it does not. --no-color needs none, say,
 * because output that never has colour already obeys it.
 */
const struct setting_info setting_infos[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme",
                       N_("Theme"),
                       NULL,
                       "dark, light or colorblind",
                       {{"dark", N_("dark")},
                        {"light", N_("light")},
                        {"colorblind", N_("colour-blind")}},
                       .unused_by = OUTPUT_TEXT},
    [SETTING_DECK] = {"deck",
                      N_("Deck"),
                      N_("The farm's shapes are easier to tell apart."),
                      "faces, farm or auto",
                      {{"faces", N_("faces")}, {"farm", N_("farm")}, {"auto", N_("automatic")}},
                      .usual = 2,
                      .unused_by = OUTPUT_FOR_PROGRAMS | OUTPUT_SCORES},
    [SETTING_ASCII] = {"ascii", "ASCII",
                       N_("For terminals that garble emoji. It is always in English."),
                       "no emoji or box characters", .usual = false},
    [SETTING_COLOR] = {"color", N_("Colour"), NULL, "no colour", .usual = true},
    [SETTING_RGB] = {"rgb",
                     N_("RGB colour"),
                     N_("Softer shades, for terminals that can show them."),
                     "24-bit colour: auto, off or on",
                     {{"auto", N_("automatic")}, {"off", N_("off")}, {"on", N_("on")}},
                     .unused_by = OUTPUT_TEXT},
    [SETTING_ANIMATION] = {"animation", N_("Animation"), NULL, "no animation", .usual = true},
    [SETTING_MOUSE] = {"mouse", N_("Mouse"),
                       N_("With the mouse off, the terminal can select text."),
                       "leave the mouse to the terminal", .usual = true},
    [SETTING_LANG] = {"lang",
                      N_("Language"),
                      NULL,
                      "en for English, zh for Chinese, or auto",
                      {{"auto", N_("automatic")}, {"en", "English"}, {"zh", N_("Chinese")}},
                      .unused_by = OUTPUT_FOR_PROGRAMS},
    [SETTING_VIEW] = {"view",
                      N_("Seek's board"),
                      NULL,
                      "Seek's board: auto, flat or tilted",
                      {{"auto", N_("automatic")}, {"flat", N_("flat")}, {"tilted", N_("tilted")}},
                      .unused_by = OUTPUT_TEXT},
    [SETTING_CLOCK] = {"clock", N_("Clock"),
                       N_("With the clock off, your time shows only at the end."),
                       "hide the clock until the end", .usual = true},
    [SETTING_LABELS] = {"labels", N_("Card labels"), N_("Every free card has a key that takes it."),
                        "keep a key on every free card", .unused_by = OUTPUT_TEXT},
    [SETTING_BRIEF] = {"brief", N_("Brief replies"), N_("Plain mode says only what changed."),
                       "in plain mode, say only what changed",
                       .unused_by = OUTPUT_FOR_PROGRAMS | OUTPUT_SCORES | OUTPUT_SCREEN},
    [SETTING_PRIVATE] =
        {"private", N_("Private"),
         N_("Other guests cannot see or watch you, except in races and on leaderboards."),
         "in an arcade, be neither listed nor watched", .for_guests = true},
    [SETTING_BELL] = {"bell", N_("Race bell"),
                      N_("It rings for a race on offer, and for its start."),
                      "in an arcade, ring no bell for races", .usual = true, .for_guests = true},
};

bool setting_is_switch(enum setting setting)
{
    return !setting_infos[setting].choices[0].word;
}

int setting_choice_count(enum setting setting)
{
    return setting_infos[setting].choices[2].word ? 3 : 2;
}

struct setting_choice setting_choice(enum setting setting, int choice)
{
    static const struct setting_choice off_and_on[] = {{"off", N_("off")}, {"on", N_("on")}};
    return (setting_is_switch(setting) ? off_and_on : setting_infos[setting].choices)[choice];
}

struct phrase setting_variable(enum setting setting)
{
    struct phrase name = phrase("PEEKABAA_%s", setting_infos[setting].key);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)(*letter >= 'a' ? *letter - 'a' + 'A' : *letter);
    return name;
}

struct phrase setting_option(enum setting setting)
{
    const struct setting_info *info = &setting_infos[setting];
    return phrase("%s%s", setting_is_switch(setting) && info->usual ? "no-" : "", info->key);
}

struct settings settings_unchosen(void)
{
    struct settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.choices[i] = UNCHOSEN;
    return settings;
}

static void list_choices(struct buffer *out, enum setting setting)
{
    for (int i = 0; i < setting_choice_count(setting); i++)
        buffer_print(out, "%s%s", i > 0 ? ", " : "", setting_choice(setting, i).word);
}

static struct span usual_spelling(struct span word)
{
    static const char *const spellings[][2] = {{"yes", "on"},
                                               {"true", "on"},
                                               {"1", "on"},
                                               {"no", "off"},
                                               {"false", "off"},
                                               {"0", "off"},
                                               {"colourblind", "colorblind"},
                                               {"colour-blind", "colorblind"},
                                               {"color-blind", "colorblind"},
                                               {"original", "faces"},
                                               {"zh_CN", "zh"}};
    for (int i = 0; i < COUNT_OF(spellings); i++)
        if (span_is(word, spellings[i][0]))
            return span_of(spellings[i][1]);
    return word;
}

int settings_parse_choice(enum setting setting, struct span word, struct fault *fault)
{
    for (int choice = 0; choice < setting_choice_count(setting); choice++)
        if (span_is(usual_spelling(span_unquoted(word)), setting_choice(setting, choice).word))
            return choice;
    struct buffer choices = {0};
    list_choices(&choices, setting);
    fault_at(fault, 0, tr("%s is one of %s, not '%s'"), setting_infos[setting].key, choices.text,
             span_quote(word).text);
    buffer_free(&choices);
    return UNCHOSEN;
}

/* Takes the key and its = off `line`. Returns the setting, or -1 and a fault. */
static int parse_key(struct span *line, struct fault *fault)
{
    struct span key;
    if (!span_split(line, "=", &key)) {
        fault_at(fault, 0, tr("expected key = value, not '%s'"), span_quote(*line).text);
        return -1;
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (span_is(key, setting_infos[setting].key))
            return setting;
    fault_at(fault, 0, tr("there is no setting '%s'"), span_quote(key).text);
    return -1;
}

struct settings settings_parse(struct span text, settings_complaint *complain, void *context)
{
    struct settings settings = settings_unchosen();
    struct buffer upgraded = {0};
    struct lines lines;
    struct fault fault;
    buffer_add(&upgraded, text);
    old_upgrade_settings(&upgraded);
    const bool is_text = lines_open(&lines, buffer_span(&upgraded), &fault);
    if (!is_text && complain)
        complain(context, &fault);
    while (is_text && lines_next(&lines)) {
        const int setting = parse_key(&lines.rest, &fault);
        const int choice = setting < 0
                               ? UNCHOSEN
                               : settings_parse_choice((enum setting)setting, lines.rest, &fault);
        fault.line = lines.number;
        if (choice != UNCHOSEN)
            settings.choices[setting] = choice;
        else if (complain)
            complain(context, &fault);
    }
    buffer_free(&upgraded);
    return settings;
}

static void write_entry(struct buffer *out, enum setting setting, int choice)
{
    buffer_print(out, "\n# %s: ", setting_infos[setting].label);
    list_choices(out, setting);
    buffer_print(out, ".\n%s = %s\n", setting_infos[setting].key,
                 setting_choice(setting, choice).word);
}

static void write_usual_file(struct buffer *out)
{
    buffer_print(out, "# Peekabaa's settings. Options and the environment override them.\n");
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        write_entry(out, (enum setting)setting, setting_infos[setting].usual);
}

/* Returns the last value given for the setting. The span's start is NULL if there is none. */
static struct span find_value(struct lines lines, enum setting setting)
{
    struct span value = {NULL, 0};
    while (lines_next(&lines))
        if (parse_key(&lines.rest, NULL) == (int)setting)
            value = lines.rest;
    return value;
}

bool settings_change(struct buffer *out, struct span old, enum setting setting, int choice)
{
    struct lines lines;
    /* A zero byte means another encoding, even in a text too short to tell which. */
    if (memchr(old.start, '\0', old.length) || !lines_open(&lines, old, NULL)) {
        errno = EILSEQ;
        return false;
    }
    const struct span value = find_value(lines, setting);
    if (!value.start) {
        buffer_add(out, old);
        write_entry(out, setting, choice);
        return true;
    }
    const size_t before = (size_t)(value.start - old.start);
    buffer_add(out, (struct span){old.start, before});
    buffer_add(out, span_of(setting_choice(setting, choice).word));
    buffer_add(out, (struct span){value.start + value.length, old.length - before - value.length});
    return true;
}

bool settings_store(const char *file, enum setting setting, int choice)
{
    const int lock = disk_lock(file);
    if (lock < 0)
        return false;
    /* People link their settings from elsewhere, and replacing the link would part the two. */
    char *resolved = realpath(file, NULL);
    const struct path target = path_of(resolved ? resolved : file);
    free(resolved);

    struct buffer old = {0};
    struct buffer changed = {0};
    bool stored = disk_read(target.text, SETTINGS_MAX_BYTES, &old) || errno == ENOENT;
    if (old.length == 0)
        write_usual_file(&old);
    old_upgrade_settings(&old);
    stored = stored && settings_change(&changed, buffer_span(&old), setting, choice) &&
             disk_replace(target.text, buffer_span(&changed), DISK_SYNCED);
    buffer_free(&old);
    buffer_free(&changed);
    close(lock);
    return stored;
}
