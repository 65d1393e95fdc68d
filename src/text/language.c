#include "text/language.h"

#include <string.h>

static const struct {
    const char *english, *chinese;
} catalogue[] = {
#include "zh_CN.inc"
};

static enum language current = LANGUAGE_ENGLISH;

void language_use(enum language language)
{
    current = language;
}

enum language language_in_use(void)
{
    return current;
}

const char *tr(const char *english)
{
    if (current == LANGUAGE_CHINESE)
        for (int i = 0; i < COUNT_OF(catalogue); i++)
            if (strcmp(catalogue[i].english, english) == 0)
                return catalogue[i].chinese;
    return english;
}

struct phrase sentences(const char *first, const char *second)
{
    const bool is_spaced = first[0] && second[0] && language_in_use() != LANGUAGE_CHINESE;
    return phrase("%s%s%s", first, is_spaced ? " " : "", second);
}

const char *full_stop(void)
{
    return language_in_use() == LANGUAGE_CHINESE ? "。" : ".";
}
