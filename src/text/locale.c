#include "text/locale.h"

#include "engine/lines.h"

#include <stdlib.h>

static struct span variable(const char *name)
{
    const char *value = getenv(name);
    return span_of(value ? value : "");
}

static struct span locale_for(const char *category)
{
    struct span name = variable("LC_ALL");
    if (name.length == 0)
        name = variable(category);
    return name.length > 0 ? name : variable("LANG");
}

static bool is_c_locale(struct span name)
{
    return span_is(name, "C") || span_is(name, "POSIX");
}

static bool names_utf8(struct span name)
{
    return span_holds(name, "utf-8") || span_holds(name, "utf8");
}

void locale_distrust(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (!names_utf8(variable(names[i])))
            unsetenv(names[i]);
}

enum charset client_charset(void)
{
    const struct span name = locale_for("LC_CTYPE");
    if (name.length == 0)
        return CHARSET_UNSTATED;
    return names_utf8(name) ? CHARSET_UTF8 : CHARSET_OTHER;
}

static enum language language_named(struct span name)
{
    const struct span code = {name.start, name.length < 2 ? name.length : 2};
    if (span_is(code, "zh"))
        return LANGUAGE_CHINESE;
    return span_is(code, "en") ? LANGUAGE_ENGLISH : LANGUAGE_AUTO;
}

enum language locale_language(void)
{
    const struct span messages = locale_for("LC_MESSAGES");
    const struct span characters = locale_for("LC_CTYPE");
    /* A client in GBK asks for Chinese, but could not read ours. */
    const bool unreadable = client_charset() == CHARSET_OTHER &&
                            (span_holds(characters, ".") || is_c_locale(characters));
    if (unreadable || is_c_locale(messages))
        return LANGUAGE_ENGLISH;

    enum language language = LANGUAGE_AUTO;
    struct span wishes = variable("LANGUAGE");
    for (struct span wish; language == LANGUAGE_AUTO && span_split(&wishes, ":", &wish);)
        language = language_named(wish);
    if (language == LANGUAGE_AUTO)
        language = language_named(wishes);
    if (language == LANGUAGE_AUTO)
        language = language_named(messages);
    return language == LANGUAGE_AUTO ? LANGUAGE_ENGLISH : language;
}
