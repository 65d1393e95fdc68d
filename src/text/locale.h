/*
 * The locale variables tell the client's language and character set. Their values are read only as
 * text: over SSH they often name a locale that the server lacks, and a guest's value must never be
 * opened as a path.
 */
#ifndef TEXT_LOCALE_H
#define TEXT_LOCALE_H

#include "text/language.h"

enum charset { CHARSET_UNSTATED, CHARSET_UTF8, CHARSET_OTHER };

enum charset client_charset(void);

/* Follows gettext's order: LANGUAGE, LC_ALL, LC_MESSAGES, LANG. Never returns LANGUAGE_AUTO. */
enum language locale_language(void);

/*
 * Unsets the variables that name a locale without UTF-8, so that the terminal itself decides
 * whether there are emoji. A guest needs this, since PAM may have put in the host's values.
 */
void locale_distrust(void);

#endif
