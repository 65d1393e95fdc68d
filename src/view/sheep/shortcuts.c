#include "view/sheep/shortcuts.h"

#include <stdio.h>
#include <string.h>

/*
 * The spare keys mean nothing else in Sheep, so they work without g. The keys 0 and l are left out
 * because they look too much like others.
 */
#define SPARE_KEYS "fdtewmo123456789;,/'-="
/* A held key acts as a command once its card has gone, so the other keys are harmless commands. */
static const char keys[] = SPARE_KEYS "jkhcx";
static const char prefixes[] = "\\`<>*&%";

enum {
    SPARE_COUNT = sizeof SPARE_KEYS - 1,
    KEY_COUNT = sizeof keys - 1,
    SHORTCUT_COUNT = KEY_COUNT * sizeof prefixes,
};

void shortcuts_update(struct shortcuts *shortcuts, const struct sheep *sheep)
{
    /* A shortcut that has just been let go stays unused, so that a second tap takes nothing. */
    bool used[SHORTCUT_COUNT + 1] = {false};
    for (int card = 0; card < sheep->pile.count; card++) {
        used[shortcuts->numbers[card]] = true;
        if (!sheep_is_free(sheep, card))
            shortcuts->numbers[card] = 0;
    }
    int16_t next = 1;
    for (int card = sheep->pile.count - 1; card >= 0; card--) {
        while (next <= SHORTCUT_COUNT && used[next])
            next++;
        if (shortcuts->numbers[card] == 0 && next <= SHORTCUT_COUNT && sheep_is_free(sheep, card))
            shortcuts->numbers[card] = next++;
    }
    shortcuts->asked = false;
    shortcuts->prefix = 0;
}

struct shortcut shortcuts_of(const struct shortcuts *shortcuts, int card)
{
    const int index = shortcuts->numbers[card] - 1;
    struct shortcut shortcut = {""};
    if (index < 0)
        return shortcut;
    const char key = keys[index % KEY_COUNT];
    if (index >= KEY_COUNT)
        snprintf(shortcut.text, sizeof shortcut.text, "%c%c", prefixes[index / KEY_COUNT - 1], key);
    else
        snprintf(shortcut.text, sizeof shortcut.text, "%s%c",
                 index < SPARE_COUNT || shortcuts->asked ? "" : "g", key);
    return shortcut;
}

enum shortcut_match shortcuts_type(struct shortcuts *shortcuts, const struct sheep *sheep,
                                   uint32_t key, int *card)
{
    if (key > '~')
        return SHORTCUT_UNKNOWN;
    const char typed[] = {shortcuts->prefix, (char)key, '\0'};
    const char *wanted = typed + !shortcuts->prefix;
    shortcuts->prefix = 0;
    for (*card = 0; *card < sheep->pile.count; ++*card) {
        const struct shortcut shortcut = shortcuts_of(shortcuts, *card);
        if (shortcut.text[0] && strcmp(shortcut.text, wanted) == 0)
            return SHORTCUT_FOUND;
        if (!wanted[1] && shortcut.text[0] == wanted[0] && strchr(prefixes, wanted[0]))
            shortcuts->prefix = wanted[0];
    }
    return shortcuts->prefix ? SHORTCUT_BEGUN : SHORTCUT_UNKNOWN;
}
