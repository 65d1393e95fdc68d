/*
 * What the locale variables say about the client. Only their names are read: over SSH they often
 * name a locale that the server lacks, and a guest's must never be opened as a path.
 */
#ifndef TEXT_LOCALE_H
#define TEXT_LOCALE_H

#include "text/language.h"

enum charset { CHARSET_UNSTATED, CHARSET_UTF8, CHARSET_OTHER };

enum charset client_charset(void);

/* By gettext's order: LANGUAGE, LC_ALL, LC_MESSAGES, LANG. Never LANGUAGE_AUTO. */
enum language locale_language(void);

/*
 * For a guest, whose variables PAM may have replaced with the host's. Unsets those that name a
 * locale without UTF-8, so that the terminal itself decides whether there are emoji.
 */
void locale_distrust(void);

#endif
