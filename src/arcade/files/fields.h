/* An arcade's fields: a numbered file for each log. The highest is the one in play. */
#ifndef ARCADE_FILES_FIELDS_H
#define ARCADE_FILES_FIELDS_H

#include "arcade/files/arcade.h"

struct path fields_file(const struct arcade *arcade, int number);

/* 0 if there is none. It removes all but the last two on the way. */
int fields_latest(const struct arcade *arcade);

/* The file appears whole or not at all, and of two guests who make it at once, only one does. */
bool fields_create(const struct arcade *arcade, int number, struct span text);

#endif
