/*
 * Translation. The catalogue is compiled in from zh_CN.po, because gettext needs both a .mo file
 * and a Chinese locale on the server, and a bare binary has neither.
 */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

#include "engine/basics.h"

enum language { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE };

void language_use(enum language language);

/* `english` itself when that is the language, or when the catalogue lacks it. */
#ifdef __GNUC__
__attribute__((format_arg(1)))
#endif
const char *
translate(const char *english);

#define _(text) translate(text)

#endif
