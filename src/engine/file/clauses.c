#include "engine/file/clauses.h"

#include <string.h>

bool clauses_next(const struct clauses *clauses, const char *keyword, const struct clause **clause)
{
    for (int i = *clause ? (int)(*clause - clauses->all) + 1 : 0; i < clauses->count; i++) {
        if (strcmp(clauses->all[i].keyword, keyword) == 0) {
            *clause = &clauses->all[i];
            return true;
        }
    }
    return false;
}

struct clause clauses_get(const struct clauses *clauses, const char *keyword)
{
    const struct clause *clause = NULL;
    return clauses_next(clauses, keyword, &clause) ? *clause
                                                   : (struct clause){keyword, span_of(""), 0};
}

int clauses_count(const struct clauses *clauses, const char *keyword)
{
    int count = 0;
    for (const struct clause *clause = NULL; clauses_next(clauses, keyword, &clause);)
        count++;
    return count;
}

bool clauses_refuse(const struct clauses *clauses, struct clause clause, const char *expected)
{
    return fault_at(clauses->fault, clause.line, "%s needs %s, not '%s'", clause.keyword, expected,
                    span_quote(clause.value).text);
}
