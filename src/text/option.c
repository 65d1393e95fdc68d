#include "text/option.h"

#include "text/language.h"
#include "text/suggest.h"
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
