#include "store/settings.h"

#include "text/language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct setting_info setting_infos[SETTING_COUNT] = {
    [SETTING_THEME] =
        {"theme", "PEEKABAA_THEME", "The colours", 0, 3, {"dark", "light", "colorblind"}},
    [SETTING_DECK] =
        {"deck", "PEEKABAA_DECK", "The faces of Sheep's cards", 0, 2, {"faces", "farm"}},
    [SETTING_ASCII] = {"ascii", "PEEKABAA_ASCII", "Draw with ASCII alone", 0, 2, {"off", "on"}},
    [SETTING_COLOR] = {"color", "PEEKABAA_COLOR", "Use colour", 1, 2, {"off", "on"}},
    [SETTING_ANIMATION] =
        {"animation", "PEEKABAA_ANIMATION", "Flip tiles and slide cards", 1, 2, {"off", "on"}},
    [SETTING_MOUSE] = {"mouse",
                       "PEEKABAA_MOUSE",
                       "Play by mouse, in place of selecting text",
                       1,
                       2,
                       {"off", "on"}},
    [SETTING_LANG] = {"lang",
                      "PEEKABAA_LANG",
                      "The language; auto follows the locale",
                      0,
                      3,
                      {"auto", "en", "zh"}},
    [SETTING_VIEW] =
        {"view", "PEEKABAA_VIEW", "How Seek's board lies", 0, 3, {"auto", "flat", "tilted"}},
    [SETTING_LABELS] =
        {"labels", "PEEKABAA_LABELS", "Keep a key on every free card", 0, 2, {"off", "on"}},
    [SETTING_BRIEF] =
        {"brief", "PEEKABAA_BRIEF", "In plain mode, say only what changed", 0, 2, {"off", "on"}},
    [SETTING_PRIVATE] = {"private",
                         "PEEKABAA_PRIVATE",
                         "In an arcade, be neither listed nor watched",
                         0,
                         2,
                         {"off", "on"}},
};

struct settings settings_unchosen(void)
{
    struct settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.choices[i] = UNCHOSEN;
    return settings;
}

static void list_choices(struct buffer *out, const struct setting_info *info)
{
    for (int i = 0; i < info->choice_count; i++)
        buffer_print(out, "%s%s", i > 0 ? ", " : "", info->choices[i]);
}

static struct span unquoted(struct span word)
{
    const bool quoted = word.length >= 2 && (word.start[0] == '"' || word.start[0] == '\'') &&
                        word.start[word.length - 1] == word.start[0];
    return quoted ? (struct span){word.start + 1, word.length - 2} : word;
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
    const struct setting_info *info = &setting_infos[setting];
    const int choice = span_find(usual_spelling(unquoted(word)), info->choices, info->choice_count);
    if (choice >= 0)
        return choice;
    struct buffer choices = {0};
    list_choices(&choices, info);
    fault_at(fault, 0, tr("%s is one of %s, not '%s'"), info->key, choices.text,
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

/* Version 1.0 warns of a key that it does not know, but takes a line with this mark for a comment.
 */
static const char later_mark[] = "#+";
enum { FIRST_LATER_SETTING = SETTING_VIEW };

/* A copy in which those marks are blanks, so that everything else lies where it did. */
static struct buffer without_marks(struct span text)
{
    const size_t length = strlen(later_mark);
    struct buffer copy = {0};
    buffer_add(&copy, text);
    for (size_t i = 0; i + length <= text.length; i++)
        if ((i == 0 || text.start[i - 1] == '\n' || text.start[i - 1] == '\r') &&
            memcmp(text.start + i, later_mark, length) == 0)
            memset(copy.text + i, ' ', length);
    return copy;
}

struct settings settings_parse(struct span text, settings_complaint *complain, void *context)
{
    struct settings settings = settings_unchosen();
    struct buffer unmarked = without_marks(text);
    struct lines lines;
    struct fault fault;
    const bool is_text = lines_open(&lines, buffer_span(&unmarked), &fault);
    if (!is_text)
        complain(context, &fault);
    while (is_text && lines_next(&lines)) {
        const int setting = parse_key(&lines.rest, &fault);
        const int choice = setting < 0
                               ? UNCHOSEN
                               : settings_parse_choice((enum setting)setting, lines.rest, &fault);
        fault.line = lines.number;
        if (choice == UNCHOSEN)
            complain(context, &fault);
        else
            settings.choices[setting] = choice;
    }
    buffer_free(&unmarked);
    return settings;
}

static void write_entry(struct buffer *out, enum setting setting, int choice)
{
    const struct setting_info *info = &setting_infos[setting];
    buffer_print(out, "\n# %s: ", info->about);
    list_choices(out, info);
    buffer_print(out, ".\n");
    if ((int)setting >= FIRST_LATER_SETTING)
        buffer_print(out, "%s ", later_mark);
    buffer_print(out, "%s = %s\n", info->key, info->choices[choice]);
}

static void write_usual_file(struct buffer *out)
{
    buffer_print(out,
                 "# Peekabaa's settings. Options and the environment override them.\n"
                 "# A line that begins with %s is a setting too.\n",
                 later_mark);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        write_entry(out, (enum setting)setting, setting_infos[setting].usual);
}

/* The last one, within `text`. Its start is NULL if there is none. */
static struct span find_value(struct span text, enum setting setting)
{
    struct buffer unmarked = without_marks(text);
    struct lines lines;
    struct fault fault;
    struct span value = {NULL, 0};
    lines_open(&lines, buffer_span(&unmarked), &fault);
    while (lines_next(&lines))
        if (parse_key(&lines.rest, &fault) == (int)setting)
            value =
                (struct span){text.start + (lines.rest.start - unmarked.text), lines.rest.length};
    buffer_free(&unmarked);
    return value;
}

bool settings_change(struct buffer *out, struct span old, enum setting setting, int choice)
{
    struct lines lines;
    struct fault fault;
    /* A zero byte means another encoding, even in a text too short to tell which. */
    if (memchr(old.start, '\0', old.length) || !lines_open(&lines, old, &fault)) {
        errno = EILSEQ;
        return false;
    }
    const struct span value = find_value(old, setting);
    if (!value.start) {
        buffer_add(out, old);
        write_entry(out, setting, choice);
        return true;
    }
    const size_t before = (size_t)(value.start - old.start);
    buffer_add(out, (struct span){old.start, before});
    buffer_add(out, span_of(setting_infos[setting].choices[choice]));
    buffer_add(out, (struct span){value.start + value.length, old.length - before - value.length});
    return true;
}

bool settings_store(const struct path *file, enum setting setting, int choice)
{
    const int lock = disk_lock(file);
    if (lock < 0)
        return false;
    /* People link their settings from elsewhere, and replacing the link would part the two. */
    char *resolved = realpath(file->text, NULL);
    const struct path target = resolved ? path_of(resolved) : *file;
    free(resolved);

    struct buffer old = {0};
    struct buffer changed = {0};
    bool stored = disk_read(&target, SETTINGS_MAX_BYTES, &old) || errno == ENOENT;
    if (old.length == 0)
        write_usual_file(&old);
    stored = stored && settings_change(&changed, buffer_span(&old), setting, choice) &&
             disk_replace(&target, buffer_span(&changed), DISK_SYNCED);
    buffer_free(&old);
    buffer_free(&changed);
    close(lock);
    return stored;
}
