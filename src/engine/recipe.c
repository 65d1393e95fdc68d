#include "engine/recipe.h"

#include <stdio.h>
#include <string.h>

const char *const grade_names[GRADES] = {"easy", "medium", "hard", "fiendish"};

const char *const idea_names[IDEA_COUNT] = {"gaps",    "shy",    "lines",
                                            "patches", "narrow", "sleepers"};

bool ideas_parse(struct span text, unsigned allowed, unsigned *ideas)
{
    *ideas = 0;
    for (bool has_more = !span_is(text, "none"); has_more;) {
        struct span name;
        has_more = span_split(&text, ",", &name);
        const int idea = span_find(span_trim(has_more ? name : text), idea_names, IDEA_COUNT);
        if (idea < 0 || !(allowed & 1U << idea))
            return false;
        *ideas |= 1U << idea;
    }
    return true;
}

struct idea_list ideas_name(unsigned ideas)
{
    struct idea_list list = {"none"};
    size_t length = 0;
    for (int idea = 0; idea < IDEA_COUNT; idea++) {
        if (ideas & 1U << idea) {
            snprintf(list.text + length, sizeof list.text - length, "%s%s", length > 0 ? "," : "",
                     idea_names[idea]);
            length = strlen(list.text);
        }
    }
    return list;
}
