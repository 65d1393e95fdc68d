#include "engine/file/fields.h"

#include <string.h>

bool fields_next(const struct fields *fields, const char *keyword, const struct field **field)
{
    for (int i = *field ? (int)(*field - fields->all) + 1 : 0; i < fields->count; i++) {
        if (strcmp(fields->all[i].keyword, keyword) == 0) {
            *field = &fields->all[i];
            return true;
        }
    }
    return false;
}

struct field fields_get(const struct fields *fields, const char *keyword)
{
    const struct field *field = NULL;
    return fields_next(fields, keyword, &field) ? *field : (struct field){keyword, span_of(""), 0};
}

int fields_count(const struct fields *fields, const char *keyword)
{
    int count = 0;
    for (const struct field *field = NULL; fields_next(fields, keyword, &field);)
        count++;
    return count;
}

bool fields_refuse(const struct fields *fields, struct field field, const char *expected)
{
    return fault_at(fields->fault, field.line, "%s needs %s, not '%s'", field.keyword, expected,
                    span_quote(field.value).text);
}
