/*
 * This module translates the program's text. The catalogue is compiled in from zh_CN.po, because
 * gettext needs both a .mo file and a Chinese locale on the server, and a bare binary has neither.
 */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

#include "text/text.h"

enum language { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE };

void language_use(enum language language);
enum language language_in_use(void);

/* Returns the translation, or `english` itself if English is in use or the catalogue lacks it. */
const char *tr(const char *english) __attribute__((format_arg(1)));

/* Joins two sentences, either of which may be empty. Chinese puts no space between them. */
struct phrase sentences(const char *first, const char *second);

/* Returns the language's full stop. An entry in the catalogue would also rename the "." key. */
const char *full_stop(void);

#endif
