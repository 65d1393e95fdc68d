/* The lines of a board. They may come in any order, so they are gathered before they are read. */
#ifndef ENGINE_FILE_FIELDS_H
#define ENGINE_FILE_FIELDS_H

#include "engine/lines.h"

struct field {
    const char *keyword;
    struct span value;
    int line; /* 0 if the file lacks the field */
};

struct fields {
    struct field *all; /* in the order of the file */
    int count;
    size_t capacity;
    int version;         /* of the format */
    int last_line;       /* to blame for whatever is missing */
    struct fault *fault; /* where a reader reports */
};

/* The first with this keyword. */
struct field fields_get(const struct fields *fields, const char *keyword);
int fields_count(const struct fields *fields, const char *keyword);

/* Moves `field`, which starts as NULL, to the next with this keyword. False after the last. */
bool fields_next(const struct fields *fields, const char *keyword, const struct field **field);

/* Reports that the value is not what was `expected`, and returns false. */
bool fields_refuse(const struct fields *fields, struct field field, const char *expected);

#endif
