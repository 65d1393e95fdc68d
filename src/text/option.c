#include "text/option.h"

#include "text/language.h"
#include "text/text.h"

#include <string.h>

struct span option_name_in(const char *word)
{
    const char *name = word + strspn(word, "-");
    return (struct span){name, strcspn(name, "=")};
}

int option_take_value(const struct option_info *info, const char *word, const char *next,
                      const char **value, struct fault *fault)
{
    const char *equals = strchr(word, '=');
    if (!info->value && equals)
        return fault_at(fault, 0, tr("--%s takes no value"), info->name);
    if (info->value && !equals && !next)
        return fault_at(fault, 0, tr("--%s needs a value: %s"), info->name, info->value);
    *value = !info->value ? "" : equals ? equals + 1 : next;
    return info->value && !equals ? 2 : 1;
}

bool option_refuse_value(struct fault *fault, const struct option_info *info, const char *expected,
                         const char *value)
{
    return fault_at(fault, 0, tr("--%s needs %s, not '%s'"), info->name, expected,
                    span_quote(span_of(value)).text);
}

bool option_refuse_misplaced(struct fault *fault, const struct option_info *info,
                             const char *const commands[])
{
    int home = 0;
    while (!(info->commands & 1 << home))
        home++;
    return fault_at(fault, 0, tr("--%s does not apply here; it goes with 'peekabaa %s'"),
                    info->name, commands[home]);
}

int option_choose(const char *word, const char *what, const char *const choices[], int count,
                  struct fault *fault)
{
    const int choice = span_find(span_of(word), choices, count);
    if (choice >= 0)
        return choice;
    const char *meant = suggest(span_of(word), choices, count);
    const struct quote quote = span_quote(span_of(word));
    struct phrase list = {""};
    for (int i = 0; i < count; i++)
        list = phrase("%s%s%s", list.text, i > 0 ? ", " : "", choices[i]);
    if (meant)
        fault_at(fault, 0, tr("unknown %s '%s'; did you mean '%s'?"), what, quote.text, meant);
    else
        fault_at(fault, 0, tr("unknown %s '%s'; it is one of %s"), what, quote.text, list.text);
    return -1;
}

enum { LONGEST = 24 };

/* Returns the edit distance, in which swapping two neighbours counts as one slip. */
static int slips_between(struct span typed, const char *word)
{
    const int typed_length = (int)typed.length;
    const int word_length = (int)strlen(word);
    int slips[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= typed_length; i++) {
        for (int j = 0; j <= word_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            const int letter = ascii_lower(typed.start[i - 1]);
            slips[i][j] = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                                  slips[i - 1][j - 1] + (letter != word[j - 1]));
            if (i > 1 && j > 1 && letter == word[j - 2] &&
                ascii_lower(typed.start[i - 2]) == word[j - 1])
                slips[i][j] = smaller(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[typed_length][word_length];
}

const char *suggest(struct span typed, const char *const words[], int count)
{
    const char *best = NULL;
    int fewest = typed.length > 4 ? 3 : 2;
    for (int i = 0; i < count && typed.length <= LONGEST; i++) {
        if (strlen(words[i]) > LONGEST)
            continue;
        const bool begins_it = typed.length >= 3 && typed.length < strlen(words[i]) &&
                               strncmp(words[i], typed.start, typed.length) == 0;
        const int slips = begins_it ? 1 : slips_between(typed, words[i]);
        if (slips < fewest) {
            best = words[i];
            fewest = slips;
        }
    }
    return best;
}
