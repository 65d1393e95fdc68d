/* The lines of a board. They may come in any order, so they are gathered before they are read. */
#ifndef ENGINE_FILE_CLAUSES_H
#define ENGINE_FILE_CLAUSES_H

#include "engine/lines.h"

struct clause {
    const char *keyword;
    struct span value;
    int line; /* 0 if the file lacks the clause */
};

struct clauses {
    struct clause *all; /* in the order of the file */
    int count;
    size_t capacity;
    int version;         /* of the format */
    int last_line;       /* to blame for whatever is missing */
    struct fault *fault; /* where a reader reports */
};

/* The first with this keyword. */
struct clause clauses_get(const struct clauses *clauses, const char *keyword);
int clauses_count(const struct clauses *clauses, const char *keyword);

/* Moves `clause`, which starts as NULL, to the next with this keyword. False after the last. */
bool clauses_next(const struct clauses *clauses, const char *keyword, const struct clause **clause);

/* Reports that the value is not what was `expected`, and returns false. */
bool clauses_refuse(const struct clauses *clauses, struct clause clause, const char *expected);

#endif
