#include "view/sheep/labels.h"

#include "engine/basics.h"

#include <stdio.h>
#include <string.h>

/* These mean nothing else in Sheep, so they work without g. 0 and l look too much like others. */
#define SPARE_KEYS "fdtewmoyz123456789;,/'-="
static const char keys[] = SPARE_KEYS "jkhasuinbvrpcx";
static const char prefixes[] = "\\`<>*&%";

enum {
    SPARE_COUNT = sizeof SPARE_KEYS - 1,
    KEY_COUNT = sizeof keys - 1,
    LABEL_COUNT = KEY_COUNT * sizeof prefixes,
};

void labels_update(struct labels *labels, const struct sheep *sheep)
{
    /* A label that has just been let go stays unused, so that a second tap takes nothing. */
    bool used[LABEL_COUNT + 1] = {false};
    for (int card = 0; card < sheep->pile.count; card++) {
        used[labels->numbers[card]] = true;
        if (!sheep_is_free(sheep, card))
            labels->numbers[card] = 0;
    }
    int16_t next = 1;
    for (int card = sheep->pile.count - 1; card >= 0; card--) {
        while (next <= LABEL_COUNT && used[next])
            next++;
        if (labels->numbers[card] == 0 && next <= LABEL_COUNT && sheep_is_free(sheep, card))
            labels->numbers[card] = next++;
    }
    labels->asked = false;
    labels->prefix = 0;
}

struct card_label labels_of(const struct labels *labels, int card)
{
    const int index = labels->numbers[card] - 1;
    struct card_label label = {""};
    if (index < 0)
        return label;
    const char key = keys[index % KEY_COUNT];
    if (index >= KEY_COUNT)
        snprintf(label.text, sizeof label.text, "%c%c", prefixes[index / KEY_COUNT - 1], key);
    else
        snprintf(label.text, sizeof label.text, "%s%c",
                 index < SPARE_COUNT || labels->asked ? "" : "g", key);
    return label;
}

enum label_match labels_type(struct labels *labels, const struct sheep *sheep, uint32_t key,
                             int *card)
{
    if (key > '~')
        return LABEL_UNKNOWN;
    const char typed[] = {labels->prefix, (char)key, '\0'};
    const char *wanted = typed + !labels->prefix;
    labels->prefix = 0;
    for (*card = 0; *card < sheep->pile.count; ++*card) {
        const struct card_label label = labels_of(labels, *card);
        if (label.text[0] && strcmp(label.text, wanted) == 0)
            return LABEL_FOUND;
        if (!wanted[1] && label.text[0] == wanted[0] && strchr(prefixes, wanted[0]))
            labels->prefix = wanted[0];
    }
    return labels->prefix ? LABEL_BEGUN : LABEL_UNKNOWN;
}
