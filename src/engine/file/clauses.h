/*
 * A clause is one line of a board in a game file: a keyword and its value. Clauses may come in any
 * order, so they are all gathered before any is read.
 */
#ifndef ENGINE_FILE_CLAUSES_H
#define ENGINE_FILE_CLAUSES_H

#include "engine/lines.h"

struct clause {
    const char *keyword;
    struct span value;
    int line; /* The line is 0 if the file lacks the clause. */
};

struct clauses {
    struct clause *all; /* The clauses keep the order of the file. */
    int count;
    size_t capacity;
    int version;         /* The file uses this version of the format. */
    int last_line;       /* This line is blamed for whatever is missing. */
    struct fault *fault; /* Readers report their failures here. */
};

/* Returns the first clause with this keyword, or an empty clause whose line is 0. */
struct clause clauses_get(const struct clauses *clauses, const char *keyword);
int clauses_count(const struct clauses *clauses, const char *keyword);

/*
 * Moves `*clause`, which starts as NULL, to the next clause with this keyword. Returns false after
 * the last.
 */
bool clauses_next(const struct clauses *clauses, const char *keyword, const struct clause **clause);

/* Reports that the value is not what was `expected`, and returns false. */
bool clauses_refuse(const struct clauses *clauses, struct clause clause, const char *expected);

#endif
