/*
 * Translation. The catalogue is compiled in from zh_CN.po, because gettext needs both a .mo file
 * and a Chinese locale on the server, and a bare binary has neither.
 */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

#include "engine/basics.h"

enum language { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE };

void language_use(enum language language);
enum language language_in_use(void);

#ifdef __GNUC__
#define KEEPS_FORMAT __attribute__((format_arg(1)))
#else
#define KEEPS_FORMAT
#endif

/* Translates. Returns `english` itself when that is the language, or the catalogue lacks it. */
const char *tr(const char *english) KEEPS_FORMAT;

#endif
